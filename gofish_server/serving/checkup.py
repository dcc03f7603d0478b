"""Making the database and the key ready, in a child, whose imports the master then never has."""

import json
import os
import re
import sqlite3
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

from ..eventstore.revisions import REVISIONS
from ..eventstore.sqlite_files import open_existing, refuse_orphaned_wal, require_supported_version
from ..support.problems import SetupError
from ..support.settings import Settings

_STATE = "SELECT version_num, public_key, (SELECT {}) FROM alembic_version, signing_keys"

Step = Callable[[Settings], None]


class Checkup:
    """It begins at once, and the caller may do something else meanwhile."""

    def __init__(self, settings: Settings, before_upgrade: Step) -> None:
        self._report, writing = os.pipe()
        self._child = os.fork()
        if self._child == 0:
            _run(settings, before_upgrade, writing)
        os.close(writing)

    def wait(self) -> str | None:
        """Returns the database's file, if it is SQLite. Raises `SetupError`."""
        with open(self._report) as report:
            found = json.loads(report.read() or "{}")
        os.waitpid(self._child, 0)
        if "file" not in found:
            raise SetupError(found.get("fault", "The database could not be made ready."))
        file: str | None = found["file"]
        return file


def _run(settings: Settings, before_upgrade: Step, writing: int) -> NoReturn:
    try:
        with open(writing, "w") as report:
            json.dump(_prepare(settings, before_upgrade), report)
    except Exception:
        traceback.print_exc()
    finally:
        sys.stderr.flush()
        os._exit(0)


def _prepare(settings: Settings, before_upgrade: Step) -> dict[str, str | None]:
    plain = re.fullmatch("sqlite:///([^?]+)", settings.database)
    if _is_ready(settings, file := plain and unquote(plain[1])):
        return {"file": file}
    from ..core.keys import prepare
    from ..eventstore.engines import parse_url

    try:
        before_upgrade(settings)
        prepare(settings)
        url = parse_url(settings.database)
    except SetupError as error:
        return {"fault": str(error)}
    return {"file": url.database if url.drivername == "sqlite" else None}


def _is_ready(settings: Settings, file: str | None) -> bool:
    """Most starts have nothing to do, which the driver can tell sooner than SQLAlchemy can load.

    Whatever is wrong, the full check will say it better.
    """
    from ..core.key_files import read_key

    with suppress(SetupError):
        states = _sqlite_states(Path(file)) if file else _postgres_states(settings.database)
        return (REVISIONS[-1], read_key(settings.key_path).public_key, True) in states
    return False


def _sqlite_states(file: Path) -> list[Any]:
    require_supported_version()
    refuse_orphaned_wal(file)
    query = _STATE.format("journal_mode = 'wal' FROM pragma_journal_mode")
    with suppress(sqlite3.Error), open_existing(file) as connection:
        return connection.execute(query).fetchall()
    return []


def _postgres_states(url: str) -> list[Any]:
    query = _STATE.format("current_setting('transaction_read_only') = 'off'")
    with suppress(ImportError, ValueError):
        from psycopg import Error, connect

        with suppress(Error), connect(url, connect_timeout=2, prepare_threshold=None) as connection:
            return connection.execute(query).fetchall()
    return []
