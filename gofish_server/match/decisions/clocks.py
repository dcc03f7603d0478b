"""Deadlines, gifts of time, holidays, idle seats and stale lobbies. A clock stands still in every pause."""

from collections.abc import Container, Iterable
from dataclasses import replace

from ...support.phrases import spoken_span
from ...support.problems import WrongState
from ...support.times import (
    DOUBT_SECONDS,
    MAX_TURN_SECONDS,
    Span,
    merged,
    seconds_between,
    seconds_outside,
    shift,
)
from ..commands import Claim, Declared, ExpireLobby, Facts, GiveTime, RunClock
from ..events import Cancelled, Cut, Extended, Forfeited, Holiday, Joined, Left, TimedOut
from ..fold import record
from ..phases import require_place
from ..state import Match
from ..transitions import not_an_opponent, require_claimable
from .play import require_current

# After an outage a player has at least this long, or a whole turn if that is shorter.
_GRACE_SECONDS = 10 * 60
MOST_GIFTS_A_TURN = 20
MOST_GIFTS_A_GAME = 200


def run_clock(match: Match, command: RunClock, facts: Facts) -> None:
    if facts.held_since or (command.routine and facts.in_doubt):
        return
    _give_back(match, facts)
    log_holidays(match, facts)
    # Only deadlines up to the last beat count: a later one may fall in an outage not yet noticed.
    if match.turn is not None and (due := _due(match, facts)) and due <= facts.alive_at:
        record(match, max(facts.now, facts.alive_at), TimedOut(match.turn))


def after_pauses(
    deadline: str, since: str, turn_seconds: int, pauses: Iterable[Span], long_ends: Container[str]
) -> tuple[str, str | None]:
    """The deadline of a clock that has run `since`, and the end of the last pause that moved it."""
    until = None
    for began, ended in pauses:
        lost = seconds_between(max(began, since), ended)
        just_back = began <= since and lost < 1  # The turn began as the server came back.
        if began < deadline and not just_back:
            grace = min(turn_seconds, _GRACE_SECONDS)
            if ended in long_ends and lost > DOUBT_SECONDS:
                grace = DOUBT_SECONDS  # No turn ends while it may yet prove to be a wrong clock.
            deadline, until = max(shift(deadline, lost), shift(ended, grace)), ended
    return deadline, until


def log_holidays(match: Match, facts: Facts) -> None:
    """Bring the log into step with who is away."""
    if facts.away is None or match.status != "active" or not match.terms.holidays:
        return
    now = max(facts.now, match.events[-1].at)
    for seat in match.seats_in:
        if facts.held_since and match.deadline and seat == match.turn:
            continue  # Until the pause is given back, or the holiday might seem to come too late.
        logged, holiday = match.away_until(seat), facts.away.get(match.seats[seat].player or "")
        if holiday and now < holiday.ended_at != logged:
            # From when it began, even if this game hears of it late.
            record(match, holiday.began_at, Holiday(seat, holiday.ended_at))
        elif not holiday and logged > now:
            record(match, now, Holiday(seat, None))


def give_time(match: Match, command: GiveTime, facts: Facts) -> None:
    seat, now = match.own_seat(command.player), facts.now
    gifts = [
        e for e in match.events_of(Extended) if e.data.cause == "player" and not e.data.carried
    ]
    if any(gift.seq > command.seq and gift.data.by == seat for gift in gifts):
        return
    since = require_current(match, command.seq) if match.deadline else 0
    seconds = command.seconds or match.terms.turn_seconds or 0
    if not facts.held_since:
        _give_back(match, facts)  # Or it would later be added to a gift that counts from now.
    reached = facts.held_since or now  # A pause that is still on will be added when it ends.
    due = max(_due(match, facts) or now, reached)
    if facts.clock_waits:
        due = max(match.deadline or now, due_if_they_come(match, reached))
    deadline = shift(due, seconds)
    record(match, now, Extended(deadline, "player", seat))
    if seat in match.forfeits:
        raise not_an_opponent()
    if len(gifts) >= MOST_GIFTS_A_GAME:
        raise WrongState("too_much_time", "No more time can be given in this game.")
    if (
        sum(gift.seq > since for gift in gifts) >= MOST_GIFTS_A_TURN
        or seconds_between(max(now, match.away_until(match.turn or 0)), deadline)
        > 2 * MAX_TURN_SECONDS
    ):
        raise WrongState("too_much_time", "This turn can't be made any longer for now.")


def claim(match: Match, command: Claim, facts: Facts) -> None:
    by, allowed = match.own_seat(command.player), command.allowed_seconds
    if command.seat in match.forfeits:
        return
    require_place(match, Forfeited)
    require_claimable(match, command.seat, by)
    if by in match.forfeits:
        raise WrongState("not_an_opponent", "You have left this game, so you can't claim a seat.")
    if facts.held_since:
        raise WrongState("league_paused", "The league is paused, so nobody is late.")
    log_holidays(match, facts)
    pauses = merged([*_outages(facts), *match.holidays.get(command.seat, ())])
    idle = seconds_outside(pauses, match.clock_from, facts.alive_at)
    if (wait := allowed - idle) > 0:
        wait += seconds_between(facts.now, max(facts.now, match.away_until(command.seat)))
        raise WrongState("too_soon", f"They have about {spoken_span(wait)} more to come back.")
    record(match, max(facts.now, facts.alive_at), Forfeited(command.seat, "idle", by, allowed))


def expire_lobby(match: Match, command: ExpireLobby, facts: Facts) -> None:
    """A guest who sits down keeps a lobby open, but only so long if its host stays away."""
    if match.status != "lobby" or facts.held_since:
        return
    acts = [
        (e.data.player if isinstance(e.data, Joined | Cut | Left) else None, e.at)
        for e in match.events
    ]
    by_host = max(at for who, at in acts if who in (None, match.host))
    by_seated = max(at for who, at in acts if who in (None, *match.players))
    if any(
        seconds_outside(_outages(facts), since, facts.alive_at) >= times * command.allowed_seconds
        for since, times in ((by_seated, 1), (by_host, 2))
    ):
        close_lobby(match, facts)


def close_lobby(match: Match, facts: Facts) -> None:
    if match.status == "lobby":
        record(match, facts.now, Cancelled(None, "expired"))


def _due(match: Match, facts: Facts) -> str | None:
    return match.deadline and max(match.deadline, facts.first_turn_due)


def due_if_they_come(match: Match, at: str) -> str:
    """The deadline of a turn that has waited for its player until `at`."""
    return shift(max(at, match.away_until(match.turn or 0)), match.terms.turn_seconds or 0)


def _less_the_wait(match: Match, facts: Facts, due: str, moved_to: str) -> str:
    """The deadline to log. With the wait in it, the turn would stay that long after its player came."""
    if not (facts.clock_waits and match.deadline and match.last_move):
        return moved_to
    has_gift = any(e.data.cause == "player" for e in match.events_of(Extended, match.last_move.seq))
    lost = seconds_between(due, moved_to) if has_gift else 0.001  # A logged deadline has to move.
    return min(moved_to, max(shift(match.deadline, lost), due_if_they_come(match, facts.now)))


def _give_back(match: Match, facts: Facts) -> None:
    declared = [_net(match, facts, each) if each.paused else each for each in facts.declared]
    # In order of time, since each counts only if it began before the deadline as it then stood.
    for hold in (each for each in declared if each.paused):
        _give_back_pauses(match, facts, [p for p in facts.pauses if p[0] < hold.span.began_at])
        _give_back_declared(match, facts, hold)
    _give_back_pauses(match, facts, facts.pauses)
    for outage in sorted(declared, key=lambda each: each.span):
        _give_back_declared(match, facts, outage)


def _net(match: Match, facts: Facts, hold: Declared) -> Declared:
    """What else had stopped the clock is not given back twice. Later outages are not given back at all."""
    earlier = [each for each in facts.pauses if each.began_at < hold.span.began_at]
    stops = merged([*earlier, *match.holidays.get(match.turn or 0, ())])
    return replace(hold, lost=seconds_outside(stops, *hold.span))


def _give_back_pauses(match: Match, facts: Facts, pauses: Iterable[Span]) -> None:
    if due := _due(match, facts):
        since, seconds = match.clock_from, match.terms.turn_seconds or 0
        deadline, until = after_pauses(due, since, seconds, pauses, facts.long_outage_ends)
        if until:
            deadline = _less_the_wait(match, facts, due, deadline)
            record(match, max(facts.now, until), Extended(deadline, "downtime", until=until))


def _give_back_declared(match: Match, facts: Facts, outage: Declared) -> None:
    deadline, turn = _due(match, facts), match.last_move
    if not (deadline and turn and outage.lost >= 1 and outage.span.began_at < deadline):
        return
    if all(event.data.declared != outage.id for event in match.events_of(Extended, turn.seq)):
        # A log's downtime only moves forward, and this may be from before the last.
        until = max(outage.span.ended_at, shift(match.clock_from, 0.001))
        later = _less_the_wait(match, facts, deadline, shift(deadline, outage.lost))
        gift = Extended(later, "downtime", until=until, declared=outage.id, paused=outage.paused)
        record(match, max(facts.now, until), gift)


def _outages(facts: Facts) -> list[Span]:
    return merged([*facts.pauses, *(outage.span for outage in facts.declared)])
