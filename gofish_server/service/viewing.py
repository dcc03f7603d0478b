"""A game, as the visitor may see it."""

from ..log import fold
from ..log.events import Json
from ..log.match import Match
from ..log.sight import Sight, StillHidden, sight_for
from ..log.view import view
from ..store import games
from .context import Context
from .loading import Loaded
from .problems import Forbidden, Invalid, WrongState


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
            rematch, _ = games.rematch_of(connection, match.id)
    seated = match.seat_of(player) is not None
    if at is not None:
        require_seq(match, at)
        match = fold.rewind(match, at)
    return view(match, game.names, sight) | {
        "visibility": game.row.visibility,
        "invite": game.row.invite if seated else None,
        "rematch": rematch.id if rematch and seated else None,
    }


def sight_of(match: Match, player: str | None, as_: int | str | None) -> Sight:
    try:
        return sight_for(match, player, as_)
    except StillHidden:
        raise Forbidden("hands_hidden", "Other hands open when the game has finished.") from None
    except IndexError:
        raise Invalid("unknown_seat", f"The seats are 0 to {len(match.seats) - 1}.") from None


def require_seq(match: Match, seq: int) -> None:
    if not 1 <= seq <= match.seq:
        raise Invalid("unknown_seq", f"This game's events are seq 1 to {match.seq}.")


def require_finished(match: Match) -> None:
    if match.status != "finished":
        raise WrongState("not_finished", "That opens when the game has finished.")
