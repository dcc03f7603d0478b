"""Deadlines: timeouts, more time, and stale lobbies.

Every node runs these. The log's unique `seq` is what makes each happen once.
"""

import logging
from collections.abc import Iterable

from ..log.fold import record
from ..log.match import Match
from ..log.times import DAY, seconds_between, shift
from ..log.transitions import timeout_forfeits
from ..settings import MAX_TURN_SECONDS
from ..store import projections, uptime
from ..store.database import Unavailable
from . import commands
from .context import Context
from .leaving import require_running
from .loading import Loaded, Visitor, own_seat
from .problems import Problem, WrongState

log = logging.getLogger(__name__)

# After an outage a player has at least this long, or a whole turn if that is shorter.
_GRACE_SECONDS = 10 * 60
_MOST_GIFTS_A_TURN = 20


def fire_timeouts(ctx: Context) -> None:
    # Only deadlines up to this beat count: a later one may fall in an outage not yet noticed.
    alive_at = ctx.now()
    uptime.beat(ctx.db, alive_at)

    def decide(match: Match, now: str) -> None:
        _give_back_downtime(ctx, match, now)
        if match.deadline is not None and match.deadline <= alive_at:
            seat = record(match, "timed_out", max(now, alive_at), seat=match.turn).data["seat"]
            if timeout_forfeits(match):
                record(match, "forfeited", now, seat=seat, cause="timeout")

    _for_each(ctx, uptime.overdue(ctx.db, alive_at), decide)


def repay_outages(ctx: Context) -> None:
    """Move the deadlines that are still ahead too, so that players see their true time."""
    uptime.beat(ctx.db, ctx.now())
    with ctx.db.read() as connection:
        until = uptime.unrepaid_until(connection)
    if until:
        games = uptime.timed_since_before(ctx.db, until)
        _for_each(ctx, games, lambda match, now: _give_back_downtime(ctx, match, now))
        with ctx.db.write() as connection:
            uptime.mark_repaid(connection, until, ctx.now())


def expire_lobbies(ctx: Context) -> None:
    cutoff = shift(ctx.now(), -ctx.settings.lobby_days * DAY)

    def decide(match: Match, now: str) -> None:
        if match.status == "lobby" and match.events[-1].at <= cutoff:
            record(match, "cancelled", now, player=None, reason="expired")

    _for_each(ctx, uptime.lobbies_unchanged_since(ctx.db, cutoff), decide)


def give_time(ctx: Context, game_id: str, player: str, seq: int, seconds: int | None) -> Loaded:
    """As in an ask, `seq` is the last event that the giver saw, and makes a retry recognisable."""

    def decide(match: Match, now: str) -> None:
        seat = own_seat(match, player)
        if any(e.type == "extended" and e.data.get("by") == seat for e in match.events[seq:]):
            return
        require_running(match)
        if match.deadline is None or match.last_move is None:
            raise WrongState("game_is_untimed", "This game has no clock.")
        if not match.last_move.seq <= seq <= match.seq:
            raise WrongState("stale_seq", f"The game is at seq {match.seq}.", seq=match.seq)
        if seat == match.turn or seat in match.forfeits:
            raise WrongState("not_an_opponent", "Only an opponent can give a player more time.")
        deadline = shift(max(match.deadline, now), seconds or match.terms.turn_seconds or 0)
        gifts = [e for e in match.events[match.last_move.seq :] if e.data.get("cause") == "player"]
        if (
            len(gifts) >= _MOST_GIFTS_A_TURN
            or seconds_between(now, deadline) > 2 * MAX_TURN_SECONDS
        ):
            raise WrongState("too_much_time", "This turn can't be made any longer for now.")
        record(match, "extended", now, deadline=deadline, cause="player", by=seat)

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def _give_back_downtime(ctx: Context, match: Match, now: str) -> None:
    deadline, since, until = match.deadline, match.clock_from, None
    if deadline is None:
        return
    with ctx.db.read() as connection:
        outages = uptime.outages_since(connection, since)
    grace = min(match.terms.turn_seconds or 0, _GRACE_SECONDS)
    for began, ended in outages:
        lost = seconds_between(max(began, since), ended)
        # Less than a second is a turn that began just as the server came back.
        if began < deadline and lost >= 1:
            deadline, until = max(shift(deadline, lost), shift(ended, grace)), ended
    if until:
        record(match, "extended", max(now, until), deadline=deadline, cause="downtime", until=until)


def _for_each(ctx: Context, game_ids: Iterable[str], decide: commands.Decide[None]) -> None:
    """One game's trouble must not stop the others' clocks."""
    for game_id in game_ids:
        try:
            commands.run(ctx, game_id, None, decide)
        except Unavailable:
            raise
        except Exception as error:
            log.exception("the clock is stuck", extra={"fields": {"game": game_id}})
            if isinstance(error, Problem) and isinstance(seq := error.extra.get("seq"), int):
                with ctx.db.write() as connection:
                    projections.mark_damage(connection, game_id, seq)
