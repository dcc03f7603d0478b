"""Counts that every worker of every node shares: one row for each, until its window ends."""

import hmac
import threading
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, delete, func, select

from ..eventstore.bulk import dialect_insert
from ..eventstore.database import Database, Unavailable
from ..eventstore.engines import PATIENCE_SECONDS
from ..eventstore.tables import rate_counts
from ..proof.receipts import Signer
from ..support.times import seconds_between, shift

WINDOW_SECONDS = 3600
_MOST_ROWS = 100_000
_MOST_DELETED = 1000
_CLOCKS_DIFFER_SECONDS = 60

_row = rate_counts.c


class Allowance(NamedTuple):
    rate: str
    who: str
    most: int
    # Whether a flood of other callers may leave it sharing one count with them.
    may_share: bool = True


class UsedUp(Exception):
    def __init__(self, seconds_left: float) -> None:
        self.seconds_left = seconds_left


class SharedCounts:
    def __init__(self, db: Database, now: Callable[[], str], signer: Callable[[], Signer]) -> None:
        self.db, self._now, self._signer = db, now, signer
        self._writing = threading.Lock()
        self._crowded = False

    def take_alone(self, allowance: Allowance, times: int) -> None:
        """In a transaction of its own, or else raise `UsedUp`.

        A refusal only reads, and a worker has one such transaction at a time, so a flood is no
        more in the way of asks than one caller.
        """
        self._require_some_left(allowance)
        if not self._writing.acquire(timeout=PATIENCE_SECONDS):
            raise Unavailable("too many attempts are waiting to be counted")
        try:
            self._require_some_left(allowance)
            with self.db.write() as connection:
                self.take(connection, allowance, times)
        finally:
            self._writing.release()

    def take(self, connection: Connection, allowance: Allowance, times: int) -> None:
        """In the caller's transaction."""
        now, key = self._now(), self._checked_key(connection, allowance)
        over, ends_at = _is_over(now), shift(now, WINDOW_SECONDS)
        first = dialect_insert(connection, rate_counts).values(key=key, used=times, ends_at=ends_at)
        one_more = first.on_conflict_do_update(
            index_elements=[_row.key],
            set_={
                "used": case((over, times), else_=_row.used + times),
                "ends_at": case((over, ends_at), else_=_row.ends_at),
            },
        )
        used, ends_at = connection.execute(one_more.returning(_row.used, _row.ends_at)).one()
        if used > allowance.most:
            raise UsedUp(seconds_between(now, ends_at))

    def tidy(self) -> None:
        """Forget the windows that have ended, and see whether there is room for more."""
        over = _is_over(self._now())
        with self.db.read() as connection:
            counts = select(func.count(), func.count().filter(over)).select_from(rate_counts)
            rows, ended = connection.execute(counts).one()
        self._crowded = rows - ended >= _MOST_ROWS
        some = select(_row.key).where(over).limit(_MOST_DELETED).with_for_update(skip_locked=True)
        for _ in range(0, ended, _MOST_DELETED):
            with self._writing, self.db.write() as connection:
                connection.execute(delete(rate_counts).where(_row.key.in_(some)))

    def _require_some_left(self, allowance: Allowance) -> None:
        with self.db.read() as connection:
            self._checked_key(connection, allowance)

    def _checked_key(self, connection: Connection, allowance: Allowance) -> str:
        rate, who, most, may_share = allowance
        now, key = self._now(), hmac.digest(self._secret, f"{rate} {who}".encode(), "sha256").hex()
        query = select(_row.used, _row.ends_at).where(_row.key == key, ~_is_over(now))
        found = connection.execute(query).first()
        if found is None and self._crowded and may_share:
            # A flood of addresses shares one count. Forgetting others would hand them a fresh start.
            return self._checked_key(connection, allowance._replace(who="", may_share=False))
        if found and found.used >= most:
            raise UsedUp(seconds_between(now, found.ends_at))
        return key

    @cached_property
    def _secret(self) -> bytes:
        """The same on every node, and not in the database: addresses are few enough to try them all."""
        return bytes.fromhex(self._signer().sign("gofish-rate-counts/1"))


def _is_over(now: str) -> ColumnElement[bool]:
    """Or it began under a clock that was far ahead."""
    latest = shift(now, WINDOW_SECONDS + _CLOCKS_DIFFER_SECONDS)
    return (_row.ends_at <= now) | (_row.ends_at > latest)
