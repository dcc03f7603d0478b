"""A rematch: the same rules, the seats rotated, and a lobby that each person must join."""

from ..store import games
from . import creating, lobby
from .context import Context
from .loading import Loaded, Visitor, load_for, own_seat
from .problems import WrongState
from .viewing import require_finished


def rematch(ctx: Context, game_id: str, player: str, join: bool, entropy: str | None) -> Loaded:
    """Whoever asks first hosts it. Asking after that is consent, and takes one's seat."""
    old = load_for(ctx, game_id, Visitor(player))
    own_seat(old.match, player)
    require_finished(old.match)
    with ctx.db.read() as connection:
        row, replaces = games.rematch_of(connection, game_id)
    row = row or _found(ctx, old, player, replaces)
    game = load_for(ctx, row.id, Visitor(player, row.invite))
    if join and player in game.match.reserved:
        return lobby.join(ctx, row.id, player, row.invite, entropy)
    return game


def _found(ctx: Context, old: Loaded, host: str, replaces: str) -> games.GameRow:
    terms, seats = old.match.terms, old.match.seats
    order = [seat for seat in seats[1:] + seats[:1] if seat.bot or old.names.get(seat.player or "")]
    if len(order) < 2:
        raise WrongState("too_few_players", "The others have deleted their accounts.")
    plan = creating.Plan(
        seats=len(order),
        rules=terms.rules,
        bots=tuple(seat.bot for seat in order if seat.bot),
        visibility=old.row.visibility,
        turn_seconds=terms.turn_seconds,
        on_timeout=terms.on_timeout,
    )
    row = creating.new_row(plan, rematch_of=replaces)
    reserved = [seat.to_json() for seat in order]
    return creating.found_once(
        ctx, host, plan, row, "rematch_of", rematch_of=old.row.id, order=reserved
    )
