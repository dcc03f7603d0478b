"""The heartbeat. A beat proves that an ask could be stored, so a gap between beats is an outage."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection

from ..accounts.storage import by_token
from ..core.commits import Change
from ..core.context import Context
from ..eventstore.database import Unavailable, fetch_on
from ..eventstore.engines import PATIENCE_SECONDS
from ..eventstore.log import GameRow
from ..match.commands import Create, Facts
from ..match.decisions import decide
from ..match.state import Match
from ..support.times import Span, seconds_between, shift
from . import heads, rests, uptime

_FRESH_SECONDS = 0.5
# Any node that can serve beats within this long.
_OTHERS_SECONDS = 2
# A resting one answers a call within this long.
_ANSWER_SECONDS = 2.5
# This close to a deadline every beat is written; and this close, no job slows down.
_FINE_SECONDS, _ALERT_SECONDS = 3, 120
_TRIAL_ID = "-"  # No real game or token can have it.


class _Refused(NamedTuple):
    since: str
    change: Change | None


def beat(ctx: Context) -> str:
    """The latest moment at which an ask is known to have been possible. Raises `Unavailable`."""
    return shift(ctx.once(Heartbeat).beat(), -ctx.db.runtime.report_seconds)


def survey(ctx: Context) -> tuple[str, uptime.Downtime]:
    """A `beat`, and the downtime that games are still owed."""
    alive_at, heartbeat = beat(ctx), ctx.once(Heartbeat)
    with ctx.db.read() as connection:
        heartbeat.owed = owed = uptime.unrepaid(connection, ctx.now())
    return alive_at, owed


def trusted_time(ctx: Context) -> str:
    """A `beat`, but held back while the clock may be ahead. What can't be undone goes by this."""
    alive_at, owed = survey(ctx)
    return min([alive_at, *(outage.began_at for outage in owed.in_doubt(alive_at))])


class Heartbeat:
    def __init__(self, ctx: Context) -> None:
        self._db, self._now, self._rehearse = ctx.db, ctx.now, ctx.appender.rehearse
        self._tables = ctx.wiring.inline_tables
        self._lull = ctx.lull
        # From a beat to the last look, with no gap.
        self._watched: Span | None = None
        self._beating = threading.Lock()
        self._refused: _Refused | None = None
        self._checked_at = self._now()
        # After a start or a failed beat, until it is known whether any other node served meanwhile.
        self._was_away = True
        self._found_on_return: str | None = None
        self._asks_since: list[str] = []
        self.fell_from: str | None = None

    @cached_property
    def owed(self) -> uptime.Downtime:
        """As last read, so that a view needs no query for it."""
        with self._db.read() as connection:
            return uptime.unrepaid(connection, self._now())

    @contextmanager
    def taking_ask(self) -> Iterator[None]:
        self._asks_since.append(since := self._now())
        try:
            yield
        finally:
            self._asks_since.remove(since)

    @property
    def has_more_to_report(self) -> bool:
        return bool(self._asks_since or self._refused)

    def reported_to(self) -> str:
        """Any ask that this process has refused, or may yet, came after this or is on record."""
        under_way, refused = [self._now(), *self._asks_since], self._refused
        return min([*under_way, refused.since] if refused else under_way)

    def note_refusal(self, change: Change | None = None) -> None:
        """A nearly full disk may take a small write. So no beat counts until it would take this one."""
        since = change.now if change else shift(self._now(), -_FRESH_SECONDS)
        if earlier := self._refused:
            since, change = min(since, earlier.since), change or earlier.change
        self._refused = _Refused(since, change)

    def has_turned_back(self, now: str) -> bool:
        """Since the last beat."""
        return now < self._checked_at and seconds_between(now, self._checked_at) > _FRESH_SECONDS

    def beat(self) -> str:
        if not self._beating.acquire(timeout=PATIENCE_SECONDS):
            raise Unavailable("the heartbeat is held up")
        try:
            now = self._now()
            turned_back = self.has_turned_back(now)
            is_routine = not (turned_back or self._was_away or self._refused)
            alive_at = (is_routine and self._recent_beat()) or self._new_beat(turned_back)
            self._checked_at = now
            return alive_at
        except Unavailable:
            self._was_away, self._found_on_return, self._watched = True, None, None
            raise
        finally:
            self._beating.release()

    def alive_to(self, last: rests.LastBeat) -> str:
        """The last beat, or as far past it as this process has kept watch."""
        watched = self._watched
        if last.is_resting and watched and watched.began_at <= last.at:
            return max(last.at, watched.ended_at)
        return last.at

    def _recent_beat(self) -> str | None:
        last, now = rests.read(self._db.fetch), self._now()
        if last.called_at or not last.is_resting or last.seconds_to_deadline(now) < _ALERT_SECONDS:
            self._lull.stir(changed=bool(last.called_at))
        if last.is_resting and self._rests_on(last, now):
            return self.alive_to(last)
        with self._db.read() as connection:
            self.fell_from = uptime.fell_from(connection, now)
        fresh = (
            last.at and -uptime.WRONG_CLOCK_SECONDS < seconds_between(last.at, now) < _FRESH_SECONDS
        )
        # A rest that should end needs a beat that says so.
        return min(last.at, now) if fresh and not last.is_resting else None

    def _may_rest(self, last: rests.LastBeat, now: str) -> bool:
        is_unsettled = self.fell_from or self.owed.outages
        return (
            self._lull.is_quiet
            and not is_unsettled
            and last.seconds_to_deadline(now) > _FINE_SECONDS
        )

    def _rests_on(self, last: rests.LastBeat, now: str) -> bool:
        """A rest ends half way to the next deadline, which bounds what a crash can give away."""
        longest = min(rests.LONGEST_REST_SECONDS, last.seconds_to_deadline(now))
        unwatched = seconds_between(self.alive_to(last), now)
        if not (self._may_rest(last, now) and 0 <= unwatched <= uptime.OUTAGE_SECONDS):
            return False
        if unwatched < _FRESH_SECONDS:
            return True
        if seconds_between(last.at, now) >= longest or not rests.keep_watch(self._db, self._tables):
            return False
        self._watched = Span(last.at, now)
        return True

    def _new_beat(self, turned_back: bool) -> str:
        refused = self._refused
        if refused and refused.change:
            self._report(refused.since)
        with self._db.write() as connection:
            uptime.last_beat(connection, hold=True)
            stored = rests.read(fetch_on(connection))
            self._try_an_ask(connection, refused.change if refused else None)
            # Nobody knows when a disk filled, so a refusal puts the whole rest in doubt.
            last = stored.at if refused else self.alive_to(stored)
            now, down_since = self._now(), [refused.since] if refused else []
            gap = seconds_between(last, now) if last else 0
            if last and self._was_away and self._found_on_return in (None, last):
                self._found_on_return = last
                if not refused and 0 <= gap < _OTHERS_SECONDS and not stored.is_resting:
                    return last  # A beat now would hide a short outage, if nobody else is beating.
                down_since.append(last)
            is_outage = bool(down_since) or gap > uptime.OUTAGE_SECONDS
            if is_outage and not refused and _waits_for_an_answer(connection, stored, now):
                return min(last, now)
            uptime.beat(connection, last, now, min(down_since, default=None), turned_back)
            self.fell_from = uptime.fell_from(connection, now)
            if is_outage or turned_back:
                self._lull.stir(changed=True)
            elif self._may_rest(stored, now):
                rests.begin(connection, now)
        self._was_away, self._watched = False, None
        if self._refused is refused:
            self._refused = None
        return now

    def _report(self, since: str) -> None:
        """Other nodes may have refused nothing, and would run the clocks while this one can't beat."""
        with suppress(Unavailable), self._db.write() as connection:
            uptime.last_beat(connection, hold=True)
            uptime.add_outage(connection, Span(since, self._now()))

    def _try_an_ask(self, connection: Connection, refused: Change | None) -> None:
        by_token(fetch_on(connection), _TRIAL_ID)
        heads.head(fetch_on(connection), _TRIAL_ID)
        uptime.lock_tables(connection, self._tables)
        self._rehearse(connection, _trial_game(self._now()))
        if refused:
            self._rehearse(connection, refused)


def _waits_for_an_answer(connection: Connection, last: rests.LastBeat, now: str) -> bool:
    if not last.may_be_watched(now):
        return False
    if last.called_at is None:
        rests.call(connection, now)
    return 0 <= seconds_between(last.called_at or now, now) < _ANSWER_SECONDS


def _trial_game(now: str) -> Change:
    row = GameRow(_TRIAL_ID, "", "", "", "private")
    empty = Match(row.id, row.secret)
    return Change(row, empty, decide(empty, Create(_TRIAL_ID, seats=2), Facts(now)), now)
