"""What is on this machine: the key, the clock and the disk."""

import os
import shutil
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import Connection

from ....core.checks import Finding
from ....core.key_files import WAY_OUT, read_key
from ....eventstore import order
from ....eventstore.database import Database
from ....games.public import WRONG_CLOCK_SECONDS
from ....support.phrases import spoken_span
from ....support.problems import SetupError
from ....support.times import seconds_between, stamp
from .visit import NO_DATABASE, Visit, now, spoken_size

FULL_BYTES = 20e6
LOW_BYTES = 500e6
_SKEW_SECONDS = 1
_RECENT_ENTRIES = 100

_SET_CLOCKS = "Turn on time synchronisation on every machine: `timedatectl set-ntp true`."


def check_key(visit: Visit) -> Iterator[Finding]:
    path, stored = visit.settings.key_path, visit.stored
    if stored.schema != "unknown" and not stored.keys and not os.path.exists(path):
        yield Finding("note", f"There is none yet. The first start makes {path}.")
        return
    try:
        key = read_key(path).public_key
    except SetupError as error:
        text = str(error).removesuffix(WAY_OUT).strip()
        if stored.schema == "unknown" and not os.path.exists(path):
            yield Finding("warn", text, "That is right only before the first start.")
        else:
            yield Finding("fail", text, WAY_OUT)
        return
    if stored.schema == "unknown":
        yield Finding("note", f"{path} is a key, but can't be compared with the database's.")
    elif not stored.keys:
        yield Finding(
            "warn",
            f"{path} is a key that this database has never used. The first start adopts it.",
            "If a server has run with it, check data_dir and database_url, or restore a backup.",
        )
    elif key not in stored.keys:
        yield Finding("fail", f"{path} is not this database's key.", WAY_OUT)
    elif key != stored.keys[0]:
        advice = "Copy the file from where `gofish key rotate` ran, and restart this node."
        yield Finding("warn", f"{path} is a key that has been replaced.", advice)
    else:
        yield Finding("ok", f"{path} is this database's current key.")
    if path.stat().st_mode & 0o004:
        text = "Its mode lets any user read it, and so sign receipts."
        yield Finding("warn", text, f"Run `chmod 600 {path}`.")


def check_clock(visit: Visit) -> Iterator[Finding]:
    db, stored = visit.db, visit.stored
    if db is None or (db.is_sqlite and not stored.exists):
        yield NO_DATABASE[stored.schema]
        return
    with db.read() as connection:
        skew = 0 if db.is_sqlite else _skew(connection)
    newest = _newest_event_at(db) if stored.schema == "current" else None
    troubles = []
    if abs(skew) > _SKEW_SECONDS:
        side = "ahead of" if skew > 0 else "behind"
        text = f"It is {spoken_span(abs(skew))} {side} the database's clock."
        troubles.append(
            Finding("fail" if abs(skew) > WRONG_CLOCK_SECONDS else "warn", text, _SET_CLOCKS)
        )
    if (ahead := seconds_between(now(), stored.last_beat or now())) > _SKEW_SECONDS:
        text = f"It is {spoken_span(ahead)} behind the time that a server last stored."
        troubles.append(
            Finding("fail" if ahead > WRONG_CLOCK_SECONDS else "warn", text, _SET_CLOCKS)
        )
    elif (ahead := seconds_between(now(), newest or now())) > _SKEW_SECONDS:
        text = (
            f"The newest event is dated {spoken_span(ahead)} from now, so a clock is or was wrong."
        )
        troubles.append(Finding("warn", text, f"{_SET_CLOCKS} That game keeps its dates."))
    agreed = "No stored time is ahead of it." if db.is_sqlite else "It agrees with the database's."
    yield from troubles or [Finding("ok", agreed)]


def _newest_event_at(db: Database) -> str | None:
    with db.read() as connection:
        end = order.last_position(connection)
    entries, _ = order.read(db, end - _RECENT_ENTRIES, _RECENT_ENTRIES, end)
    return max((each.event.at for each in entries if isinstance(each, order.Placed)), default=None)


def _skew(connection: Connection) -> float:
    """The least by which this clock can be ahead of the database's, however slow the answer."""
    before = now()
    theirs: datetime = connection.exec_driver_sql("SELECT clock_timestamp()").scalar_one()
    least, most = (seconds_between(stamp(theirs), ours) for ours in (before, now()))
    return max(least, 0) + min(most, 0)


def check_disk(visit: Visit) -> Iterator[Finding]:
    db, stored = visit.db, visit.stored
    holds_database = db.is_sqlite if db else not visit.settings.database_url
    wanted = db.file.parent if db and holds_database else visit.settings.data_dir
    folder = next(each for each in (wanted, *wanted.absolute().parents) if os.path.exists(each))
    free = shutil.disk_usage(folder).free
    text = f"{spoken_size(free)} free for {wanted}."
    if holds_database and stored.exists:
        text += f" The database takes {spoken_size(stored.size)}."
    needs_key = stored.schema == "none" and not os.path.exists(visit.settings.key_path)
    must_write = holds_database or (needs_key and not visit.settings.key_file)
    if must_write and not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        advice = "Run this as the server's user, and give that user the folder."
        yield Finding("fail", f"{folder} is not a folder that this user can write to.", advice)
    elif holds_database and free < FULL_BYTES:
        yield Finding("fail", text, "Free some space now. On a full disk every ask is refused.")
    elif free < max(LOW_BYTES, stored.size * holds_database):
        yield Finding(
            "warn", text, "Free some space. An upgrade or a backup may need the database's size."
        )
    else:
        yield Finding("ok", text)
    if stored.exists and not holds_database:
        size = spoken_size(stored.size)
        yield Finding("note", f"Postgres holds {size}. It can't say how full its own disk is.")
