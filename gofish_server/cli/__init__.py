"""The `gofish` command. Commands import what they need when they run, to start quickly."""

from typing import Any

import click

from .. import __version__
from ..errors import SetupError
from ..service.problems import Problem
from ..text import printable
from .arena import arena
from .db import db
from .operator import audit, disputes, export, key
from .play import play
from .players import players
from .records import replay, verify
from .serve import serve


class _Gofish(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, Problem) as error:
            raise click.ClickException(printable(str(error))) from None
        except UnicodeEncodeError:
            raise click.ClickException("An argument is not valid text.") from None


@click.group(
    cls=_Gofish,
    commands=[serve, play, verify, replay, arena, audit, export, disputes, players, key, db],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="gofish")
def main() -> None:
    """Play Go Fish slowly, with proof."""
