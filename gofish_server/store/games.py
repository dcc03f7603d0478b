"""Reading a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from ..log.events import StoredEvent
from .database import Fetch
from .players import People
from .tables import damage_marks, events, game_states, games, memberships, players, webhooks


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


class Head(NamedTuple):
    """All that a request needs besides the events, at one moment."""

    row: GameRow
    last_hash: str | None
    # How long the log is known to have been, from the projection or a mark of damage.
    reached: int
    damaged_seq: int | None
    members: People


_ID = bindparam("id")  # type: ignore[var-annotated]
_LAST_HASH = (
    select(events.c.hash)
    .where(events.c.game_id == _ID)
    .order_by(events.c.seq.desc())
    .suffix_with("LIMIT 1")  # `limit` would add a parameter, which `fetch` doesn't fill in.
    .scalar_subquery()
)
_HEAD = (
    select(
        players.c.id,
        players.c.name,
        ~webhooks.c.paused,
        _LAST_HASH,
        game_states.c.seq,
        damage_marks.c.reached,
        damage_marks.c.seq,
        games,
    )
    .select_from(games)
    .outerjoin(game_states, game_states.c.game_id == games.c.id)
    .outerjoin(damage_marks, damage_marks.c.game_id == games.c.id)
    .outerjoin(memberships, memberships.c.game_id == games.c.id)
    .outerjoin(players, players.c.id == memberships.c.player_id)
    .outerjoin(webhooks, webhooks.c.player_id == players.c.id)
    .where(games.c.id == _ID)
)
_EVENTS = (
    select(events.c.seq, events.c.type, events.c.at, events.c.data, events.c.hash)
    .where(events.c.game_id == _ID, events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)


def head(fetch: Fetch, game_id: str) -> Head | None:
    rows = fetch(_HEAD, {"id": game_id})
    if not rows:
        return None
    last_hash, projected, marked, damaged_seq, *columns = rows[0][3:]
    reached = max([seq for seq in (projected, marked) if isinstance(seq, int)], default=0)
    return Head(GameRow(*columns), last_hash, reached, damaged_seq, People.of(rows))


def stored_events(fetch: Fetch, game_id: str, after: int = 0) -> Sequence[StoredEvent]:
    return fetch(_EVENTS, {"id": game_id, "after": after})


def find(connection: Connection, value: str, by: str) -> GameRow | None:
    row = connection.execute(select(games).where(games.c[by] == value)).first()
    return GameRow(*row) if row else None
