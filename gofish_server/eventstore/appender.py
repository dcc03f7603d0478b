"""Group commit: changes that arrive together share a transaction, and so one disk flush."""

import threading
import time
from collections.abc import Callable, Sequence
from operator import itemgetter
from queue import Empty, Full, Queue, SimpleQueue
from typing import Generic, TypeVar

from sqlalchemy import Connection, exc

from .database import Unavailable
from .watcher import Versions, Watcher

T = TypeVar("T")

_MOST_WAITING = 2000
_MOST_IN_BATCH = 100
_MOST_GATHERING_SECONDS = 0.025


class Conflict(Exception):
    """Someone else got there first: to this `seq`, this game, or what the decision rested on."""


# A stream's id, its change, and where the requester waits to hear what went wrong, or None.
_Job = tuple[str, T, "SimpleQueue[Exception | None]"]


class Appender(Generic[T]):
    """`write` stores changes in the transaction that it is given, and says whom they wake."""

    def __init__(
        self, watcher: Watcher, write: Callable[[Connection, Sequence[T]], Versions]
    ) -> None:
        self._watcher, self._write = watcher, write
        self._jobs: Queue[_Job[T] | None] = Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._run, name="appender", daemon=True)
        self._thread.start()

    def append(self, stream: str, change: T) -> None:
        """Return once the change is durable. Raises `Conflict` or `Unavailable` otherwise."""
        done: SimpleQueue[Exception | None] = SimpleQueue()
        try:
            self._jobs.put_nowait((stream, change, done))
        except Full:
            raise Unavailable("too many writes are waiting") from None
        if error := done.get():
            raise error

    def rehearse(self, connection: Connection, change: T) -> None:
        """Write a change and take it back. Raises whatever would stop it, other than a lost race."""
        connection.exec_driver_sql("SAVEPOINT rehearsal")
        try:
            self._write(connection, [change])
        except Conflict:
            pass
        except exc.IntegrityError as error:
            if not _is_duplicate(error):
                raise
        connection.exec_driver_sql("ROLLBACK TO rehearsal")

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        batch: list[_Job[T]] = []
        while job := self._jobs.get():
            time.sleep(0)
            # A commit costs as much as several asks, so a busy worker makes fewer. A lone ask doesn't wait.
            if len(batch) > 1 or not self._jobs.empty():
                self._watcher.db.let_others_catch_up(_MOST_GATHERING_SECONDS)
            batch = [job, *self._waiting(_MOST_IN_BATCH)]
            # One order of locking keeps two processes' batches from deadlocking.
            self._commit(sorted(batch, key=itemgetter(0)))

    def _waiting(self, most: int) -> list[_Job[T]]:
        jobs: list[_Job[T]] = []
        try:
            while len(jobs) < most:
                if (job := self._jobs.get_nowait()) is None:
                    self._jobs.put(None)
                    break
                jobs.append(job)
        except Empty:
            pass
        return jobs

    def _commit(self, batch: list[_Job[T]]) -> None:
        try:
            with self._watcher.announcing() as (connection, versions):
                versions |= self._write(connection, [change for _, change, _ in batch])
        except Unavailable as error:
            # Those in the queue have waited as long; they need not each time out in turn.
            for _, _, done in batch + self._waiting(_MOST_WAITING):
                done.put(Unavailable(*error.args))
        except Exception as error:
            if len(batch) == 1:
                batch[0][2].put(Conflict() if _is_duplicate(error) else error)
            else:
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
        else:
            for _, _, done in batch:
                done.put(None)


def _is_duplicate(error: Exception) -> bool:
    """A trigger's or a foreign key's refusal is an IntegrityError too, but is no lost race."""
    return isinstance(error, exc.IntegrityError) and (
        getattr(error.orig, "sqlstate", None) == "23505"
        or str(error.orig).startswith(("UNIQUE constraint failed", "duplicate row"))
    )
