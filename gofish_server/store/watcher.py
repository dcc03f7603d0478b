"""Waking those who wait for a game's next event. A waiter holds no database connection."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, select

from .database import Database, Unavailable
from .signals import NotifySignals, TableSignals, Topics
from .tables import game_states, tokens

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 5
_IDS_PER_QUERY = 500
_IDS = bindparam("ids", expanding=True)  # type: ignore[var-annotated]
_HEADS = select(game_states.c.game_id, game_states.c.seq).where(game_states.c.game_id.in_(_IDS))
_LIVE_TOKENS = select(tokens.c.id).where(tokens.c.id.in_(_IDS))


class Waiter:
    """Its owner keeps `seq` at the last event seen. `ended` is set on revocation or shutdown."""

    __slots__ = ("_woken", "ended", "seq")

    def __init__(self) -> None:
        self.seq = 0
        self.ended = False
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def end(self) -> None:
        self.ended = True
        self.wake()

    def wait(self, seconds: float) -> bool:
        """Whether it was woken since the last call. Read the log afterwards, and nothing is missed."""
        if woken := self._woken.wait(seconds):
            self._woken.clear()
        return woken


class Watcher:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._signals = TableSignals(db) if db.is_sqlite else NotifySignals(db)
        self._lock = threading.Lock()
        self._by_game: dict[str, set[Waiter]] = {}
        self._by_token: dict[str, set[Waiter]] = {}
        self._listening = False
        self.closed = False

    @contextmanager
    def announcing(self, topics: Topics) -> Iterator[Connection]:
        """A write transaction that, once committed, wakes the topics' waiters in every process."""
        with self._db.write() as connection:
            yield connection
            self._signals.before_commit(connection, topics)
        self._deliver(topics)
        self._signals.after_commit(topics)

    @contextmanager
    def waiting(self, game_id: str, token_id: str | None) -> Iterator[Waiter]:
        waiter = Waiter()
        places = [(self._by_game, game_id)] + ([(self._by_token, token_id)] if token_id else [])
        with self._lock:
            waiter.ended = self.closed
            for index, topic in places:
                index.setdefault(topic, set()).add(waiter)
            if not self._listening:
                self._listening = True
                threading.Thread(target=self._listen, name="watcher", daemon=True).start()
        try:
            yield waiter
        finally:
            with self._lock:
                for index, topic in places:
                    index[topic].discard(waiter)
                    if not index[topic]:
                        del index[topic]

    def close(self) -> None:
        """End every wait, now and from now on."""
        with self._lock:
            self.closed = True
            for waiters in self._by_game.values():
                for waiter in waiters:
                    waiter.end()

    def _deliver(self, topics: Topics) -> None:
        with self._lock:
            for topic, version in topics.items():
                for waiter in self._by_game.get(topic, ()):
                    if waiter.seq < version:
                        waiter.wake()
                for waiter in self._by_token.get(topic, ()):
                    waiter.end()

    def _listen(self) -> None:
        while not self.closed:
            next_sweep = 0.0
            try:
                for topics in self._signals.listen():
                    if self.closed:
                        return
                    self._deliver(topics)
                    if time.monotonic() >= next_sweep:
                        began = time.monotonic()
                        self._sweep()
                        # With thousands waiting, sweeps space out to a fiftieth of the time.
                        next_sweep = began + max(_SWEEP_SECONDS, 50 * (time.monotonic() - began))
            except Exception as error:
                log.warning(
                    "lost the signals: %s", error, exc_info=not isinstance(error, Unavailable)
                )
                time.sleep(0.5)

    def _sweep(self) -> None:
        """Ask the tables themselves, since a crash or a lost connection can drop a signal."""
        for games in _chunks(list(self._by_game)):
            with self._db.read() as connection:
                heads = connection.execute(_HEADS, {"ids": games}).all()
            self._deliver({game_id: seq for game_id, seq in heads})  # noqa: C416
        for token_ids in _chunks(list(self._by_token)):
            with self._db.read() as connection:
                live = set(connection.scalars(_LIVE_TOKENS, {"ids": token_ids}))
            self._deliver({token_id: 0 for token_id in token_ids if token_id not in live})


def _chunks(ids: list[str]) -> Iterator[list[str]]:
    for start in range(0, len(ids), _IDS_PER_QUERY):
        yield ids[start : start + _IDS_PER_QUERY]
        time.sleep(0.001)  # Let requests in.
