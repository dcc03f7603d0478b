"""One order of all games' events and rulings, which a reader can follow and never skip.

Postgres hands out serial numbers in one order and commits them in another. So an entry is only
queued with its own commit, and gets its position afterwards, from one sequencer at a time.
"""

from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    bindparam,
    column,
    delete,
    except_,
    func,
    insert,
    select,
    table,
    update,
)

from ..match.events import AnyEvent, Finished
from ..match.faults import BrokenLog, TooNew
from . import log
from .database import Database, Fetch, Query
from .tables import event_order, events, left_out, ruling_order, unplaced_events

_MOST_PLACED = 1000
_MOST_RULINGS_PLACED = 20
_POSTGRES_LOCK = 0x60F155


class Placed(NamedTuple):
    position: int
    game_id: str
    event: AnyEvent

    @property
    def hash(self) -> str:
        return self.event.hash


class PlacedRuling(NamedTuple):
    """`void` and `winners` are the game's, after it. `winners` is None while it has no result."""

    position: int
    game_id: str
    number: int
    at: str
    void: bool
    winners: tuple[int, ...] | None
    awards: bool  # It is this ruling that names those winners.
    after_the_end: bool  # The log had finished by then.

    @property
    def hash(self) -> str:
        return _ruling_hash(self.game_id, self.number, self.at)


class Award(NamedTuple):
    """A game's latest award, and where its first came: in the order, and in the game's log."""

    number: int
    winners: tuple[int, ...]
    position: int
    seq: int


class Unreadable(NamedTuple):
    """Stands where an event is missing, fails its hash, or is from a later version."""

    position: int
    game_id: str
    fault: BrokenLog | TooNew


Entry = Placed | PlacedRuling | Unreadable

_order, _queue, _ruled = event_order.c, unplaced_events.c, ruling_order.c
# All that the order tells of a ruling. Its words are no reader's business.
_rulings = table("rulings", *map(column, ("game_id", "number", "at", "void", "winners")))
_ITS_RULING = (_rulings.c.game_id == _ruled.game_id) & (_rulings.c.number == _ruled.number)
_ITS_EVENT = (events.c.game_id == _order.game_id) & (events.c.seq == _order.seq)

LAST_POSITION = select(func.max(_order.position))
UNPLACED = select(
    select(func.count()).select_from(unplaced_events).scalar_subquery()
    + select(func.count()).where(_ruled.position.is_(None)).scalar_subquery()
)
VOID_GAMES = (
    select(_ruled.game_id)
    .join_from(ruling_order, _rulings, _ITS_RULING)
    .where(_ruled.position.is_not(None), _rulings.c.void != 0)
)
AWARDS = (
    select(_ruled.game_id, _ruled.number, _rulings.c.winners, _ruled.position, _ruled.seq)
    .join_from(ruling_order, _rulings, _ITS_RULING)
    .where(_ruled.position.is_not(None), _rulings.c.winners.is_not(None))
)

_OLDEST = f"(SELECT * FROM unplaced_events ORDER BY id LIMIT {_MOST_PLACED})"
_NUMBER = (
    "INSERT INTO event_order (position, game_id, seq) SELECT (SELECT coalesce(max(position), 0) "
    "FROM event_order) + row_number() OVER (ORDER BY id), game_id, seq FROM {} AS taken"
)
_DEQUEUE = f"DELETE FROM unplaced_events WHERE id IN (SELECT id FROM {_OLDEST} AS oldest)"
# One statement, since on Postgres more may be committed between two.
_MOVE = f"WITH moved AS ({_DEQUEUE} RETURNING *) {_NUMBER.format('moved')}"
_TRY_LOCK = select(func.pg_try_advisory_xact_lock(_POSTGRES_LOCK))
_QUEUED_RULINGS = (
    select(_ruled.game_id, _ruled.number)
    .where(_ruled.position.is_(None))
    .order_by(_ruled.game_id, _ruled.number)
    .limit(_MOST_RULINGS_PLACED)
)
_FIRST_QUEUED = select(
    select(func.min(_queue.id)).scalar_subquery(),
    select(func.min(_ruled.number)).where(_ruled.position.is_(None)).scalar_subquery(),
)


def place(db: Database) -> bool:
    """Number some of the entries that wait. Returns whether more may be waiting.

    A game's next event is queued only after its last has committed, so `id` keeps each game in order.
    """
    ((event, ruling),) = db.fetch(_FIRST_QUEUED, {})
    if not (event or ruling):
        return False
    with db.write() as connection:
        # Keeps other sequencers out until this transaction ends, as SQLite's write lock does.
        if not (db.is_sqlite or connection.scalar(_TRY_LOCK)):
            return False
        # Read first and placed last, so that each follows every event that it ruled on.
        rulings = connection.execute(_QUEUED_RULINGS).all() if ruling else []
        if _place_events(connection) == _MOST_PLACED:
            return True
        for game_id, number in rulings:
            _place_ruling(connection, game_id, number)
    return len(rulings) == _MOST_RULINGS_PLACED


def _place_events(connection: Connection) -> int:
    if connection.dialect.name == "postgresql":
        return connection.exec_driver_sql(_MOVE).rowcount
    placed = connection.exec_driver_sql(_NUMBER.format(_OLDEST)).rowcount
    connection.exec_driver_sql(_DEQUEUE)
    return placed


def _place_ruling(connection: Connection, game_id: str, number: int) -> None:
    position = last_position(connection) + 1
    last_placed = func.coalesce(
        select(func.min(_queue.seq) - 1).where(_queue.game_id == game_id).scalar_subquery(),
        select(func.max(events.c.seq)).where(events.c.game_id == game_id).scalar_subquery(),
        0,
    )
    connection.execute(insert(event_order), {"position": position, "game_id": None, "seq": 0})
    its_row = update(ruling_order).filter_by(game_id=game_id, number=number)
    connection.execute(its_row.values(position=position, seq=last_placed))


def last_position(connection: Connection) -> int:
    return connection.scalar(LAST_POSITION) or 0


def is_void(game_id: ColumnElement[str]) -> ColumnElement[bool]:
    return VOID_GAMES.where(_ruled.game_id == game_id).exists()


def void_among(game_ids: Collection[str]) -> Query:
    return VOID_GAMES.where(_ruled.game_id.in_(game_ids))


def awards_among(db: Database, game_ids: Collection[str]) -> dict[str, Award]:
    found: dict[str, Award] = {}
    with db.read() as connection:
        theirs = AWARDS.where(_ruled.game_id.in_(game_ids)).order_by(_ruled.number)
        for game_id, number, winners, position, seq in connection.execute(theirs):
            first = found.get(game_id, Award(number, (), position, seq))
            found[game_id] = first._replace(number=number, winners=read_seats(winners))
    return found


def read_seats(winners: str) -> tuple[int, ...]:
    """From a ruling's column."""
    return tuple(map(int, winners.split(",")))


def _in_range(position: ColumnElement[int]) -> ColumnElement[bool]:
    return (position > bindparam("after")) & (position <= bindparam("through"))


_later, _earlier = events.alias("later").c, _rulings.alias("earlier").c
_EVENTS = (
    select(event_order, *log.LINK)
    .outerjoin_from(event_order, events, _ITS_EVENT)
    .where(_in_range(_order.position), _order.game_id.is_not(None))
    .order_by(_order.position)
    .limit(bindparam("most"))
)
# Until it is checked, a row's type is only a claim. So the one that ends a game is always checked.
_EVENTS_OF_TYPES = _EVENTS.where(
    events.c.type.in_(bindparam("types", expanding=True))
    | events.c.type.is_(None)
    | ~select(1).where(_later.game_id == _order.game_id, _later.seq == _order.seq + 1).exists()
)
_VOID_BY_THEN = select(1).where(
    _earlier.game_id == _ruled.game_id, _earlier.number <= _ruled.number, _earlier.void != 0
)
_AWARD_BY_THEN = (
    select(_earlier.winners)
    .where(_earlier.game_id == _ruled.game_id, _earlier.number <= _ruled.number)
    .where(_earlier.winners.is_not(None))
    .order_by(_earlier.number.desc())
    .limit(1)
)
_RULINGS = (
    select(ruling_order, _rulings.c.at, _VOID_BY_THEN.exists(), _AWARD_BY_THEN.scalar_subquery())
    .add_columns(_rulings.c.winners, *log.LINK)
    .join_from(ruling_order, _rulings, _ITS_RULING)
    .outerjoin(events, (events.c.game_id == _ruled.game_id) & (events.c.seq == _ruled.seq))
    .where(_in_range(_ruled.position))
    .order_by(_ruled.position)
    .limit(bindparam("most"))
)


def read(
    db: Database, after: int, most: int, through: int | None = None, types: Collection[str] = ()
) -> tuple[list[Entry], int]:
    """Up to `most` entries past a position, and how far it has looked.

    With `types`, other events are passed over. `through` must be a position that is taken.
    """
    with db.read() as connection:
        # The end is fixed first, so that both queries see all that comes before it.
        through = last_position(connection) if through is None else through
        given = {"after": after, "through": through, "most": most, "types": list(types)}
        event_rows = connection.execute(_EVENTS_OF_TYPES if types else _EVENTS, given).all()
        if len(event_rows) == most:
            given["through"] = through = event_rows[-1].position
        ruling_rows = connection.execute(_RULINGS, given).all()
    entries = sorted(
        [*_read_events(event_rows, types), *_read_rulings(ruling_rows)], key=attrgetter("position")
    )
    if len(entries) >= most:
        entries, through = entries[:most], entries[most - 1].position
    return entries, through


def _read_events(rows: Sequence[Any], types: Collection[str]) -> Iterator[Entry]:
    for position, game_id, seq, *link in rows:
        entry: Entry
        try:
            entry = Placed(position, game_id, log.checked(game_id, seq, link))
        except TooNew as fault:
            entry = Unreadable(position, game_id, fault)
        except BrokenLog as fault:
            yield Unreadable(position, game_id, fault)
            continue
        if not types or link[0] in types:  # Its hash is right, so its type can be believed.
            yield entry


def _read_rulings(rows: Sequence[Any]) -> Iterator[Entry]:
    for game_id, number, position, seq, at, void, awarded, its_own, *link in rows:
        try:
            logged = () if void else _winners(game_id, seq, link)
            winners = read_seats(awarded) if awarded and not void else logged
            result = bool(void), winners, bool(its_own), logged is not None
            yield PlacedRuling(position, game_id, number, at, *result)
        except (BrokenLog, TooNew) as fault:
            yield Unreadable(position, game_id, fault)


def _winners(game_id: str, seq: int, link: Sequence[Any]) -> tuple[int, ...] | None:
    last = log.checked(game_id, seq, link).data if seq else None
    return last.winners if isinstance(last, Finished) else None


def _ruling_hash(game_id: str, number: int, at: str) -> str:
    return sha256(f"{game_id} {number} {at}".encode()).hexdigest()


_EVENT_AT = (
    select(_order.game_id, _order.seq, events.c.hash)
    .outerjoin_from(event_order, events, _ITS_EVENT)
    .where(_order.position == bindparam("position"))
)
_RULING_AT = (
    select(_ruled.game_id, _ruled.number, _rulings.c.at)
    .join_from(ruling_order, _rulings, _ITS_RULING)
    .where(_ruled.position == bindparam("position"))
)


def hash_at(fetch: Fetch, position: int) -> str | Unreadable | None:
    """Tells the entry at a position from any other that a restore might put there."""
    for game_id, seq, hash_ in fetch(_EVENT_AT, {"position": position}):
        if game_id:
            return hash_ or Unreadable(position, game_id, BrokenLog(seq, "this event is missing"))
    return next((_ruling_hash(*row) for row in fetch(_RULING_AT, {"position": position})), None)


def pages_of_endings(db: Database, through: int, most: int) -> Iterator[tuple[list[str], int]]:
    """The ids of games that claim to have finished, each page with the position that it reaches."""
    query = (
        select(_order.game_id, _order.position)
        .join_from(event_order, events, _ITS_EVENT)
        .where(_in_range(_order.position), events.c.type == Finished.type)
        .order_by(_order.position)
        .limit(most)
    )
    after = 0
    while after < through:
        rows = db.fetch(query, {"after": after, "through": through})
        after = rows[-1][1] if len(rows) == most else through
        yield [game_id for game_id, _ in rows], after


def forget(connection: Connection, game_id: str, after: int) -> None:
    """For events that are lost for good. Their positions stay, so that none is used twice."""
    connection.execute(delete(unplaced_events).where(_queue.game_id == game_id, _queue.seq > after))
    lost = (_order.game_id == game_id) & (_order.seq > after)
    connection.execute(update(event_order).where(lost).values(game_id=None))
    ruled_later = (_ruled.game_id == game_id) & (_ruled.seq > after)
    connection.execute(update(ruling_order).where(ruled_later).values(seq=after))
    connection.execute(delete(left_out).filter_by(game_id=game_id))


def count_strays(connection: Connection) -> int:
    """Events with no place and none coming: put back by hand, say, after the order was made."""
    return connection.scalar(select(func.count()).select_from(_strays().subquery())) or 0


def enqueue_strays(db: Database) -> None:
    with db.read() as connection:
        if not count_strays(connection):
            return
    strays = _strays().subquery()
    in_order = select(strays).order_by(strays.c.game_id, strays.c.seq)
    with db.write() as connection:
        connection.execute(insert(unplaced_events).from_select(["game_id", "seq"], in_order))


def _strays() -> "CompoundSelect[str, int]":
    return except_(*(select(t.c.game_id, t.c.seq) for t in (events, event_order, unplaced_events)))
