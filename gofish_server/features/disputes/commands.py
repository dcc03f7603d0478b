"""The operator's commands for audits and disputes."""

import json
from typing import TYPE_CHECKING

import click

from ...core.actor import OPERATOR
from ...shell import say, with_context
from ...text import prose

if TYPE_CHECKING:
    from ...core.context import Context


@click.command()
@click.argument("game")
@click.argument("seq", type=int)
@click.option("--json", "as_json", is_flag=True, help="Print the audit as the API gives it.")
@with_context
def audit(ctx: "Context", game: str, seq: int, as_json: bool) -> None:
    """Explain one event with the full evidence, even while the game runs."""
    from . import audits

    found = audits.audit(ctx, OPERATOR, game, seq)
    if as_json:
        say(json.dumps(found))
    else:
        say(f"Seq {seq} is {found['verdict']}.")
        for point in found["points"]:
            say(f"  {point}")
        for hand in found["hands"]:
            say(f"Seat {hand['seat']} before: {' '.join(hand['before'])}")
            say(f"Seat {hand['seat']} after:  {' '.join(hand['after'])}")
        for refusal in found["refusals"]:
            say(
                "Refused at {at}: seat {seat} asked seat {target} for {rank} ({code})".format(
                    **refusal
                )
            )
    if found["verdict"] != "valid":
        raise SystemExit(1)


@click.group()
def disputes() -> None:
    """See disputes, and rule on them."""


@disputes.command("list")
@click.option("--open", "open_only", is_flag=True, help="Only those with no ruling yet.")
@with_context
def list_disputes(ctx: "Context", open_only: bool) -> None:
    """List disputes, oldest first."""
    from . import service

    rows = service.of_server(ctx, OPERATOR, open_only)
    for row in rows:
        say("{id}  game {game_id}  seq {seq}  {verdict}  {created_at}".format(**row))
        say(f"  {row['name'] or 'A former player'}: {row['reason']}")
        if row["ruling"]:
            say(f"  Ruling: {row['ruling']}")
    if not rows:
        say("There are no disputes to show.")


@disputes.command()
@click.argument("dispute")
@click.argument("ruling", type=prose)
@with_context
def rule(ctx: "Context", dispute: str, ruling: str) -> None:
    """Record a ruling, which the game's players see. It doesn't change the game."""
    from . import service

    service.rule(ctx, OPERATOR, dispute, ruling)
    say("The ruling is recorded.")
