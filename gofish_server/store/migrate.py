"""Bringing a database to this version's schema."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect

from ..errors import SetupError
from . import sqlite_files
from .database import Database, Unavailable

_POSTGRES_LOCK = 0x60F154
_WAIT_FOR_OTHERS_SECONDS = 15 * 60  # Another server may be migrating a large database.

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = (
    _PACKAGE / "migrations"
    if (_PACKAGE / "migrations").is_dir()
    else _PACKAGE.parent / "migrations"
)
# From the files' names, since loading Alembic takes a third of a command's start.
REVISIONS = sorted(path.name.partition("_")[0] for path in _SCRIPTS.glob("versions/[0-9]*.py"))


def take_setup_lock(connection: Connection) -> None:
    """Hold off other starting servers until this transaction ends. SQLite's write lock does."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")


def upgrade(db: Database, revision: str = REVISIONS[-1]) -> None:
    """Migrate in one transaction. Safe when several processes do it at once."""
    give_up = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
    while True:
        try:
            return _upgrade(db, revision)
        except Unavailable as error:
            if "database is locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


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
    with db.write() as connection:
        take_setup_lock(connection)
        if _revision(db, connection) != revision:
            from alembic import command, config

            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
            command.upgrade(settings, revision)


def _revision(db: Database, connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql(
        "SELECT version_num FROM alembic_version"
    ).scalar()
    if found and found not in REVISIONS:
        raise SetupError(
            f"The database {db.name} was made by a newer version of gofish-server "
            f"(schema {found!a}). Upgrade gofish-server to use it."
        )
    return found
