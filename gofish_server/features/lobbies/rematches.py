"""A rematch: the same rules, the seats rotated, and a lobby that each person must join."""

from collections import Counter

from sqlalchemy import Connection, func, select

from ...accounts.blocks import either_way
from ...core.actor import Actor
from ...core.context import Context
from ...eventstore import log
from ...eventstore.database import fetch_on
from ...games.public import (
    Loaded,
    create_once,
    game_states,
    handle,
    live_rematch,
    load,
    load_for,
    new_row,
)
from ...match.commands import Create, Join
from ...match.events import Left, Occupant
from ...match.phases import require_finished
from ...support.problems import Forbidden, WrongState
from . import seating

# After declining this often, a player gets no more offers for that game, though they may make one.
MOST_DECLINES = 2


def rematch(
    ctx: Context, actor: Actor, game_id: str, join: bool, entropy: str | None, seat_key: str | None
) -> Loaded:
    """Whoever asks first hosts it. Asking after that is consent, and takes one's seat."""
    old = load_for(ctx, actor, game_id)
    old.match.own_seat(actor.me)
    actor.require_unsuspended()
    if not (old.overruled and old.match.last_move):
        require_finished(old.match)
    offer = load(ctx, _find_or_create(ctx, old, actor.me, seat_key))
    if actor.me not in offer.match.terms.invitees:
        raise Forbidden("seat_reserved", "The rematch is for the players who were asked.")
    row, invited = offer.row, actor._replace(invite=offer.row.invite)
    game = load_for(ctx, invited, row.id)
    if join and actor.me in game.match.reserved:
        game, _ = handle(ctx, invited, row.id, Join(actor.me, entropy, seat_key), seating.guard)
    return game


def _find_or_create(ctx: Context, old: Loaded, host: str, seat_key: str | None) -> str:
    with ctx.db.snapshot() as connection:
        if live := live_rematch(connection, old.row.id):
            return live
        key = _next_key(connection, old.row.id)
        declines = _declines(connection, old.row.id)
        blocks = either_way(connection, host)
    order, terms = _invitees(old, host, declines, blocks), old.match.terms
    ctx.limits.spend("games_per_hour", host)
    plan = Create(
        host=host,
        seats=len(order),
        rules=terms.rules,
        bots=tuple(seat.bot for seat in order if seat.bot),
        turn_seconds=terms.turn_seconds,
        on_timeout=terms.on_timeout,
        rematch_of=old.row.id,
        order=tuple(order),
        strangers=terms.strangers,
        holidays=terms.holidays,
        rated=terms.rated,
        pack=terms.pack,
        key=seat_key,
    )
    row = new_row(old.row.visibility, rematch_of=key)
    return create_once(ctx, plan, row, "rematch_of", seating.guard).id


def _invitees(old: Loaded, host: str, declines: Counter[str], blocks: set[str]) -> list[Occupant]:
    seats = old.match.seats
    order = [seat for seat in seats[1:] + seats[:1] if seat.bot or old.names.get(seat.player or "")]
    if len(order) < 2:
        raise WrongState("too_few_players", "The others have deleted their accounts.")
    if len(order := [seat for seat in order if seat.player not in blocks]) < 2:
        raise Forbidden("blocked", "You can't play these players again.")
    order = [
        seat for seat in order if seat.player == host or declines[seat.player or ""] < MOST_DECLINES
    ]
    if len(order) < 2:
        raise WrongState("rematch_declined", "They have said no twice. It is their turn to offer.")
    return order


def _next_key(connection: Connection, game_id: str) -> str:
    """A new one's unique `games.rematch_of`, which those who ask at the same time agree on."""
    earlier = connection.scalar(select(func.count()).where(game_states.c.rematch_of == game_id))
    return f"{game_id}:{earlier}" if earlier else game_id


def _declines(connection: Connection, game_id: str) -> Counter[str]:
    """How many of them each player has walked away from."""
    offers = connection.scalars(select(game_states.c.game_id).filter_by(rematch_of=game_id)).all()
    found = log.events_of_types(fetch_on(connection), offers, [Left.type])
    left = {
        (offer, e.data.player) for offer, e in found if isinstance(e.data, Left) and e.data.player
    }
    return Counter(player for _, player in left)
