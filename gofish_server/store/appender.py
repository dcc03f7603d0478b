"""Appending events. Changes that arrive together share a transaction, and so one disk flush."""

import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from queue import Empty, Full, Queue, SimpleQueue

from sqlalchemy import Connection, exc

from ..log.events import Event, Json, canonical
from ..log.match import Match
from . import outbox, projections
from .bulk import insert_rows
from .database import Unavailable
from .games import GameRow
from .tables import events, games
from .watcher import Watcher

_MOST_WAITING = 2000
_MOST_IN_BATCH = 100
_GATHER_SECONDS = 0.002
_ONLY_PLAY = {"asked", "timed_out", "extended"}


class Conflict(Exception):
    """Someone else appended at this `seq`, or created this game, first."""


@dataclass(frozen=True, slots=True)
class Change:
    """`match` with its events past `after` to be stored, and the notices that they cause and end."""

    row: GameRow
    match: Match
    after: int
    notices: Sequence[Json] = ()
    overtaken: Sequence[Json] = ()

    @property
    def events(self) -> list[Event]:
        return self.match.events[self.after :]


# A change, and where its requester waits to hear what went wrong, or None.
_Job = tuple[Change, "SimpleQueue[Exception | None]"]


class Appender:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._jobs: Queue[_Job | None] = Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._run, name="appender", daemon=True)
        self._thread.start()

    def append(self, change: Change) -> None:
        """Return once the change is durable. Raises `Conflict` or `Unavailable` otherwise."""
        done: SimpleQueue[Exception | None] = SimpleQueue()
        try:
            self._jobs.put_nowait((change, done))
        except Full:
            raise Unavailable("too many writes are waiting") from None
        if error := done.get():
            raise error

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        batch: list[_Job] = []
        while job := self._jobs.get():
            # Others get to join the batch. A lone ask on a quiet server doesn't wait for them.
            time.sleep(_GATHER_SECONDS if len(batch) > 1 else 0)
            batch = [job, *self._waiting(_MOST_IN_BATCH)]
            # One order of locking keeps two processes' batches from deadlocking.
            self._commit(sorted(batch, key=lambda job: job[0].row.id))

    def _waiting(self, most: int) -> list[_Job]:
        jobs: list[_Job] = []
        try:
            while len(jobs) < most:
                if (job := self._jobs.get_nowait()) is None:
                    self._jobs.put(None)
                    break
                jobs.append(job)
        except Empty:
            pass
        return jobs

    def _commit(self, batch: list[_Job]) -> None:
        try:
            heads = {change.row.id: change.match.seq for change, _ in batch}
            with self._watcher.announcing(heads) as connection:
                write(connection, [change for change, _ in batch])
        except Unavailable as error:
            # Those in the queue have waited as long; they need not each time out in turn.
            for _, done in batch + self._waiting(_MOST_WAITING):
                done.put(Unavailable(*error.args))
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].put(Conflict() if _is_duplicate(error) else error)
            else:
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
        else:
            for _, done in batch:
                done.put(None)


def write(connection: Connection, changes: Sequence[Change]) -> None:
    """Store changes with their projections and notices, in the caller's transaction."""
    insert_rows(connection, games, [asdict(change.row) for change in changes if change.after == 0])
    rows = [
        event._asdict() | {"game_id": change.row.id, "data": canonical(event.data)}
        for change in changes
        for event in change.events
    ]
    insert_rows(connection, events, rows)
    played = []
    for change in changes:
        if all(event.type in _ONLY_PLAY for event in change.events):
            played.append(change.match)
        else:
            projections.replace(connection, change.match, change.row.visibility)
    projections.advance(connection, played)
    outbox.drop(connection, [each for change in changes for each in change.overtaken])
    outbox.add(connection, [notice for change in changes for notice in change.notices])


def rehearse(connection: Connection, change: Change) -> None:
    """Write a change and take it back. Raises whatever would stop it, other than a lost race."""
    connection.exec_driver_sql("SAVEPOINT rehearsal")
    try:
        write(connection, [change])
    except exc.IntegrityError as error:
        if not _is_duplicate(error):
            raise
    connection.exec_driver_sql("ROLLBACK TO rehearsal")


def _is_duplicate(error: Exception) -> bool:
    """A trigger's or a foreign key's refusal is an IntegrityError too, but is no lost race."""
    return isinstance(error, exc.IntegrityError) and (
        getattr(error.orig, "sqlstate", None) == "23505"
        or str(error.orig).startswith(("UNIQUE constraint failed", "duplicate row"))
    )
