"""How a process hears that another has changed something.

A signal is a topic's key and its new version, such as a game and its `seq`. Signals only speed
things up: the watcher's sweep finds whatever they miss.
"""

import logging
import threading
import time
from collections.abc import Iterator, Mapping
from textwrap import wrap

from sqlalchemy import Connection, bindparam, delete, func, select

from .database import Database, Unavailable
from .tables import signals

log = logging.getLogger(__name__)

Versions = Mapping[str, int]

_POLL_SECONDS = 0.03
_ROWS_KEPT = 1000
_MOST_IN_NOTIFY = 7000  # A payload holds 8,000 bytes.
_INSERT = "INSERT INTO signals (topics) VALUES (:topics)"


def _encode(versions: Versions) -> list[str]:
    return [f"{topic}:{version}" for topic, version in versions.items()]


def _decode(text: str) -> Versions:
    pairs = (item.rpartition(":") for item in text.split())
    return {topic: int(version) for topic, _, version in pairs if version.isdecimal()}


class TableSignals:
    """For SQLite. It has one writer at a time, so rows appear in the order of their ids."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def before_commit(self, connection: Connection, versions: Versions) -> None:
        newest = connection.exec_driver_sql(
            _INSERT, {"topics": " ".join(_encode(versions))}
        ).lastrowid
        if newest % _ROWS_KEPT == 0:
            connection.execute(delete(signals).where(signals.c.id < newest - _ROWS_KEPT))

    def after_commit(self, versions: Versions) -> None:
        """The row has gone with the transaction."""

    def listen(self) -> Iterator[Versions]:
        """Yields once it is listening, then at least every second, maybe with nothing."""
        with self._db.read() as connection:
            last = connection.scalar(select(func.max(signals.c.id))) or 0
        yield {}
        query = select(signals).where(signals.c.id > bindparam("last")).order_by(signals.c.id)
        while True:
            time.sleep(_POLL_SECONDS)
            with self._db.read() as connection:
                rows = connection.execute(query, {"last": last}).all()
            last = rows[-1].id if rows else last
            yield _decode(" ".join(row.topics for row in rows))


class NotifySignals:
    """For Postgres. NOTIFY inside a transaction makes commits queue, so it goes after, in batches."""

    def __init__(self, db: Database, direct_url: str | None = None) -> None:
        self._db = db
        self._direct = Database(direct_url, db.runtime) if direct_url else db
        self._lock = threading.Lock()
        self._unsent: dict[str, int] = {}
        self._sending = False

    def before_commit(self, connection: Connection, versions: Versions) -> None:
        """Nothing: see the class's docstring."""

    def after_commit(self, versions: Versions) -> None:
        with self._lock:
            self._unsent.update(versions)
            if not self._sending:
                self._sending = True
                threading.Thread(target=self._send, name="notify", daemon=True).start()

    def listen(self) -> Iterator[Versions]:
        with self._direct.listener() as connection:
            connection.execute("LISTEN gofish")
            while True:
                yield {}
                for notification in connection.notifies(timeout=0.5):
                    yield _decode(notification.payload)

    def _send(self) -> None:
        while True:
            with self._lock:
                items, self._unsent = _encode(self._unsent), {}
                self._sending = bool(items)
            if not items:
                return
            try:
                with self._db.read() as connection:
                    for payload in wrap(" ".join(items), _MOST_IN_NOTIFY, break_on_hyphens=False):
                        connection.exec_driver_sql("SELECT pg_notify('gofish', %s)", (payload,))
            except Unavailable as error:
                log.warning("could not signal other nodes: %s", error)
            time.sleep(_POLL_SECONDS)
