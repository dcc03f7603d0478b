"""A game, as the actor may see it."""

from ...core.actor import Actor
from ...core.context import Context
from ...match import fold
from ...match.events import Json
from ...telling.views import view
from .loader import Loaded
from .sights import require_seq, sight_of
from .storage import offers


def show(
    ctx: Context, actor: Actor, game: Loaded, at: int | None = None, as_: int | str | None = None
) -> Json:
    sight, match, rematch = sight_of(game.match, actor.player, as_), game.match, None
    if match.status == "finished":
        with ctx.db.read() as connection:
            rematch = offers.standing(connection, match.id)
    seated = match.seat_of(actor.player) is not None
    if at is not None:
        require_seq(match, at)
        match = fold.rewind(match, at)
    return view(match, game.names, sight) | {
        "visibility": game.row.visibility,
        "invite": game.row.invite if seated else None,
        "rematch": rematch if seated else None,
    }
