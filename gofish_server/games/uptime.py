"""When no clock runs: outages, when the server as a whole could take no ask, and holds.

A hold stops a game's clock on purpose. Its players may still ask.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from ..core.credentials import new_id
from ..eventstore.bulk import upsert
from ..eventstore.database import Fetch, Query
from ..match.commands import Declared
from ..match.state import Match
from ..support.times import DOUBT_SECONDS, Span, merged, seconds_between, seconds_outside, shift
from . import marks
from .tables import declared_outages, heartbeat, holds, outages, roll, setbacks

# Every node beats or keeps watch once a second, so this much silence means that none could serve.
OUTAGE_SECONDS = 3
# Nodes' clocks may differ, but not by this much.
WRONG_CLOCK_SECONDS = 60

_began, _ended = outages.c.began_at, outages.c.ended_at
_hold = holds.c
_STILL_BEHIND = setbacks.c.began_at.is_(None)
# The queries that jobs make every second are built once, which is most of their cost.
_FELL_FROM = select(setbacks.c.ended_at).where(
    _STILL_BEHIND, setbacks.c.ended_at > bindparam("now")
)
_UNREPAID = select(_began, _ended).where(outages.c.repaid_at.is_(None), _ended <= bindparam("by"))
_HELD_SINCE = select(_hold.began_at).filter_by(game_id=bindparam("game"), ended_at=None)


class Downtime(NamedTuple):
    outages: Sequence[Span] = ()
    setbacks: Sequence[Span] = ()

    def after(self, since: str) -> list[Span]:
        """What a clock that has run `since` has lost, in order and apart.

        A setback counts only if `since` may itself be one of its wrong times.
        """
        lost = [s for s in self.setbacks if since <= shift(s.began_at, WRONG_CLOCK_SECONDS)]
        spans = merged([*self.outages, *lost])
        return [Span(max(began, since), ended) for began, ended in spans if ended > since]

    @property
    def long_ends(self) -> tuple[str, ...]:
        return tuple(end for _, end in self._long)

    @property
    def _long(self) -> list[Span]:
        return [outage for outage in self.outages if seconds_between(*outage) > DOUBT_SECONDS]

    def in_doubt(self, now: str) -> list[Span]:
        """The long outages that have only just ended. Each may be a clock that is ahead."""
        return [each for each in self._long if seconds_between(each.ended_at, now) < DOUBT_SECONDS]

    def undoubted_since(self, now: str) -> str:
        """A clock that has run from then has lost too little to them for it to matter."""
        return max((shift(end, -DOUBT_SECONDS) for _, end in self.in_doubt(now)), default="")


def last_beat(connection: Connection, hold: bool = False) -> str:
    """Empty if there has been none. `hold` makes other beats wait for this transaction."""
    query = select(heartbeat.c.at)
    return connection.scalar(query.with_for_update() if hold else query) or ""


def lock_tables(connection: Connection, tables: Sequence[Table]) -> None:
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
        _turn_back(connection, last, now)
    if gap > OUTAGE_SECONDS or down_since:
        began = min(down_since or last, last if gap > OUTAGE_SECONDS else now)
        add_outage(connection, Span(_end_setback(connection, began, now), now))
    if turned_back or not -WRONG_CLOCK_SECONDS < gap < 0:
        connection.execute(update(heartbeat).values(at=now))


def _turn_back(connection: Connection, last: str, now: str) -> None:
    """Either a clock was ahead and has been put right, or this one is behind."""
    cut = delete(outages).where(_began <= now, _ended > now)
    was_ahead = False
    for began, repaid_at in connection.execute(cut.returning(_began, outages.c.repaid_at)).all():
        was_ahead = repaid_at is None
        if seconds_between(began, now) > OUTAGE_SECONDS:  # That much of it was real.
            add_outage(connection, Span(began, now))
    connection.execute(delete(setbacks).where(_STILL_BEHIND))
    # An earlier correction may have been the wrong leap. Or not, so what is left of it is no outage.
    for span in sorted(_spans(connection, setbacks, now, "9")):
        if span.began_at <= now:
            connection.execute(delete(setbacks).filter_by(ended_at=span.ended_at))
            upsert(connection, setbacks, {"ended_at": now, "began_at": span.began_at})
            add_outage(connection, Span(shift(now, -0.001), now))  # So that games hear of it.
    if not was_ahead:
        upsert(connection, setbacks, {"ended_at": last, "began_at": None})
    connection.execute(update(roll).where(roll.c.heard_to > now).values(heard_to=now))


def _end_setback(connection: Connection, began: str, now: str) -> str:
    """When a gap really began. A clock that is put right skips time that was lived already."""
    skipped = setbacks.c.ended_at > began, setbacks.c.ended_at < now
    ended = update(setbacks).where(_STILL_BEHIND, *skipped).values(began_at=began)
    return connection.scalar(ended.returning(setbacks.c.ended_at)) or began


def fell_from(connection: Connection, now: str) -> str | None:
    """The time that the clock had reached, if it is behind that now."""
    return connection.scalar(_FELL_FROM, {"now": now}) or None


def add_outage(connection: Connection, new: Span) -> None:
    """Nodes may each have seen a part of it, and no second is to be given back twice."""
    if new.began_at >= new.ended_at:
        return
    overlapping = delete(outages).where(_ended > new.began_at, _began <= new.ended_at)
    began, ended = zip(new, *connection.execute(overlapping.returning(_began, _ended)), strict=True)
    connection.execute(insert(outages), {"began_at": min(began), "ended_at": max(ended)})


def pauses(connection: Connection, game_id: str, since: str, now: str) -> list[Span]:
    """The times after `since` when nobody could ask in this game, in order and apart.

    Nobody knows when damage began, so a game that was stopped counts as stopped since `since`.
    """
    released = max(since, marks.released_at(connection, game_id))
    down = outages_seen(connection, released, _by(now))
    return [Span(since, released), *down] if released > since else down


def seen(connection: Connection, since: str, until: str = "9") -> Downtime:
    """What the server saw for itself."""
    return Downtime(*(_spans(connection, table, since, until) for table in (outages, setbacks)))


def outages_seen(connection: Connection, since: str, until: str = "9") -> list[Span]:
    return seen(connection, since, until).after(since)


def _spans(connection: Connection, table: Table, after: str, until: str) -> list[Span]:
    began, ended = table.c.began_at, table.c.ended_at
    query = select(began, ended).where(began.is_not(None), ended > after, ended <= until)
    return [Span(*row) for row in connection.execute(query)]


def _by(now: str) -> str:
    """An outage that ends after this was seen by another clock than ours."""
    return shift(now, WRONG_CLOCK_SECONDS)


def outages_declared(
    connection: Connection, since: str, held_game: str | None = None
) -> Iterator[Declared]:
    """A game's holds, whole, and then each with the part of it after `since` that nothing else covers."""
    covered = []
    if held_game:
        ended = select(holds).where(_hold.game_id == held_game, _hold.ended_at > since)
        for hold in connection.execute(ended.order_by(_hold.ended_at)).all():
            covered.append(span := Span(max(hold.began_at, since), hold.ended_at))
            yield Declared(hold.id, span, seconds_between(*span), paused=True)
    each = declared_outages.c
    query = select(declared_outages).where(each.ended_at > since)
    if rows := connection.execute(query.order_by(each.declared_at, each.id)).all():
        # Without setbacks, which a clock is not always given back.
        covered += _spans(connection, outages, since, "9")
    for row in rows:
        span = Span(max(row.began_at, since), row.ended_at)
        yield Declared(row.id, span, seconds_outside(merged(covered), *span))
        covered.append(span)


def declared_but_unrepaid(connection: Connection) -> list[str]:
    return list(connection.scalars(select(declared_outages.c.id).filter_by(repaid=0)))


def mark_declared_repaid(connection: Connection, ids: list[str]) -> None:
    connection.execute(
        update(declared_outages).where(declared_outages.c.id.in_(ids)).values(repaid=1)
    )


def unrepaid(connection: Connection, now: str) -> Downtime:
    """What some timed game may not have been given back."""
    owed = sorted(Span(*row) for row in connection.execute(_UNREPAID, {"by": _by(now)}))
    if not owed:
        return Downtime()
    return Downtime(owed, _spans(connection, setbacks, shift(owed[0].began_at, -1), _by(now)))


def mark_repaid(connection: Connection, until: str, now: str) -> None:
    waiting = (_ended <= until) & outages.c.repaid_at.is_(None)
    connection.execute(update(outages).where(waiting).values(repaid_at=now))


def hold_clocks(connection: Connection, game_ids: Sequence[str], now: str) -> None:
    if game_ids:
        rows = [{"game_id": game_id, "id": new_id(), "began_at": now} for game_id in game_ids]
        connection.execute(insert(holds), rows)


def free_clocks(connection: Connection, game_ids: Query, now: str) -> list[str]:
    """The games that were held."""
    running = update(holds).where(_hold.game_id.in_(game_ids), _hold.ended_at.is_(None))
    return list(connection.scalars(running.values(ended_at=now).returning(_hold.game_id)))


def held(game_id: ColumnElement[str]) -> ColumnElement[bool]:
    return select(holds).where(_hold.game_id == game_id, _hold.ended_at.is_(None)).exists()


def held_since(fetch: Fetch, match: Match) -> str | None:
    """Only a league holds its games, which spares the rest a query."""
    running = fetch(_HELD_SINCE, {"game": match.id}) if match.terms.league else ()
    return running[0][0] if running else None
