"""A rematch: the same rules, the seats rotated, and a lobby that each person must join."""

from collections import Counter

from ..log.terms import Occupant
from ..store import rematches
from . import creating, lobby
from .context import Context
from .loading import Loaded, Visitor, load, load_for, own_seat
from .problems import WrongState
from .sights import require_finished

# After declining this often, a player gets no more offers for that game, though they may make one.
MOST_DECLINES = 2


def rematch(ctx: Context, game_id: str, player: str, join: bool, entropy: str | None) -> Loaded:
    """Whoever asks first hosts it. Asking after that is consent, and takes one's seat."""
    old = load_for(ctx, game_id, Visitor(player))
    own_seat(old.match, player)
    require_finished(old.match)
    row = load(ctx, _find_or_found(ctx, old, player)).row
    game = load_for(ctx, row.id, Visitor(player, row.invite))
    if join and player in game.match.reserved:
        return lobby.join(ctx, row.id, player, row.invite, entropy)
    return game


def _find_or_found(ctx: Context, old: Loaded, host: str) -> str:
    with ctx.db.snapshot() as connection:
        if standing := rematches.standing(connection, old.row.id):
            return standing
        key = rematches.next_key(connection, old.row.id)
        declines = rematches.declines(connection, old.row.id)
    order, terms = _invitees(old, host, declines), old.match.terms
    ctx.limits.spend("games_per_hour", host)
    plan = creating.Plan(
        seats=len(order),
        rules=terms.rules,
        bots=tuple(seat.bot for seat in order if seat.bot),
        visibility=old.row.visibility,
        turn_seconds=terms.turn_seconds,
        on_timeout=terms.on_timeout,
    )
    row = creating.new_row(plan, rematch_of=key)
    reserved = [seat.to_json() for seat in order]
    return creating.found_once(
        ctx, host, plan, row, "rematch_of", rematch_of=old.row.id, order=reserved
    ).id


def _invitees(old: Loaded, host: str, declines: Counter[str]) -> list[Occupant]:
    seats = old.match.seats
    order = [seat for seat in seats[1:] + seats[:1] if seat.bot or old.names.get(seat.player or "")]
    if len(order) < 2:
        raise WrongState("too_few_players", "The others have deleted their accounts.")
    order = [
        seat for seat in order if seat.player == host or declines[seat.player or ""] < MOST_DECLINES
    ]
    if len(order) < 2:
        raise WrongState("rematch_declined", "They have said no twice. It is their turn to offer.")
    return order
