"""Making the database and the key ready, in a child, whose imports the master then never has."""

import json
import os
import re
import sqlite3
import sys
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

from ..eventstore.revisions import REVISIONS
from ..eventstore.sqlite_files import refuse_orphaned_wal, require_supported_version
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
    with suppress(Exception):  # Whatever is wrong, the full check will say it better.
        return {"file": _require_ready(settings)}
    from ..core.keys import prepare
    from ..eventstore.engines import parse_url

    try:
        before_upgrade(settings)
        prepare(settings)
        url = parse_url(settings.database)
    except SetupError as error:
        return {"fault": str(error)}
    return {"file": url.database if url.drivername == "sqlite" else None}


def _require_ready(settings: Settings) -> str | None:
    """Most starts have nothing to do, which the driver can tell sooner than SQLAlchemy can load."""
    from ..core.key_files import read_key

    url, file = settings.database, None
    connection: Any
    if found := re.fullmatch("sqlite:///([^?]+)", url):
        require_supported_version()
        file = unquote(found[1])
        refuse_orphaned_wal(Path(file))
        connection = sqlite3.connect(f"{Path(file).absolute().as_uri()}?mode=rw", uri=True)
        can_write = "journal_mode = 'wal' FROM pragma_journal_mode"
    else:
        import psycopg

        connection = psycopg.connect(url, connect_timeout=2, prepare_threshold=None)
        can_write = "current_setting('transaction_read_only') = 'off'"
    with closing(connection):
        rows = connection.execute(_STATE.format(can_write)).fetchall()
    if (REVISIONS[-1], read_key(settings.key_path).public_key, True) not in rows:
        raise LookupError
    return file
