"""Who has a game open, on any worker, and when they last had.

A worker writes a row when a game is opened and when it is closed. In between it renews only its own
row in `workers`, so open streams cost no writes, and those of a crashed worker lapse together.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, Table, bindparam, case, delete, select

from ...accounts.tables import players
from ...core.context import Context
from ...core.credentials import new_id
from ...eventstore.bulk import dialect_insert, upsert
from ...eventstore.tables import Key, metadata
from ...support.times import DAY, shift
from ..notices import outbox

presence = Table(
    "presence",
    metadata,
    Column("player_id", Key, primary_key=True),
    Column("game_id", Key, primary_key=True),
    Column("worker", Key, primary_key=True),  # Empty in the row that stays after closing.
    Column("seen_at", Key, nullable=False, index=True),
    Column("seen_seq", Integer, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Key, primary_key=True),
    Column("alive_at", Key, nullable=False),
)

_RENEW_SECONDS = 10
_LAPSE_SECONDS = 30
_KEPT_SECONDS = 90 * DAY
_BATCH = 200
_KEY = ("player_id", "game_id", "worker")
_CLOSE = delete(presence).where(*(presence.c[name] == bindparam(name) for name in _KEY))

Place = tuple[str, str]  # A player and a game.


class Seen(NamedTuple):
    """`at` is empty if they have not opened it lately. `seq` is the last event known to have reached them."""

    is_open: bool
    at: str
    seq: int


@dataclass(slots=True)
class Visit:
    """All of one player's connections to one game, on this worker."""

    connections: int = 0
    lingers_until: str = ""
    seq: int = 0
    stored_as_open: bool = False

    def saw(self, seq: int) -> None:
        self.seq = max(self.seq, seq)

    def is_open(self, now: str) -> bool:
        return self.connections > 0 or self.lingers_until > now


class _Here:
    def __init__(self, ctx: Context) -> None:
        self.worker, self.renewed_at = new_id(), ""
        self.lock = threading.Lock()
        self.visits: dict[Place, Visit] = {}
        self.unsaved: set[Place] = set()


@contextmanager
def visiting(ctx: Context, player: str | None, game_id: str, linger: float = 0) -> Iterator[Visit]:
    """The game counts as open within this block, and for `linger` seconds more."""
    if player is None:
        yield Visit()
        return
    here, place = ctx.once(_Here), (player, game_id)
    with here.lock:
        visit = here.visits.setdefault(place, Visit())
        visit.connections += 1
        here.unsaved.add(place)
    try:
        yield visit
    finally:
        with here.lock:
            visit.connections -= 1
            if linger:
                visit.lingers_until = shift(ctx.now(), linger)
            here.unsaved.add(place)


def seen(ctx: Context, player: str, game_id: str) -> Seen:
    # Memory first: a visit leaves it only once the table has it.
    now, visit = ctx.now(), ctx.once(_Here).visits.get((player, game_id))
    query = (
        select(presence.c.seen_at, presence.c.seen_seq, workers.c.alive_at)
        .outerjoin_from(presence, workers, workers.c.id == presence.c.worker)
        .where(presence.c.player_id == player, presence.c.game_id == game_id)
    )
    with ctx.db.read() as connection:
        found = [
            Seen((alive_at or "") > shift(now, -_LAPSE_SECONDS), max(at, alive_at or ""), seq)
            for at, seq, alive_at in connection.execute(query)
        ]
    found.append(Seen(visit.is_open(now), now, visit.seq) if visit else Seen(False, "", 0))
    return Seen(
        any(each.is_open for each in found),
        max(each.at for each in found),
        max(each.seq for each in found),
    )


def last_open(connection: Connection, player: str, game_id: str) -> str:
    """As far as any worker has written, or "" if they have not opened it lately."""
    query = (
        select(presence.c.seen_at, workers.c.alive_at)
        .outerjoin_from(presence, workers, workers.c.id == presence.c.worker)
        .where(presence.c.player_id == player, presence.c.game_id == game_id)
    )
    return max((at for row in connection.execute(query) for at in row if at), default="")


def save(ctx: Context) -> None:
    """Write what has opened and closed on this worker. A closing frees the notices that it held back."""
    here, now = ctx.once(_Here), ctx.now()
    if here.visits:
        ctx.lull.stir()
    if here.visits and not shift(now, -_RENEW_SECONDS) < here.renewed_at <= now:
        with ctx.db.write() as connection:
            upsert(connection, workers, {"id": here.worker, "alive_at": now})
        here.renewed_at = now
    with here.lock:
        places = sorted(here.unsaved)  # One order of locking, on every worker.
    for start in range(0, len(places), _BATCH):
        batch = {place: here.visits[place] for place in places[start : start + _BATCH]}
        seqs = {place: visit.seq for place, visit in batch.items()}
        closed = [place for place, visit in batch.items() if not visit.is_open(now)]
        opened = [p for p, visit in batch.items() if p not in closed and not visit.stored_as_open]
        if opened or closed:
            with ctx.db.write() as connection:
                _store(connection, here.worker, opened, closed, seqs, now)
                outbox.reconsider_games(connection, closed, now)
        with here.lock:
            for place, visit in batch.items():
                visit.stored_as_open = place not in closed
                if visit.stored_as_open and visit.connections:
                    here.unsaved.discard(place)
                elif place in closed and not visit.is_open(now) and visit.seq == seqs[place]:
                    here.unsaved.discard(place)
                    del here.visits[place]


def _store(
    connection: Connection,
    worker: str,
    opened: Sequence[Place],
    closed: Sequence[Place],
    seqs: dict[Place, int],
    now: str,
) -> None:
    # Erasing an account closes its streams, which must not bring its rows back.
    named = players.c.id.in_({player for player, _ in seqs}) & players.c.name.is_not(None)
    living = set(connection.scalars(select(players.c.id).where(named).with_for_update(read=True)))
    rows = [
        dict(zip(_KEY, (*place, holder), strict=True), seen_at=now, seen_seq=seqs[place])
        for places, holder in ((opened, worker), (closed, ""))
        for place in places
        if place[0] in living
    ]
    if closed:
        connection.execute(_CLOSE, [dict(zip(_KEY, (*p, worker), strict=True)) for p in closed])
    if rows:
        add = dialect_insert(connection, presence)
        old, new = presence.c.seen_seq, add.excluded.seen_seq
        latest = {"seen_at": add.excluded.seen_at, "seen_seq": case((new > old, new), else_=old)}
        connection.execute(add.on_conflict_do_update(index_elements=_KEY, set_=latest), rows)


def erase(connection: Connection, player: str) -> None:
    connection.execute(delete(presence).where(presence.c.player_id == player))


def prune(connection: Connection, now: str) -> None:
    long_ago = shift(now, -_KEPT_SECONDS)
    connection.execute(delete(workers).where(workers.c.alive_at < long_ago))
    unheld = presence.c.worker.not_in(select(workers.c.id))
    connection.execute(delete(presence).where(presence.c.seen_at < long_ago, unheld))
