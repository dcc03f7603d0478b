"""SQLite's files and versions. The newest commits are in a write-ahead log beside the database."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from ..support.problems import SetupError

OLDEST_VERSION = (3, 35, 0)  # For RETURNING and DROP COLUMN.
_PATIENCE_SECONDS = 1.5


def require_supported_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        oldest, found = (
            ".".join(map(str, each)) for each in (OLDEST_VERSION, sqlite3.sqlite_version_info)
        )
        raise SetupError(
            f"This Python has SQLite {found}, and gofish-server needs {oldest} or later. "
            "Install a newer one, or use Postgres."
        )


def has_wal_race(version: tuple[int, int, int]) -> bool:
    """Whether a checkpoint can lose a commit that another process makes at the same instant."""
    first_fixed = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    return version < first_fixed


def refuse_orphaned_wal(path: Path) -> None:
    """SQLite would take it for a leftover and delete it, with the commits in it."""
    # In this order, because another process may be creating the database just now.
    if _size(_wal_of(path)) and not _size(path):
        raise SetupError(
            f"{_wal_of(path)} holds commits of a database that is no longer at {path}. "
            "Put that database back, or move this file to where it went."
        )


def create(path: Path) -> None:
    """The file holds every deal's secret, so only its owner may read it."""
    refuse_orphaned_wal(path)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Closing any handle on a file drops this process's locks on it, SQLite's included.
        if not path.exists():
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise SetupError(f"Can't create the database {path}: {error.strerror}.") from None


def duplicate(source: Path, target: Path) -> None:
    """Copy a database that nobody has open, with the log that a crash may have left."""
    shutil.copyfile(source, target)
    if _size(_wal_of(source)):
        shutil.copyfile(_wal_of(source), _wal_of(target))


def open_existing(path: Path) -> closing[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True))


def fold_wal(path: Path) -> bool:
    """Move every commit into the one file, and empty the log. Returns whether that worked."""
    try:
        with open_existing(path) as connection:
            connection.execute("PRAGMA checkpoint_fullfsync=ON")
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        return False
    return not busy


def _wal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-wal")


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.exists(path) else 0
