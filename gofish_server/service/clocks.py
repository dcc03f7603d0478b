"""Deadlines: timeouts, more time, and stale lobbies.

Every node runs these. The log's unique `seq` is what makes each happen once.
"""

import logging
from collections.abc import Iterable

from ..log.fold import record
from ..log.match import Match
from ..log.times import DAY, Span, seconds_between, seconds_outside, shift
from ..pacing import paced
from ..settings import MAX_TURN_SECONDS
from ..store import uptime
from ..store.database import Unavailable
from . import commands
from .context import Context
from .leaving import require_running
from .loading import Loaded, Visitor, own_seat
from .problems import WrongState

log = logging.getLogger(__name__)

# After an outage a player has at least this long, or a whole turn if that is shorter.
_GRACE_SECONDS = 10 * 60
MOST_GIFTS_A_TURN = 20
MOST_GIFTS_A_GAME = 200
# A longer outage may be a wrong clock. No log hears of it until the time has held for a minute.
_LIKELY_OUTAGE_SECONDS = 30 * DAY
_CONFIRM_SECONDS = 60


def fire_timeouts(ctx: Context) -> None:
    # Only deadlines up to this beat count: a later one may fall in an outage not yet noticed.
    alive_at = ctx.pulse.beat()

    def decide(match: Match, now: str) -> None:
        _give_back_pauses(ctx, match, now)
        if match.deadline is not None and match.deadline <= alive_at:
            record(match, "timed_out", max(now, alive_at), seat=match.turn)

    if not _is_doubtful(_unrepaid(ctx), alive_at):
        _for_each(ctx, uptime.overdue(ctx.db, alive_at), decide)


def repay_outages(ctx: Context) -> None:
    """Move the deadlines that are still ahead too, so that players see their true time."""
    alive_at, outages = ctx.pulse.beat(), _unrepaid(ctx)

    def decide(match: Match, now: str) -> None:
        _give_back_pauses(ctx, match, now)

    if _is_doubtful(outages, alive_at):
        return
    _for_each(ctx, uptime.timed_and_just_released(ctx.db), decide)
    if outages:
        _for_each(ctx, uptime.timed_since_before(ctx.db, outages.ended_at), decide)
        with ctx.db.write() as connection:
            uptime.mark_repaid(connection, outages.ended_at, ctx.now())


def expire_lobbies(ctx: Context) -> None:
    """A guest who sits down keeps a lobby open, but only so long if its host stays away."""
    alive_at, allowed = ctx.pulse.beat(), ctx.settings.lobby_days * DAY

    def decide(match: Match, now: str) -> None:
        if match.status != "lobby":
            return
        acts = [(event.data.get("player") or match.host, event.at) for event in match.events]
        by_host = max(at for who, at in acts if who == match.host)
        by_seated = max(at for who, at in acts if who in match.players)
        with ctx.db.read() as connection:
            pauses = uptime.pauses(connection, match.id, by_host)
        if (
            seconds_outside(pauses, by_seated, alive_at) >= allowed
            or seconds_outside(pauses, by_host, alive_at) >= 2 * allowed
        ):
            record(match, "cancelled", now, player=None, reason="expired")

    _for_each(ctx, uptime.lobbies_opened_before(ctx.db, shift(alive_at, -allowed)), decide)


def give_time(ctx: Context, game_id: str, player: str, seq: int, seconds: int | None) -> Loaded:
    """As in an ask, `seq` is the last event that the giver saw, and makes a retry recognisable."""

    def decide(match: Match, now: str) -> None:
        seat = own_seat(match, player)
        gifts = [
            e for e in match.events if e.data.get("cause") == "player" and "carried" not in e.data
        ]
        if any(gift.seq > seq and gift.data["by"] == seat for gift in gifts):
            return
        require_running(match)
        if match.deadline is None or match.last_move is None:
            raise WrongState("game_is_untimed", "This game has no clock.")
        if not match.last_move.seq <= seq <= match.seq:
            raise WrongState("stale_seq", f"The game is at seq {match.seq}.", seq=match.seq)
        if seat == match.turn or seat in match.forfeits:
            raise WrongState("not_an_opponent", "Only an opponent can give a player more time.")
        if len(gifts) >= MOST_GIFTS_A_GAME:
            raise WrongState("too_much_time", "No more time can be given in this game.")
        deadline = shift(max(match.deadline, now), seconds or match.terms.turn_seconds or 0)
        if (
            sum(gift.seq > match.last_move.seq for gift in gifts) >= MOST_GIFTS_A_TURN
            or seconds_between(now, deadline) > 2 * MAX_TURN_SECONDS
        ):
            raise WrongState("too_much_time", "This turn can't be made any longer for now.")
        record(match, "extended", now, deadline=deadline, cause="player", by=seat)

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def _unrepaid(ctx: Context) -> Span | None:
    with ctx.db.read() as connection:
        return uptime.unrepaid(connection, ctx.now())


def _is_doubtful(outages: Span | None, now: str) -> bool:
    return bool(
        outages
        and seconds_between(*outages) > _LIKELY_OUTAGE_SECONDS
        and seconds_between(outages.ended_at, now) < _CONFIRM_SECONDS
    )


def _give_back_pauses(ctx: Context, match: Match, now: str) -> None:
    deadline, until = match.deadline, None
    if deadline is None:
        return
    with ctx.db.read() as connection:
        pauses = uptime.pauses(connection, match.id, match.clock_from)
    grace = min(match.terms.turn_seconds or 0, _GRACE_SECONDS)
    for began, ended in pauses:
        lost = seconds_between(began, ended)
        just_back = (
            began == match.clock_from and lost < 1
        )  # The turn began as the server came back.
        if began < deadline and not just_back:
            deadline, until = max(shift(deadline, lost), shift(ended, grace)), ended
    if until:
        record(match, "extended", max(now, until), deadline=deadline, cause="downtime", until=until)


def _for_each(ctx: Context, game_ids: Iterable[str], decide: commands.Decide[None]) -> None:
    """One game's trouble must not stop the others' clocks."""
    for game_id in paced(game_ids):
        try:
            commands.run(ctx, game_id, None, decide)
        except Unavailable:
            raise
        except Exception:
            log.exception("the clock is stuck", extra={"fields": {"game": game_id}})
