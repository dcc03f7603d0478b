"""Who may open a game. A private one doesn't exist, except to its players and its invite's holders."""

from sqlalchemy import Connection, select

from ..core.actor import Actor
from ..core.context import Context
from ..core.credentials import matches
from ..eventstore.bulk import upsert
from ..match.events import Left
from ..match.faults import TooNew
from ..match.state import Match
from ..support.problems import NotFound, WrongState, no_such_game
from ..support.times import DAY, shift
from ..telling.headlines import preview
from .cache import load
from .loader import Loaded, require_sound
from .tables import closed_invites, shares, voids

# So that those who were watching a slow game can see how it ended.
_AFTER_THE_END_SECONDS = DAY


def admits(ctx: Context, game: Loaded, actor: Actor) -> bool:
    if game.row.visibility == "public" or game.has_member(actor.player) or actor.is_operator:
        return True
    if not matches(actor.invite, game.row.invite):
        return False
    return not game.is_over or invite_until(ctx, game) is not None


def closed_to(actor: Actor, match: Match) -> NotFound:
    """Someone whom the host removed knows that the game exists, so they are told why it is closed."""
    if any(e.data.removed and e.data.player == actor.player for e in match.events_of(Left)):
        return NotFound("game_not_found", "The host has removed you from this game.", removed=True)
    return no_such_game()


def load_for(ctx: Context, actor: Actor, game_id: str) -> Loaded:
    """A sound game in which the actor has a part, or could take one."""
    game = load(ctx, game_id)
    if not admits(ctx, game, actor):
        raise closed_to(actor, game.match)
    return require_sound(game)


def game_void() -> WrongState:
    return WrongState(
        "game_void", "A ruling has voided or awarded this game. You can offer a rematch."
    )


def invite_until(ctx: Context, game: Loaded) -> str | None:
    """When the invite of a game that is over stops working. None if it has, or the game is not over."""
    if not game.is_over:
        return None
    its = {"game_id": game.row.id}
    with ctx.db.read() as connection:
        stopped = game.called_off and connection.scalar(select(voids.c.at).filter_by(**its))
        until = shift(stopped or game.match.events[-1].at, _AFTER_THE_END_SECONDS)
        if until <= ctx.now() or connection.scalar(select(closed_invites).filter_by(**its)):
            return None
    return until


def close_invite(connection: Connection, game_id: str) -> None:
    upsert(connection, closed_invites, {"game_id": game_id}, keep=True)


def preview_of(ctx: Context, game_id: str, code: str | None) -> dict[str, str]:
    """Not for an invite, which a chat app would fetch without anyone having chosen to share."""
    try:
        game = load(ctx, game_id)
    except (NotFound, TooNew):
        return {}
    is_open = game.row.visibility == "public" or is_shared_by(ctx, game_id, code)
    if game.damage or not is_open:
        return {}
    return preview(game.match, game.names, game.void, game.awarded)


def is_shared_by(ctx: Context, game_id: str, code: str | None) -> bool:
    if not code:
        return False
    with ctx.db.read() as connection:
        true = connection.scalar(select(shares.c.code).filter_by(game_id=game_id))
    return true is not None and matches(code, true)
