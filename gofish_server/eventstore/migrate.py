"""Bringing a database to this version's schema."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Connection, delete, insert, inspect, select

from ..support.problems import SetupError
from ..support.times import seconds_between, stamp, system_clock
from . import sqlite_files
from .database import Database, Unavailable
from .revisions import REVISIONS, SCRIPTS
from .tables import schema_compatibility

log = logging.getLogger(__name__)

# Versions from this schema on can serve on the newest one. See "Changing the schema" in
# docs/architecture.md for when it has to be raised.
OLDEST_COMPATIBLE = "0009"

_POSTGRES_LOCK = 0x60F154
_WAIT_FOR_OTHERS_SECONDS = 15 * 60  # Another server may be migrating a large database.
# Asks queue behind a migration that waits for a table. So it soon gives way, and tries again.
# That is also before Postgres would look for a deadlock, and perhaps end the ask.
_TABLE_LOCK_MILLISECONDS = 300
_BETWEEN_TRIES_SECONDS = 2
_LOCK_FAULTS = ("55P03", "40P01")  # A lock's timeout, and a deadlock.
# A node beats every second.
_SILENCE_SECONDS = 5
_LONG_SILENT_SECONDS = 60


class NewerSchema(SetupError):
    def __init__(self, db: Database, revision: str) -> None:
        super().__init__(
            f"The database {db.name} was made by a newer version of gofish-server "
            f"(schema {revision!a}). Upgrade gofish-server to use it."
        )
        self.revision = revision


def take_setup_lock(connection: Connection) -> None:
    """Hold off other starting servers until this transaction ends. SQLite's write lock does."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")


def upgrade(db: Database, revision: str = REVISIONS[-1]) -> None:
    """Migrate in one transaction. Safe when several processes do it at once, and while others serve."""
    give_up = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
    while True:
        try:
            return _upgrade(db, revision)
        except Unavailable as error:
            if not _is_lock_fault(error) or time.monotonic() > give_up:
                raise
            if not db.is_sqlite:
                log.warning("The migration is waiting for a long transaction, such as a backup.")
            time.sleep(0.05 if db.is_sqlite else _BETWEEN_TRIES_SECONDS)


def upgrade_to_serve(db: Database) -> None:
    """As `upgrade`, but a newer schema will do if it says that this version can serve on it."""
    try:
        upgrade(db)
    except NewerSchema as newer:
        if not can_serve_on(db, newer.revision):
            raise
        log.warning("The database has been upgraded. This node can serve on it; upgrade it soon.")


def can_serve_on(db: Database, newer: str) -> bool:
    oldest = select(schema_compatibility.c.oldest).filter_by(revision=newer)
    with db.read() as connection:
        says = inspect(connection).has_table(schema_compatibility.name)
        return says and connection.scalar(oldest) in REVISIONS


def existing_revision(db: Database) -> str:
    """For commands that only look: a mistyped address must not become a database that checks clean."""
    found = None
    if db.is_sqlite:
        sqlite_files.refuse_orphaned_wal(db.file)
    if not db.is_sqlite or db.file.exists():
        with db.read() as connection:
            found = _revision(db, connection)
    if found is None:
        raise SetupError(f"There is no database at {db.name}. Check --data-dir and --database-url.")
    return found


def is_outdated(db: Database) -> bool:
    """Whether `upgrade` would migrate a database that is already there."""
    try:
        return existing_revision(db) != REVISIONS[-1]
    except SetupError:  # There is none, or it is newer.
        return False


def require_current(db: Database) -> None:
    if existing_revision(db) != REVISIONS[-1]:
        raise SetupError(
            f"The database {db.name} is from an older version. Run `gofish db upgrade`."
        )


@contextmanager
def open_database(url: str, schema: Callable[[Database], object] = upgrade) -> Iterator[Database]:
    """The database, for a command, once `schema` has made or checked its tables."""
    with closing(Database(url)) as db:
        try:
            schema(db)
            yield db
        except Unavailable as error:
            raise SetupError(f"Can't use the database {db.name}: {error}") from None


def _upgrade(db: Database, revision: str) -> None:
    if db.is_sqlite:
        sqlite_files.create(db.file)
        with db.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if _revision(db, connection) == revision:
                return
    if revision >= OLDEST_COMPATIBLE:
        _require_older_nodes_stopped(db)
    with db.write() as connection:
        take_setup_lock(connection)
        if _revision(db, connection) != revision:
            _migrate(connection, revision)


def _migrate(connection: Connection, revision: str) -> None:
    from alembic import command, config

    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_TABLE_LOCK_MILLISECONDS}ms'")
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(settings, revision)
    if revision == REVISIONS[-1]:
        connection.execute(delete(schema_compatibility))
        row = {"revision": revision, "oldest": OLDEST_COMPATIBLE}
        connection.execute(insert(schema_compatibility), row)


def _require_older_nodes_stopped(db: Database) -> None:
    """Those that can't serve on the new schema. An ask of theirs could be stored only in part."""
    first, give_up = _older_nodes_beat(db), time.monotonic() + _SILENCE_SECONDS
    if not first or abs(seconds_between(first, stamp(system_clock()))) > _LONG_SILENT_SECONDS:
        return
    while time.monotonic() < give_up:
        time.sleep(0.25)
        if (beat := _older_nodes_beat(db)) is None:
            return  # Another node has migrated.
        if beat != first:
            raise SetupError(
                f"An older version is still serving on {db.name}, and can't run beside this one. "
                "Stop every node first. Nothing was changed."
            )


def _older_nodes_beat(db: Database) -> str | None:
    with db.write() as connection:
        take_setup_lock(connection)
        found = _revision(db, connection)
        if found is None or found >= OLDEST_COMPATIBLE:
            return None
        # By its place, since the column has had two names.
        return str(connection.exec_driver_sql("SELECT * FROM heartbeat").one()[1])


def _is_lock_fault(error: Unavailable) -> bool:
    sqlstate = getattr(getattr(error.__cause__, "orig", None), "sqlstate", None)
    return "database is locked" in str(error) or sqlstate in _LOCK_FAULTS


def _revision(db: Database, connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql(
        "SELECT version_num FROM alembic_version"
    ).scalar()
    if found and found not in REVISIONS:
        raise NewerSchema(db, found)
    return found
