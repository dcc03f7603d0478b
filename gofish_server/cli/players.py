"""`gofish players`: helping someone who has lost every device and their recovery code."""

from typing import TYPE_CHECKING

import click

from .common import existing_database, say, with_settings

if TYPE_CHECKING:
    from ..settings import Settings


@click.group()
def players() -> None:
    """Find players, and restore their access."""


@players.command("list")
@click.argument("name", default="")
@with_settings
def list_players(settings: "Settings", name: str) -> None:
    """List the players, or those whose name contains NAME."""
    from ..store.players import search

    with existing_database(settings) as db, db.read() as connection:
        rows = search(connection, name)
    for row in rows:
        say(f"{row.id}  since {row.created_at[:10]}  {row.name}")
    if not rows:
        say("There is no such player.")


@players.command()
@click.argument("player_id")
@with_settings
def recover(settings: "Settings", player_id: str) -> None:
    """Replace a player's recovery code, and print the new one."""
    from ..service.accounts import new_recovery_code

    with existing_database(settings) as db:
        say(new_recovery_code(db, player_id))
