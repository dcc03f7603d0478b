"""The heartbeat. A beat proves that an ask could be stored, so a gap between beats is an outage."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from ..engine import Rules
from ..log.deal import commitment_to
from ..log.fold import record
from ..log.match import Match
from ..log.terms import LOG_VERSION
from ..log.times import seconds_between
from ..store import games, players, uptime
from ..store.appender import Change, rehearse
from ..store.database import Database, Unavailable, fetch_on
from ..store.engines import PATIENCE_SECONDS
from ..store.games import GameRow

_FRESH_SECONDS = 0.5
_TRIAL_ID = "-"  # No real game or token can have it.


class _Refused(NamedTuple):
    since: str
    change: Change


class Pulse:
    def __init__(self, db: Database, now: Callable[[], str]) -> None:
        self._db, self._now = db, now
        self._beating = threading.Lock()
        self._refused: _Refused | None = None

    def note_refusal(self, change: Change, at: str) -> None:
        """A nearly full disk may take a small write. So no beat counts until it would take this one."""
        self._refused = _Refused(self._refused.since if self._refused else at, change)

    def beat(self) -> str:
        """The latest moment at which an ask is known to have been possible. Raises `Unavailable`."""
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
            players.by_token(fetch_on(connection), _TRIAL_ID)
            games.head(fetch_on(connection), _TRIAL_ID)
            rehearse(connection, _trial_game(self._now()))
            if refused:
                rehearse(connection, refused.change)
            now = self._now()
            uptime.beat(connection, last, now, refused.since if refused else None)
        if self._refused is refused:
            self._refused = None
        return now


def _trial_game(now: str) -> Change:
    row = GameRow(_TRIAL_ID, "", "", "", "private")
    match = Match(row.id, row.secret)
    terms = {"rules": Rules().to_json(), "turn_seconds": None, "on_timeout": "auto_ask"}
    promise = commitment_to(row.secret)
    record(
        match,
        "created",
        now,
        version=LOG_VERSION,
        host=_TRIAL_ID,
        seats=2,
        commitment=promise,
        **terms,
    )
    return Change(row, match, 0)
