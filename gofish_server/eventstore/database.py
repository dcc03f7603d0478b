"""Connections and transactions."""

import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import (
    BIGINT,
    INTEGER,
    TEXT,
    BigInteger,
    Connection,
    Dialect,
    Double,
    Integer,
    Select,
    Text,
    exc,
)
from sqlalchemy.pool import PoolProxiedConnection
from sqlalchemy.types import TypeEngine

from ..support.runtime import Runtime, Stalled
from . import standby
from .engines import (
    PATIENCE_SECONDS,
    POOL_SIZE,
    begin_postgres_write,
    parse_url,
    postgres_engine,
    sqlite_engine,
)
from .sharing import Found, SharedLookup

# A Postgres that has frozen, or a network that drops packets, gives no error by itself.
_STALLED_SECONDS = 5
# SQLite's own wait blocks the event loop, and backs off to a try in 100 ms.
_LOCK_POLL_SECONDS = 0.001
# JSON, whose length the planner can't see, keeps one plan for every call. OFFSET keeps it by index.
_FOR_EACH_KEY = (
    "SELECT wanted.key, found.* FROM json_array_elements_text(%(keys)s::json) AS wanted (key), "
    "LATERAL ({} OFFSET 0) AS found"
)


Query = Select[*tuple[Any, ...]]
# Runs a query with these parameters, and returns its rows as tuples.
Fetch = Callable[[Query, Mapping[str, object]], Sequence[Any]]


class Unavailable(Exception):
    """The database is away, locked or full. A write may or may not have been committed."""


class Database:
    def __init__(self, url: str, runtime: Runtime | None = None) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.runtime = runtime or Runtime()
        self._write_lock = threading.Lock()
        if self.is_sqlite:
            # A reader's wait would block the event loop, and under WAL it hardly ever has one.
            self._readers = sqlite_engine(self.url, wait_seconds=0.25)
            self._writers = sqlite_engine(self.url, wait_seconds=PATIENCE_SECONDS)
        else:
            self._readers = self._writers = postgres_engine(self.url)
        self._driver_error: type[Exception] = self._readers.dialect.loaded_dbapi.Error
        # Borrowed from the pool for `fetch`, since a trip there costs as much as its query.
        self._at_hand: list[PoolProxiedConnection] = []
        self._lookups: dict[Query, SharedLookup] = {}
        self._listeners: set[Any] = set()

    @property
    def name(self) -> str:
        """Where the database is, with no password or option."""
        url = self.url
        if self.is_sqlite:
            return str(url.database)
        host = url.host or url.query.get("host", "localhost")
        return f"{host}:{url.port or url.query.get('port', 5432)}/{url.database or ''}"

    @property
    def file(self) -> Path:
        return Path(str(self.url.database))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement sees all that was committed before it."""
        with self._reporting_faults(), self._readers.connect() as connection:
            yield connection

    def fetch(self, query: Query, parameters: Mapping[str, object]) -> Sequence[Any]:
        """For queries that run all the time, like an ask's two: the driver itself runs them.

        That is only where SQLAlchemy would convert no value. After a fault, such as a connection
        from before Postgres restarted, the query goes the usual way.
        """
        if (sql := _plain_sql(query, self._readers.dialect)) is not None:
            rows = self._try_directly(sql, parameters)
            if rows is not None:
                return rows
        with self.read() as connection:
            return fetch_on(connection)(query, parameters)

    def fetch_shared(self, query: Query, parameters: Mapping[str, object]) -> Sequence[Any]:
        """`fetch` by one id. Callers who come together share a round trip to Postgres.

        On SQLite their queries run back to back, which the processor's caches reward.
        """
        (key,) = parameters.values()
        # An odd key must not be able to fail the others' query.
        if not (isinstance(key, str) and key.isascii() and key.isalnum()):
            return self.fetch(query, parameters)
        if query not in self._lookups:
            self._lookups[query] = SharedLookup(partial(self._fetch_each, query, *parameters))
        if (rows := self._lookups[query].rows(key)) is None:
            raise Unavailable("a shared query failed")
        return rows

    def let_others_catch_up(self, seconds: float) -> None:
        """Wait, for no longer than this, while other requests are working or looking something up."""
        with suppress(Stalled), self.runtime.time_limit(seconds):
            give_up = time.monotonic() + seconds
            self.runtime.wait_until_idle()
            lookups = list(self._lookups.values())
            while time.monotonic() < give_up and any(each.wait_if_busy() for each in lookups):
                self.runtime.wait_until_idle()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment."""
        with self.read() as connection:
            level = "" if self.is_sqlite else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
            connection.exec_driver_sql("BEGIN" + level)
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, durably committed when the block ends, or rolled back if it raises."""
        with self._reporting_faults(), self._one_writer(), self._writers.connect() as connection:
            if self.is_sqlite:
                driver: Any = connection.connection.driver_connection
                _begin_sqlite_write(driver)
                yield connection
                self.runtime.offload(partial(driver.execute, "COMMIT"))
            else:
                connection.exec_driver_sql(begin_postgres_write(connection))
                yield connection
                with standby.warnings_on(connection) as warnings:
                    connection.exec_driver_sql("COMMIT")
                if warnings:
                    raise Unavailable(warnings[0])

    @contextmanager
    def listener(self) -> Iterator[Any]:
        """A psycopg connection from outside the pool, for LISTEN."""
        with self._reporting_faults():
            connection = self._readers.connect()
        driver: Any = connection.connection.driver_connection
        connection.detach()
        self._listeners.add(driver)
        try:
            yield driver
        except self._driver_error as error:
            raise Unavailable(str(error).partition("\n")[0]) from error
        finally:
            self._listeners.discard(driver)
            connection.invalidate()

    def close(self) -> None:
        while self._at_hand:
            self._at_hand.pop().close()
        self._readers.dispose()
        self._writers.dispose()

    def _fetch_each(self, query: Query, name: str, keys: Collection[str]) -> Found:
        sql = _plain_sql(query, self._readers.dialect)
        if sql and len(keys) > 1 and not self.is_sqlite:
            wanted = {"keys": msgspec.json.encode(keys).decode()}
            rows = self._try_directly(_FOR_EACH_KEY.format(sql % {name: "wanted.key"}), wanted)
            if rows is not None:
                found: dict[str, list[Any]] = {}
                for row in rows:
                    found.setdefault(row[0], []).append(row[1:])
                return found
        return {key: self.fetch(query, {name: key}) for key in keys}

    def _try_directly(self, sql: str, parameters: Mapping[str, object]) -> Sequence[Any] | None:
        try:
            if self.is_sqlite and self._at_hand:  # Nothing here can wait.
                return self._fetch_directly(sql, parameters)
            with self._reporting_faults(), suppress(self._driver_error):
                return self._fetch_directly(sql, parameters)
        except self._driver_error:
            pass
        return None

    def _fetch_directly(self, sql: str, parameters: Mapping[str, object]) -> Sequence[Any]:
        at_hand = self._at_hand  # `_leave_server` may replace it meanwhile.
        try:
            pooled = at_hand.pop()
        except IndexError:
            pooled = self._readers.raw_connection()
        try:
            # A cursor that repeats its query keeps psycopg's converters for it.
            cursor = pooled.info.get(sql) or pooled.info.setdefault(sql, pooled.cursor())
            rows: Sequence[Any] = cursor.execute(sql, parameters).fetchall()
        except BaseException:
            pooled.invalidate()
            raise
        if len(at_hand) < POOL_SIZE // 2:
            at_hand.append(pooled)
        else:
            pooled.close()
        return rows

    def _leave_server(self) -> None:
        """A demoted server would go on answering reads. New connections find the primary."""
        stale, self._at_hand = self._at_hand, []
        self._readers.dispose()
        while stale:
            stale.pop().invalidate()
        for driver in list(self._listeners):
            with suppress(self._driver_error):
                standby.hang_up(driver)

    @contextmanager
    def _one_writer(self) -> Iterator[None]:
        """Queue this process's SQLite writers here, so that only one polls for the file's lock."""
        if not self.is_sqlite:
            yield
            return
        if not self._write_lock.acquire(timeout=PATIENCE_SECONDS):
            raise Unavailable("database is locked")
        try:
            yield
        finally:
            self._write_lock.release()

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            with nullcontext() if self.is_sqlite else self.runtime.time_limit(_STALLED_SECONDS):
                yield
        except Stalled:
            raise Unavailable("it did not answer in time") from None
        except (exc.IntegrityError, exc.DataError):
            raise
        except exc.TimeoutError:
            raise Unavailable("every connection is busy") from None
        except (exc.DBAPIError, self._driver_error) as error:
            if standby.is_demoted(error):
                self._leave_server()
            reason = str(getattr(error, "orig", error)).partition("\n")[0]
            if self.url.password:
                reason = reason.replace(self.url.password, "***")
            raise Unavailable(reason) from error


def _begin_sqlite_write(driver: sqlite3.Connection) -> None:
    """Immediate, since a deferred transaction fails at once if another process commits first."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    driver.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                driver.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > give_up:
                    raise
            time.sleep(_LOCK_POLL_SECONDS)
    finally:
        driver.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")


def fetch_on(connection: Connection) -> Fetch:
    """`Database.fetch`, inside this connection's transaction."""
    return lambda query, given: connection.execute(query, given).all()


def is_plain(kind: TypeEngine[Any]) -> bool:
    """Whether the drivers and JSON hold its values just as Python does."""
    return type(kind) in (Text, TEXT, Integer, INTEGER, BigInteger, BIGINT, Double)


@lru_cache(maxsize=256)
def _plain_sql(query: Query, dialect: Dialect) -> str | None:
    compiled = query.compile(dialect=dialect)
    binds = compiled.binds.values()
    typed = [*query.selected_columns, *binds]
    given_whole = all(bind.required and not bind.expanding for bind in binds)
    return str(compiled) if given_whole and all(is_plain(each.type) for each in typed) else None
