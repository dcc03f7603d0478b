"""The jobs that run games' clocks. The log's unique `seq` is what makes each step happen once."""

import logging
from collections.abc import Iterable, Iterator

from sqlalchemy import ColumnElement, func, select, tuple_

from ..core.actor import OPERATOR
from ..core.context import Context
from ..eventstore.database import Database, Query, Unavailable
from ..match.commands import Command, ExpireLobby, RunClock
from ..match.faults import TooNew
from ..support.pacing import paced
from ..support.problems import WrongState
from ..support.times import DAY, shift
from . import changes, heartbeat, roll_call, uptime
from .queries import is_stopped
from .tables import damage_marks, first_turns, game_states, holds

log = logging.getLogger(__name__)

_PAGE = 200
_ROUTINE = RunClock(routine=True)

_state, _mark = game_states.c, damage_marks.c
_CLOCK_FROM = select(_state.clock_from).where(
    _state.game_id == _mark.game_id, _state.deadline.is_not(None)
)
_JUST_RELEASED = select(_mark.game_id).where(
    _mark.seq.is_(None), _mark.released_at > _CLOCK_FROM.scalar_subquery()
)
_FIRST_DEADLINE = select(func.min(_state.deadline)).where(_state.deadline.is_not(None))


def fire_timeouts(ctx: Context) -> None:
    alive_at, owed = heartbeat.survey(ctx)
    ((first,),) = ctx.db.fetch(_FIRST_DEADLINE, {})
    if first and first <= alive_at:
        heard_to = roll_call.heard_to(ctx.db.fetch, alive_at)
        run_in_each(ctx, _overdue(ctx.db, heard_to, owed.undoubted_since(alive_at)), _ROUTINE)


def repay_outages(ctx: Context) -> None:
    """Write outages into the logs, where they are for good. So one that is in doubt has to wait."""
    alive_at, owed = heartbeat.survey(ctx)
    run_in_each(ctx, _timed_and_just_released(ctx.db), _ROUTINE)
    ended = owed.outages[-1].ended_at if owed.outages else None
    # Until every worker has answered for its end, it may still grow.
    if ended and ended <= roll_call.heard_to(ctx.db.fetch, alive_at):
        since = owed.undoubted_since(alive_at)
        run_in_each(ctx, _timed_from(ctx.db, since, ended), _ROUTINE)
        if not since:
            with ctx.db.write() as connection:
                uptime.mark_repaid(connection, ended, ctx.now())


def repay_declared(ctx: Context) -> None:
    """As a job, this finishes what a crash cut short. No clock runs out without looking for itself."""
    with ctx.db.read() as connection:
        outages = uptime.declared_but_unrepaid(connection)
    if outages:
        run_in_each(ctx, _timed(ctx.db), RunClock())
        with ctx.db.write() as connection:
            uptime.mark_declared_repaid(connection, outages)


def repay_holds(ctx: Context, game_ids: Query) -> None:
    """Those of these games' holds that have ended. No clock runs out without looking for itself.

    One from before an outage that is in doubt waits with it, or the log would hear of both.
    """
    alive_at, downtime = heartbeat.survey(ctx)
    ended = select(holds).where(
        holds.c.game_id == _state.game_id,
        holds.c.ended_at > _state.clock_from,
        holds.c.ended_at >= downtime.undoubted_since(alive_at),
    )
    owed = _state.game_id.in_(game_ids) & _state.deadline.is_not(None) & ended.exists()
    run_in_each(ctx, _game_ids(ctx.db, _state.game_id, owed), RunClock())


def expire_lobbies(ctx: Context) -> None:
    allowed = ctx.settings.lobby_days * DAY
    old = _lobbies_opened_before(ctx.db, shift(heartbeat.trusted_time(ctx), -allowed))
    run_in_each(ctx, old, ExpireLobby(allowed))


def run_in_each(ctx: Context, game_ids: Iterable[str], command: Command) -> None:
    """One game's trouble must not stop the others' clocks."""
    for game_id in paced(game_ids):
        try:
            changes.handle(ctx, OPERATOR, game_id, command)
        except TooNew:
            continue  # A node of that version runs its clock.
        except WrongState:
            continue  # It has just been stopped.
        except Unavailable:
            raise
        except Exception:
            log.exception("the clock is stuck", extra={"fields": {"game": game_id}})


def _overdue(db: Database, now: str, since: str) -> Iterator[str]:
    """Of the games whose clocks have run from `since` or later."""
    states, first = game_states.c, first_turns.c
    waits = select(first_turns).where(first.game_id == states.game_id, first.due_at > now)
    late = (states.deadline <= now) & (states.clock_from >= since) & ~waits.exists()
    return _game_ids(db, states.deadline, late)


def _timed(db: Database) -> Iterator[str]:
    return _game_ids(db, game_states.c.game_id, game_states.c.deadline.is_not(None))


def _timed_from(db: Database, since: str, before: str) -> Iterator[str]:
    states = game_states.c
    between = (states.clock_from >= since) & (states.clock_from < before)
    return _game_ids(db, states.game_id, states.deadline.is_not(None) & between)


def _timed_and_just_released(db: Database) -> list[str]:
    return [game_id for (game_id,) in db.fetch(_JUST_RELEASED, {})]


def _lobbies_opened_before(db: Database, at: str) -> Iterator[str]:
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
        condition, ~is_stopped(states.game_id)
    )
    while True:
        page = query.where(tuple_(order, states.game_id) > after).order_by(order, states.game_id)
        with db.read() as connection:
            rows = connection.execute(page.limit(_PAGE)).all()
        yield from (row.game_id for row in rows)
        if len(rows) < _PAGE:
            return
        after = rows[-1].place, rows[-1].game_id
