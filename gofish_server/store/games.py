"""Reading a game's primary data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from sqlalchemy import Connection, bindparam, select

from ..log.events import StoredEvent
from .tables import events, game_states, games, memberships


@dataclass(frozen=True, slots=True)
class GameRow:
    """What a game has outside its log. It is written with `created` and never changes."""

    id: str
    secret: str = field(repr=False)
    invite: str = field(repr=False)
    bot_seed: str = field(repr=False)
    visibility: str
    idempotency_hash: str | None = None
    request_hash: str | None = None
    rematch_of: str | None = None


_BY = {
    column: select(games).where(games.c[column] == bindparam("value"))
    for column in ("id", "idempotency_hash", "rematch_of")
}
_EVENTS = (
    select(events.c.seq, events.c.type, events.c.at, events.c.data, events.c.hash)
    .where(events.c.game_id == bindparam("id"), events.c.seq >= bindparam("first"))
    .order_by(events.c.seq)
)
_PROJECTED = select(game_states.c.seq, game_states.c.damaged_seq).where(
    game_states.c.game_id == bindparam("id")
)


def find(connection: Connection, value: str, by: str = "id") -> GameRow | None:
    row = connection.execute(_BY[by], {"value": value}).first()
    return GameRow(*row) if row else None


def stored_events(connection: Connection, game_id: str, first: int = 1) -> Sequence[StoredEvent]:
    rows = connection.execute(_EVENTS, {"id": game_id, "first": first}).all()
    return cast(Sequence[StoredEvent], rows)


def projected(connection: Connection, game_id: str) -> tuple[int, int | None]:
    """The last `seq` that the projection saw, and the one where a check found damage, if any."""
    row = connection.execute(_PROJECTED, {"id": game_id}).first()
    return (row.seq, row.damaged_seq) if row else (0, None)


def members(connection: Connection, game_id: str) -> list[str]:
    query = select(memberships.c.player_id).where(memberships.c.game_id == game_id)
    return list(connection.scalars(query))
