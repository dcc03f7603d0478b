"""Connections and transactions."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    ClauseElement,
    Connection,
    Dialect,
    exc,
)

from ..runtime import Runtime, Stalled
from .engines import PATIENCE_SECONDS, POOL_SIZE, parse_url, postgres_engine, sqlite_engine

# A Postgres that has frozen, or a network that drops packets, gives no error by itself.
_STALLED_SECONDS = 5


# Runs a query with these parameters, and returns its rows as tuples.
Fetch = Callable[[ClauseElement, Mapping[str, object]], Sequence[Any]]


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
        # Connections that `fetch` keeps at hand: a trip to the pool costs more than its queries.
        self._kept: list[Any] = []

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

    def fetch(self, query: ClauseElement, parameters: Mapping[str, object]) -> Sequence[Any]:
        """For the few queries that every request makes: compiled once, and run by the driver itself."""
        sql = _sql(query, self._readers.dialect)
        with self._reporting_faults():
            # One that was kept may date from before Postgres restarted: then take a new one.
            with suppress(IndexError, self._driver_error):
                return self._fetch_on(self._kept.pop(), sql, parameters)
            return self._fetch_on(self._readers.raw_connection(), sql, parameters)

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
            # A deferred SQLite transaction fails at once if another process commits first.
            self._blocking(connection, "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            self._blocking(connection, "COMMIT")

    @contextmanager
    def listener(self) -> Iterator[Any]:
        """A psycopg connection from outside the pool, for LISTEN."""
        with self._reporting_faults():
            connection = self._readers.connect()
        driver: Any = connection.connection.driver_connection
        connection.detach()
        try:
            yield driver
        except self._driver_error as error:
            raise Unavailable(str(error).partition("\n")[0]) from error
        finally:
            connection.invalidate()

    def close(self) -> None:
        while self._kept:
            self._kept.pop().close()
        self._readers.dispose()
        self._writers.dispose()

    def _fetch_on(
        self, connection: Any, sql: str, parameters: Mapping[str, object]
    ) -> Sequence[Any]:
        try:
            # A cursor that repeats its query keeps psycopg's converters for it.
            cursors = connection.info.setdefault("cursors", {})
            if (cursor := cursors.get(sql)) is None:
                cursor = cursors[sql] = connection.dbapi_connection.cursor()
            rows: Sequence[Any] = cursor.execute(sql, parameters).fetchall()
        except BaseException:
            connection.invalidate()
            raise
        if len(self._kept) < POOL_SIZE // 2:
            self._kept.append(connection)
        else:
            connection.close()
        return rows

    def _blocking(self, connection: Connection, sql: str) -> None:
        if self.is_sqlite:
            self.runtime.offload(lambda: connection.exec_driver_sql(sql))
        else:
            connection.exec_driver_sql(sql)

    @contextmanager
    def _one_writer(self) -> Iterator[None]:
        """Queue this process's SQLite writers here, rather than in SQLite's slow retry loop."""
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
            reason = str(getattr(error, "orig", error)).partition("\n")[0]
            if self.url.password:
                reason = reason.replace(self.url.password, "***")
            raise Unavailable(reason) from error


def fetch_on(connection: Connection) -> Fetch:
    """`Database.fetch`, inside this connection's transaction."""
    return lambda query, given: connection.exec_driver_sql(
        _sql(query, connection.dialect), given
    ).all()


@lru_cache(maxsize=256)
def _sql(query: ClauseElement, dialect: Dialect) -> str:
    return str(query.compile(dialect=dialect))
