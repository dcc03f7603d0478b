"""The jobs that run games' clocks. The log's unique `seq` is what makes each step happen once."""

import logging
from collections.abc import Iterable

from ...core.actor import OPERATOR
from ...core.context import Context
from ...match.commands import Command, ExpireLobby, RunClock
from ...match.faults import TooNew
from ...pacing import paced
from ...problems import WrongState
from ...store.database import Unavailable
from ...times import DAY, Span, seconds_between, shift
from . import changes, pulse
from .storage import uptime

log = logging.getLogger(__name__)

# A longer outage may be a wrong clock. No log hears of it until the time has held for a minute.
_LIKELY_OUTAGE_SECONDS = 30 * DAY
_CONFIRM_SECONDS = 60


def fire_timeouts(ctx: Context) -> None:
    alive_at = pulse.beat(ctx)
    if not _is_doubtful(_unrepaid(ctx), alive_at):
        run_in_each(ctx, uptime.overdue(ctx.db, alive_at), RunClock())


def repay_outages(ctx: Context) -> None:
    """Move the deadlines that are still ahead too, so that players see their true time."""
    alive_at, outages = pulse.beat(ctx), _unrepaid(ctx)
    if _is_doubtful(outages, alive_at):
        return
    run_in_each(ctx, uptime.timed_and_just_released(ctx.db), RunClock())
    if outages and outages.ended_at <= alive_at:  # Otherwise it may still be growing.
        run_in_each(ctx, uptime.timed_since_before(ctx.db, outages.ended_at), RunClock())
        with ctx.db.write() as connection:
            uptime.mark_repaid(connection, outages.ended_at, ctx.now())


def repay_declared(ctx: Context) -> None:
    """As a job, this finishes what a crash cut short. No clock runs out without looking for itself."""
    with ctx.db.read() as connection:
        outages = uptime.declared_but_unrepaid(connection)
    if outages:
        run_in_each(ctx, uptime.timed(ctx.db), RunClock())
        with ctx.db.write() as connection:
            uptime.mark_declared_repaid(connection, outages)


def expire_lobbies(ctx: Context) -> None:
    allowed = ctx.settings.lobby_days * DAY
    old = uptime.lobbies_opened_before(ctx.db, shift(ctx.now(), -allowed))
    run_in_each(ctx, old, ExpireLobby(allowed))


def _unrepaid(ctx: Context) -> Span | None:
    with ctx.db.read() as connection:
        return uptime.unrepaid(connection, ctx.now())


def _is_doubtful(outages: Span | None, now: str) -> bool:
    return bool(
        outages
        and seconds_between(*outages) > _LIKELY_OUTAGE_SECONDS
        and seconds_between(outages.ended_at, now) < _CONFIRM_SECONDS
    )


def run_in_each(ctx: Context, game_ids: Iterable[str], command: Command) -> None:
    """One game's trouble must not stop the others' clocks."""
    for game_id in paced(game_ids):
        try:
            changes.run(ctx, OPERATOR, game_id, command)
        except TooNew:
            continue  # A node of that version runs its clock.
        except WrongState:
            continue  # It has just been stopped.
        except Unavailable:
            raise
        except Exception:
            log.exception("the clock is stuck", extra={"fields": {"game": game_id}})
