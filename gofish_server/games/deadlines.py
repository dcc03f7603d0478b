"""When a turn really runs out. That can be later than its log says.

The log has not heard of an outage that may yet prove to be a wrong clock, and never hears that a
first turn is waiting for its player.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.context import Context
from ..eventstore.database import Unavailable
from ..match.decisions.clocks import after_pauses, due_if_they_come
from ..match.state import Match
from ..support.times import seconds_between, seconds_outside, shift
from . import arrivals, heartbeat, uptime, wakeups
from .arrivals import NOT_WAITED_FOR, FirstTurn


class Turn(NamedTuple):
    """A timed turn, as its log has it."""

    game_id: str
    seat: int
    turn_seconds: int
    clock_from: str
    deadline: str


class Deadline(NamedTuple):
    at: str | None
    # The turn's own seconds have not begun, since its player has not come to the table.
    waits: bool = False


def true_deadline(ctx: Context, match: Match) -> Deadline:
    if (deadline := match.deadline) is None or match.turn is None:
        return Deadline(None)
    may_wait = match.turn in arrivals.yet_to_play(match)
    if not may_wait and not any(ctx.once(heartbeat.Heartbeat).owed):
        return Deadline(deadline)
    turn = Turn(match.id, match.turn, match.terms.turn_seconds or 0, match.clock_from, deadline)
    return true_deadlines(ctx, [turn])[match.id] if may_wait else _true(ctx, turn, NOT_WAITED_FOR)


def true_deadlines(ctx: Context, turns: Sequence[Turn]) -> dict[str, Deadline]:
    """By game."""
    firsts = {}
    if short := [turn.game_id for turn in turns if arrivals.is_short(turn.turn_seconds)]:
        with ctx.db.read() as connection:
            firsts = arrivals.find(connection, short)
    return {
        t.game_id: _true(ctx, t, firsts.get((t.game_id, t.seat), NOT_WAITED_FOR)) for t in turns
    }


def _true(ctx: Context, turn: Turn, first: FirstTurn) -> Deadline:
    deadline = max(turn.deadline, first.due_at or "")
    owed, since = ctx.once(heartbeat.Heartbeat).owed, turn.clock_from
    deadline, _ = after_pauses(
        deadline, since, turn.turn_seconds, owed.after(since), owed.long_ends
    )
    return Deadline(deadline, not first.arrived)


def note_arrival(ctx: Context, match: Match, player: str | None) -> None:
    """The player is being shown their hand. If that can't be noted, their clock goes on waiting."""
    if (seat := match.seat_of(player)) is None or seat not in arrivals.yet_to_play(match):
        return
    with suppress(Unavailable):
        with ctx.db.read() as connection:
            if arrivals.find(connection, [match.id]).get((match.id, seat), NOT_WAITED_FOR).arrived:
                return
        held_since = uptime.held_since(ctx.db.fetch, match)
        since, now = match.clock_from, now_in(ctx, match)
        # Less what is still to be added: a pause, and downtime that may prove never to have been.
        owed, until = ctx.once(heartbeat.Heartbeat).owed.after(since), held_since or now
        begins = shift(since, seconds_outside(owed, since, max(since, until)))
        with ctx.watcher.announcing() as (connection, versions):
            if arrivals.arrive(connection, match.id, seat, due_if_they_come(match, begins)):
                versions |= wakeups.nudge(connection, match.id, match.players, now)


def now_in(ctx: Context, match: Match) -> str:
    """The time for a game's next event.

    Under a clock that has fallen behind the log, it is when the clock fell. The last event's time
    would do for the log, but would cut the next turn short.
    """
    now, last = ctx.now(), match.events[-1].at if match.events else ""
    pulse = ctx.once(heartbeat.Heartbeat)
    if pulse.has_turned_back(now):
        pulse.beat()  # Or a worker that has not believed the leap would find this turn overdue.
    if last > now and seconds_between(now, last) > uptime.WRONG_CLOCK_SECONDS:
        return pulse.fell_from or now
    return now
