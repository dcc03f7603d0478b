"""When the server as a whole could take no ask, and which games' clocks need attention."""

from collections.abc import Iterator, Sequence

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    delete,
    func,
    insert,
    select,
    tuple_,
    update,
)

from ....match.commands import Declared
from ....store.database import Database
from ....times import Span, merged, seconds_between, seconds_outside, shift
from . import marks
from .tables import damage_marks, declared_outages, game_states, heartbeat, holds, outages

# Every node beats once a second, so this much silence means that none could serve.
OUTAGE_SECONDS = 3
# Nodes' clocks may differ, but not by this much.
WRONG_CLOCK_SECONDS = 60
_PAGE = 200

_began, _ended = outages.c.began_at, outages.c.ended_at


def last_beat(connection: Connection, hold: bool = False) -> str:
    """Empty if there has been none. `hold` makes other beats wait for this transaction."""
    query = select(heartbeat.c.at)
    return connection.scalar(query.with_for_update() if hold else query) or ""


def reach(connection: Connection, tables: Sequence[Table]) -> None:
    """Wait for these tables as a write to them would. On SQLite the write lock covers them all."""
    if tables and connection.dialect.name == "postgresql":
        names = ", ".join(f'"{table.name}"' for table in tables)
        connection.exec_driver_sql(f"LOCK TABLE {names} IN ROW EXCLUSIVE MODE")


def beat(
    connection: Connection, last: str, now: str, down_since: str | None, turned_back: bool
) -> None:
    """Note that asks can be taken, and any outage that this ends.

    A beat follows a clock that was `turned_back`, so that putting it right again leaves a gap.
    """
    gap = seconds_between(last, now) if last else 0
    if gap <= -WRONG_CLOCK_SECONDS:
        # A clock was far ahead and has been put right. The outage that it saw never happened.
        connection.execute(delete(outages).where(_began <= now, _ended > now))
    starts = [at for at in (last if gap > OUTAGE_SECONDS else None, down_since) if at]
    if starts:
        add_outage(connection, Span(min(starts), now))
    if turned_back or not -WRONG_CLOCK_SECONDS < gap < 0:
        connection.execute(update(heartbeat).values(at=now))


def add_outage(connection: Connection, new: Span) -> None:
    """Nodes may each have seen a part of it, and no second is to be given back twice."""
    if new.began_at >= new.ended_at:
        return
    overlapping = delete(outages).where(_ended > new.began_at, _began <= new.ended_at)
    began, ended = zip(new, *connection.execute(overlapping.returning(_began, _ended)), strict=True)
    connection.execute(insert(outages), {"began_at": min(began), "ended_at": max(ended)})


def pauses(connection: Connection, game_id: str, since: str) -> list[Span]:
    """The times after `since` when nobody could ask in this game, in order and apart.

    Nobody knows when damage began, so a game that was stopped counts as stopped since `since`.
    """
    released = max(since, marks.released_at(connection, game_id))
    query = select(_began, _ended).where(_ended > released).order_by(_ended)
    down = [Span(max(began, released), ended) for began, ended in connection.execute(query)]
    return [Span(since, released), *down] if released > since else down


def seen_after(connection: Connection, since: str) -> list[Span]:
    """The outages that the server saw for itself."""
    return [Span(*row) for row in connection.execute(select(_began, _ended).where(_ended > since))]


def declared(
    connection: Connection, since: str, held_game: str | None = None
) -> Iterator[Declared]:
    """Each with the part of it after `since` that no other has covered. A game's holds count whole."""
    each, hold = declared_outages.c, holds.c
    query = select(each.declared_at, each.id, each.began_at, each.ended_at)
    rows = [(*row, False) for row in connection.execute(query.where(each.ended_at > since))]
    if held_game:
        query = select(hold.ended_at, hold.id, hold.began_at, hold.ended_at.label("until"))
        ended = query.where(hold.game_id == held_game, hold.ended_at > since)
        rows += [(*row, True) for row in connection.execute(ended)]
    covered = seen_after(connection, since) if rows else []
    for _, id_, began, until, paused in sorted(rows):
        span = Span(max(began, since), until)
        yield Declared(id_, span, seconds_outside([] if paused else merged(covered), *span), paused)
        covered.append(span)


def declared_but_unrepaid(connection: Connection) -> list[str]:
    return list(connection.scalars(select(declared_outages.c.id).filter_by(repaid=0)))


def mark_declared_repaid(connection: Connection, ids: list[str]) -> None:
    connection.execute(
        update(declared_outages).where(declared_outages.c.id.in_(ids)).values(repaid=1)
    )


def unrepaid(connection: Connection, now: str) -> Span | None:
    """From the first to the last of the outages that some timed game may not have been given back."""
    past = _ended < shift(now, WRONG_CLOCK_SECONDS)
    query = select(func.min(_began), func.max(_ended)).where(outages.c.repaid_at.is_(None), past)
    began, ended = connection.execute(query).one()
    return Span(began, ended) if began else None


def mark_repaid(connection: Connection, until: str, now: str) -> None:
    waiting = (_ended <= until) & outages.c.repaid_at.is_(None)
    connection.execute(update(outages).where(waiting).values(repaid_at=now))


def overdue(db: Database, now: str) -> Iterator[str]:
    return _game_ids(db, game_states.c.deadline, game_states.c.deadline <= now)


def timed(db: Database) -> Iterator[str]:
    return _game_ids(db, game_states.c.game_id, game_states.c.deadline.is_not(None))


def timed_since_before(db: Database, at: str) -> Iterator[str]:
    states = game_states.c
    return _game_ids(db, states.game_id, states.deadline.is_not(None) & (states.clock_from < at))


def timed_and_just_released(db: Database) -> list[str]:
    states, mark = game_states.c, damage_marks.c
    clock_from = select(states.clock_from).where(
        states.game_id == mark.game_id, states.deadline.is_not(None)
    )
    query = select(mark.game_id).where(
        mark.seq.is_(None), mark.released_at > clock_from.scalar_subquery()
    )
    with db.read() as connection:
        return list(connection.scalars(query))


def lobbies_opened_before(db: Database, at: str) -> Iterator[str]:
    states = game_states.c
    # These conditions are the index's.
    lobby = states.visibility.in_(["private", "public"]) & (states.status == "lobby")
    return _game_ids(db, states.created_at, lobby & (states.created_at <= at))


def _game_ids(
    db: Database, order: ColumnElement[str], condition: ColumnElement[bool]
) -> Iterator[str]:
    """Each sound game that meets the condition, once, a page at a time."""
    states, after = game_states.c, ("", "")
    query = select(order.label("place"), states.game_id).where(
        condition, ~marks.is_stopped(states.game_id)
    )
    while True:
        page = query.where(tuple_(order, states.game_id) > after).order_by(order, states.game_id)
        with db.read() as connection:
            rows = connection.execute(page.limit(_PAGE)).all()
        yield from (row.game_id for row in rows)
        if len(rows) < _PAGE:
            return
        after = rows[-1].place, rows[-1].game_id
