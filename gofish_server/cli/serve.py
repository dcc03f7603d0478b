"""`gofish serve`."""

from typing import TYPE_CHECKING

import click

from .backups import back_up_before_upgrade
from .shell import with_settings

if TYPE_CHECKING:
    from ..support.settings import Settings


@click.command()
@click.option(
    "--lan", is_flag=True, default=None, help="Let in phones on this network, and show a QR code."
)
@click.option("--domain", metavar="NAME", help="Serve https://NAME, through Caddy.")
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", metavar="P", help="0 takes any free port.  [default: 8000]")
@click.option("--workers", metavar="N", help="Worker processes.  [default: 1]")
@with_settings
def serve(settings: "Settings") -> None:
    """Migrate the database if needed, and serve."""
    from ..serving.launch import launch

    launch(settings, back_up_before_upgrade)
