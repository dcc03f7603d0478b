"""No clock runs out until every worker has said that it has no refused ask left to report.

A worker that can't store an ask may be unable to store that it refused one, and may then be killed.
So one that doesn't answer is taken to have refused. The roll is called only when a deadline passes, an
outage ends or a worker starts, so an idle server writes nothing.
"""

import threading

from sqlalchemy import Connection, bindparam, delete, func, select

from ..core.context import Context
from ..core.credentials import new_id
from ..eventstore.bulk import upsert
from ..eventstore.database import Fetch, Query
from ..support.times import Span, seconds_between, seconds_outside, shift
from . import uptime
from .heartbeat import Heartbeat
from .tables import first_turns, game_states, outages, roll

SILENT_SECONDS = 5
_CALLS = (game_states.c.deadline, first_turns.c.due_at, outages.c.ended_at, roll.c.heard_to)
_LAST_CALLS = select(
    *(select(func.max(at)).where(at <= bindparam("at")).scalar_subquery() for at in _CALLS)
)
_FIRST_CALLS = select(
    *(select(func.min(at)).where(at > bindparam("at")).scalar_subquery() for at in _CALLS)
)
_HEARD = select(roll.c.worker, roll.c.heard_to)


class _Me:
    def __init__(self, ctx: Context) -> None:
        self.id, self.has_left, self.lock = new_id(), False, threading.Lock()


def answer(ctx: Context) -> None:
    """As a job: answer for this worker, and strike off any that has not."""
    me = ctx.once(_Me)
    if not ctx.db.runtime.report_seconds:
        return
    clear_to = ctx.once(Heartbeat).reported_to()
    heard = dict(ctx.db.fetch(_HEARD, {}))
    called = max(_calls(ctx, _LAST_CALLS, clear_to), default="")
    mine = heard.pop(me.id, None)
    if mine is None or mine < called:
        with me.lock, ctx.db.write() as connection:
            if not me.has_left:
                row = {"worker": me.id, "heard_to": called if mine else clear_to}
                upsert(connection, roll, row)
    _strike_off_the_silent(ctx, {worker: to for worker, to in heard.items() if to < called})


def leave(ctx: Context) -> None:
    """Over and over, while a worker stops: report what it refuses, and leave once nothing is left."""
    me, heartbeat = ctx.once(_Me), ctx.once(Heartbeat)
    if heartbeat.has_more_to_report:
        heartbeat.beat()
    elif not me.has_left:
        with me.lock:
            with ctx.db.write() as connection:
                connection.execute(delete(roll).filter_by(worker=me.id))
            me.has_left = True


def heard_to(fetch: Fetch, at_most: str) -> str:
    """Up to when every worker has answered."""
    return min([at_most, *(to for _, to in fetch(_HEARD, {}))])


def _calls(ctx: Context, query: Query, at: str) -> list[str]:
    return [each for each in ctx.db.fetch(query, {"at": at})[0] if each]


def _strike_off_the_silent(ctx: Context, behind: dict[str, str]) -> None:
    """All at once, since the outage that stands for one would excuse the next."""
    missed = {
        worker: at
        for worker, heard_to in behind.items()
        if (at := min(_calls(ctx, _FIRST_CALLS, heard_to), default=None))
        and seconds_between(at, ctx.now()) > SILENT_SECONDS
    }
    if not missed:
        return
    now = ctx.once(Heartbeat).beat()  # If nobody was serving, this finds out.
    with ctx.db.write() as connection:
        uptime.last_beat(connection, hold=True)
        silences = {worker: _silence(connection, at, now) for worker, at in missed.items()}
        for worker, silence in silences.items():
            theirs = delete(roll).filter_by(worker=worker, heard_to=behind[worker])
            if silence and connection.execute(theirs).rowcount:
                uptime.add_outage(connection, silence)


def _silence(connection: Connection, missed: str, now: str) -> Span | None:
    """The outage to put down for a call that is unanswered, once there has been time to answer."""
    down = uptime.seen(connection, missed)
    if seconds_outside(down.after(missed), missed, now) <= SILENT_SECONDS:
        return None
    if seconds_outside(sorted(down.outages), missed, now) > uptime.WRONG_CLOCK_SECONDS:
        return Span(shift(now, -uptime.WRONG_CLOCK_SECONDS), now)  # The clock has leapt.
    return Span(shift(missed, -1), now)
