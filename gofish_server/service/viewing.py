"""A game, as the visitor may see it."""

from ..log import fold
from ..log.events import Json
from ..log.view import view
from ..store import rematches
from .context import Context
from .loading import Loaded
from .sights import require_seq, sight_of


def show(
    ctx: Context,
    game: Loaded,
    player: str | None,
    at: int | None = None,
    as_: int | str | None = None,
) -> Json:
    sight, match, rematch = sight_of(game.match, player, as_), game.match, None
    if match.status == "finished":
        with ctx.db.read() as connection:
            rematch = rematches.standing(connection, match.id)
    seated = match.seat_of(player) is not None
    if at is not None:
        require_seq(match, at)
        match = fold.rewind(match, at)
    return view(match, game.names, sight) | {
        "visibility": game.row.visibility,
        "invite": game.row.invite if seated else None,
        "rematch": rematch if seated else None,
    }
