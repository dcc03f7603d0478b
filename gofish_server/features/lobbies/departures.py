"""Leaving a lobby, or every game at once."""

from contextlib import suppress

from ...core.actor import Actor
from ...core.context import Context
from ...games.public import Loaded, handle, load, open_games
from ...match.commands import Leave, Remove, Resign
from ...support.problems import NotFound, Problem, WrongState


def leave(ctx: Context, actor: Actor, game_id: str) -> Loaded:
    game = load(ctx, game_id)
    if actor.me in game.match.people and not game.match.last_move:  # Someone may repeat this.
        actor = actor._replace(invite=game.row.invite)
    return handle(ctx, actor, game_id, Leave(actor.me))[0]


def part_ways(ctx: Context, actor: Actor, other: str) -> None:
    """The blocker leaves each lobby that the two share or, as its host, sends the other away."""
    with ctx.db.read() as connection:
        rows = open_games(connection, actor.me)
    for game_id in (row.game_id for row in rows if row.status == "lobby"):
        with suppress(Problem):
            match = load(ctx, game_id).match
            # A block can't win a pairing.
            if other in (*match.players, *match.invited) and not match.terms.league:
                parting = Remove(actor.me, other) if match.host == actor.me else Leave(actor.me)
                handle(ctx, actor, game_id, parting)


def leave_everything(ctx: Context, actor: Actor) -> None:
    with ctx.db.read() as connection:
        rows = open_games(connection, actor.me)
    for row in rows:
        # In this order, because a lobby may start meanwhile. A damaged game refuses both.
        for command in (Leave(actor.me), Resign(actor.me)):
            try:
                handle(ctx, actor, row.game_id, command)
                break
            except (WrongState, NotFound):
                continue
