"""Bringing a database to this version's schema."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from ..errors import SetupError
from . import sqlite_files
from .database import Database, Unavailable

_POSTGRES_LOCK = 0x60F154
_WAIT_FOR_OTHERS_SECONDS = 60


def alembic_config() -> Config:
    package = Path(__file__).parents[1]
    in_wheel = package / "migrations"
    scripts = in_wheel if in_wheel.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def take_setup_lock(connection: Connection) -> None:
    """Hold off other starting servers until this transaction ends. SQLite's write lock does."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")


def upgrade(db: Database, revision: str = "head") -> None:
    """Migrate in one transaction. Safe when several processes do it at once."""
    give_up = time.monotonic() + _WAIT_FOR_OTHERS_SECONDS
    while True:
        try:
            return _upgrade(db, revision)
        except Unavailable as error:
            reason = str(error)
            if "database is locked" not in reason or time.monotonic() > give_up:
                raise SetupError(f"Can't use the database {db.name}: {reason}") from None
            time.sleep(0.05)


def _upgrade(db: Database, revision: str) -> None:
    if db.is_sqlite:
        sqlite_files.create(db.file)
        with db.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    with db.write() as connection:
        take_setup_lock(connection)
        if _revision(db, connection, scripts) != scripts.get_current_head():
            config.attributes["connection"] = connection
            command.upgrade(config, revision)


def existing_revision(db: Database) -> str:
    """For commands that only look: a mistyped address must not become a database that checks clean."""
    found = None
    if db.is_sqlite:
        sqlite_files.refuse_orphaned_wal(db.file)
    if not db.is_sqlite or db.file.exists():
        with db.read() as connection:
            found = _revision(db, connection, ScriptDirectory.from_config(alembic_config()))
    if found is None:
        raise SetupError(f"There is no database at {db.name}. Check --data-dir and --database-url.")
    return found


def require_current(db: Database) -> None:
    if existing_revision(db) != ScriptDirectory.from_config(alembic_config()).get_current_head():
        raise SetupError(
            f"The database {db.name} is from an older version. Run `gofish db upgrade`."
        )


def _revision(db: Database, connection: Connection, scripts: ScriptDirectory) -> str | None:
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"The database {db.name} was made by a newer version of gofish-server "
            f"(schema {found!a}). Upgrade gofish-server to use it."
        )
    return found
