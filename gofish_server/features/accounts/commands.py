"""`gofish players`: helping someone who has lost every device and their recovery code."""

from typing import TYPE_CHECKING

import click

from ...core.actor import OPERATOR
from ...shell import say, with_context

if TYPE_CHECKING:
    from ...core.context import Context


@click.group()
def players() -> None:
    """Find players, and restore their access."""


@players.command("list")
@click.argument("name", default="")
@with_context
def list_players(ctx: "Context", name: str) -> None:
    """List the players, or those whose name contains NAME."""
    from .service import search

    found = search(ctx, OPERATOR, name)
    for player in found:
        say("{id}  since {created_at:.10}  {name}".format(**player))
    if not found:
        say("There is no such player.")


@players.command()
@click.argument("player_id")
@with_context
def recover(ctx: "Context", player_id: str) -> None:
    """Replace a player's recovery code, and print the new one."""
    from .service import new_recovery_code

    say(new_recovery_code(ctx, OPERATOR, player_id))
