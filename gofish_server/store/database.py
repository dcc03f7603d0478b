"""Connections and transactions."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    ClauseElement,
    Connection,
    Dialect,
    Engine,
    create_engine,
    event,
    exc,
    make_url,
)

from ..errors import SetupError

# How long to wait for a lock or a connection before answering that the database is away.
PATIENCE_SECONDS = 3

# A Postgres that has frozen, or a network that drops packets, gives no error by itself.
_STALLED_SECONDS = 5
_POOL_SIZE = 12


# Runs a query with these parameters, and returns its rows as tuples.
Fetch = Callable[[ClauseElement, Mapping[str, object]], Sequence[Any]]


class Stalled(BaseException):
    """Not an Exception, so that SQLAlchemy throws away the connection that it interrupts."""


class Runtime:
    """How to wait. Ordinary threads need nothing special; a server's event loop does."""

    def offload(self, call: Callable[[], object]) -> None:
        """Run a call that blocks in C."""
        call()

    def time_limit(self, seconds: float) -> AbstractContextManager[object]:
        """Raise `Stalled` inside a block that has waited this long, where that is possible."""
        return nullcontext()


class Unavailable(Exception):
    """The database is away, locked or full. A write may or may not have been committed."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise SetupError("The database URL has two @ signs. Write one in a password as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=url.database)
    raise SetupError(
        "The database URL (GOFISH_DATABASE_URL) should look like sqlite:///path/to/gofish.db "
        "or postgresql://user@host/name."
    )


class Database:
    def __init__(self, url: str, runtime: Runtime | None = None) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._runtime = runtime or Runtime()
        self._write_lock = threading.Lock()
        if self.is_sqlite:
            # A reader's wait would block the event loop, and under WAL it hardly ever has one.
            self._readers = _sqlite_engine(self.url, wait_seconds=0.25)
            self._writers = _sqlite_engine(self.url, wait_seconds=PATIENCE_SECONDS)
        else:
            self._readers = self._writers = _postgres_engine(self.url)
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
            rows: Sequence[Any] = connection.dbapi_connection.execute(sql, parameters).fetchall()
        except BaseException:
            connection.invalidate()
            raise
        if len(self._kept) < _POOL_SIZE // 2:
            self._kept.append(connection)
        else:
            connection.close()
        return rows

    def _blocking(self, connection: Connection, sql: str) -> None:
        if self.is_sqlite:
            self._runtime.offload(lambda: connection.exec_driver_sql(sql))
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
            with nullcontext() if self.is_sqlite else self._runtime.time_limit(_STALLED_SECONDS):
                yield
        except Stalled:
            raise Unavailable("it did not answer in time") from None
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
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


# Drivers run in autocommit, so a read costs one round trip and `write` says when to begin.
# A connection that returns to the pool inside a transaction is rolled back there.
_ENGINE: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True}


def _sqlite_engine(url: URL, wait_seconds: float) -> Engine:
    engine = create_engine(
        url,
        connect_args={"timeout": wait_seconds, "check_same_thread": False},
        max_overflow=-1,
        paramstyle="named",
        **_ENGINE,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        # Without recursive_triggers, INSERT OR REPLACE gets past a trigger that refuses deletes.
        for pragma in (
            "synchronous=FULL",
            "foreign_keys=ON",
            "recursive_triggers=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")
        # Damaged text has to reach the chain check, which can name the row.
        connection.text_factory = lambda raw: raw.decode(errors="replace")

    return engine


def _postgres_engine(url: URL) -> Engine:
    options = {
        "connect_timeout": PATIENCE_SECONDS,
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
        "client_encoding": "utf8",
    }
    try:
        engine = create_engine(
            url,
            connect_args={name: value for name, value in options.items() if name not in url.query},
            pool_size=_POOL_SIZE,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            **_ENGINE,
        )
    except ImportError:
        raise SetupError("Postgres needs its driver: install gofish-server[postgres].") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.execute(
            f"SET lock_timeout = '{PATIENCE_SECONDS}s';"
            "SET default_transaction_isolation = 'read committed';"
            "SELECT set_config('synchronous_commit', 'on', false)"
            " WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    return engine
