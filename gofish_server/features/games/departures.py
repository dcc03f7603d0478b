"""Leaving a lobby, or every game at once."""

from ...core.actor import Actor
from ...core.context import Context
from ...match.commands import Leave, Resign
from ...problems import NotFound, WrongState
from ..accounts.happenings import Leaving
from . import changes
from .loader import Loaded, load
from .storage import pages


def leave(ctx: Context, actor: Actor, game_id: str) -> Loaded:
    game = load(ctx, game_id)
    if actor.me in game.match.people:  # Someone who repeats this has no seat, but held the invite.
        actor = actor._replace(invite=game.row.invite)
    return changes.run(ctx, actor, game_id, Leave(actor.me))[0]


def leave_everything(ctx: Context, leaving: Leaving) -> None:
    actor = leaving.actor
    with ctx.db.read() as connection:
        rows = pages.open_games(connection, actor.me)
    for row in rows:
        # In this order, because a lobby may start meanwhile. A damaged game refuses both.
        for command in (Leave(actor.me), Resign(actor.me)):
            try:
                changes.run(ctx, actor, row.game_id, command)
                break
            except (WrongState, NotFound):
                continue
