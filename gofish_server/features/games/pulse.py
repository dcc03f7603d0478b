"""The heartbeat. A beat proves that an ask could be stored, so a gap between beats is an outage."""

import threading
from typing import NamedTuple

from ...core.commits import Change
from ...core.context import Context
from ...match.commands import Create, Facts
from ...match.decisions import decide
from ...match.state import Match
from ...store.database import Unavailable, fetch_on
from ...store.engines import PATIENCE_SECONDS
from ...store.log import GameRow
from ...times import seconds_between
from ..accounts.storage import by_token
from .storage import heads, uptime

_FRESH_SECONDS = 0.5
_TRIAL_ID = "-"  # No real game or token can have it.


class _Refused(NamedTuple):
    since: str
    change: Change


def beat(ctx: Context) -> str:
    """The latest moment at which an ask is known to have been possible. Raises `Unavailable`."""
    return ctx.once(Pulse).beat()


class Pulse:
    def __init__(self, ctx: Context) -> None:
        self._db, self._now, self._rehearse = ctx.db, ctx.now, ctx.appender.rehearse
        self._beating = threading.Lock()
        self._refused: _Refused | None = None

    def note_refusal(self, change: Change) -> None:
        """A nearly full disk may take a small write. So no beat counts until it would take this one."""
        self._refused = _Refused(self._refused.since if self._refused else change.now, change)

    def beat(self) -> str:
        if not self._beating.acquire(timeout=PATIENCE_SECONDS):
            raise Unavailable("the heartbeat is held up")
        try:
            return self._recent_beat() or self._new_beat()
        finally:
            self._beating.release()

    def _recent_beat(self) -> str | None:
        with self._db.read() as connection:
            last, now = uptime.last_beat(connection), self._now()
        fresh = last and -uptime.WRONG_CLOCK_SECONDS < seconds_between(last, now) < _FRESH_SECONDS
        return min(last, now) if fresh and not self._refused else None

    def _new_beat(self) -> str:
        refused = self._refused
        with self._db.write() as connection:
            last = uptime.last_beat(connection, hold=True)
            by_token(fetch_on(connection), _TRIAL_ID)
            heads.head(fetch_on(connection), _TRIAL_ID)
            self._rehearse(connection, _trial_game(self._now()))
            if refused:
                self._rehearse(connection, refused.change)
            now = self._now()
            uptime.beat(connection, last, now, refused.since if refused else None)
        if self._refused is refused:
            self._refused = None
        return now


def _trial_game(now: str) -> Change:
    row = GameRow(_TRIAL_ID, "", "", "", "private")
    empty = Match(row.id, row.secret)
    return Change(row, empty, decide(empty, Create(_TRIAL_ID, seats=2), Facts(now)), now)
