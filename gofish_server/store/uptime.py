"""When the server as a whole was down, and which games' clocks need attention."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

from ..log.times import seconds_between
from .database import Database
from .tables import game_states, heartbeat, outages

# Every node beats once a second, so this much silence means that none could serve.
OUTAGE_SECONDS = 3
_WRONG_CLOCK_SECONDS = 60
_PAGE = 200


class Outage(NamedTuple):
    began_at: str
    ended_at: str


def beat(db: Database, now: str) -> None:
    """Note that the server is up, and any outage that this ends."""
    with db.read() as connection:
        last = connection.scalar(select(heartbeat.c.at))
    if last and -_WRONG_CLOCK_SECONDS < seconds_between(last, now) < 0.5:
        return
    with db.write() as connection:
        last = connection.scalar(select(heartbeat.c.at).with_for_update())
        if last and seconds_between(last, now) > OUTAGE_SECONDS:
            connection.execute(insert(outages), {"began_at": last, "ended_at": now})
        elif last and seconds_between(now, last) >= _WRONG_CLOCK_SECONDS:
            # A clock was far ahead and has been put right. The outage that it saw never happened.
            connection.execute(delete(outages).where(outages.c.ended_at > now))
        elif last and last > now:
            return
        connection.execute(update(heartbeat).values(at=now))


def outages_since(connection: Connection, at: str) -> list[Outage]:
    query = select(outages.c.began_at, outages.c.ended_at).where(outages.c.ended_at > at)
    return [Outage(*row) for row in connection.execute(query.order_by(outages.c.ended_at))]


def unrepaid_until(connection: Connection) -> str | None:
    """The end of the latest outage, unless every timed game has been given that time back."""
    latest = connection.execute(
        select(outages).order_by(outages.c.ended_at.desc()).limit(1)
    ).first()
    return latest.ended_at if latest and latest.repaid_at is None else None


def mark_repaid(connection: Connection, until: str, now: str) -> None:
    unrepaid = (outages.c.ended_at <= until) & outages.c.repaid_at.is_(None)
    connection.execute(update(outages).where(unrepaid).values(repaid_at=now))


def overdue(db: Database, now: str) -> Iterator[str]:
    return _game_ids(db, game_states.c.deadline, game_states.c.deadline <= now)


def timed_since_before(db: Database, at: str) -> Iterator[str]:
    states = game_states.c
    return _game_ids(db, states.game_id, states.deadline.is_not(None) & (states.clock_from < at))


def lobbies_unchanged_since(db: Database, at: str) -> Iterator[str]:
    states = game_states.c
    # The first three conditions are the index's.
    lobby = states.visibility.in_(["private", "public"]) & (states.status == "lobby")
    return _game_ids(
        db, states.created_at, lobby & (states.created_at <= at) & (states.updated_at <= at)
    )


def _game_ids(
    db: Database, order: ColumnElement[str], condition: ColumnElement[bool]
) -> Iterator[str]:
    """Each sound game that meets the condition, once, a page at a time."""
    states, after = game_states.c, ("", "")
    query = select(order.label("place"), states.game_id).where(
        condition, states.damaged_seq.is_(None)
    )
    while True:
        page = query.where(tuple_(order, states.game_id) > after).order_by(order, states.game_id)
        with db.read() as connection:
            rows = connection.execute(page.limit(_PAGE)).all()
        yield from (row.game_id for row in rows)
        if len(rows) < _PAGE:
            return
        after = rows[-1].place, rows[-1].game_id
