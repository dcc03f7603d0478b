"""Whether there is a recent backup, and whether it would outlast the disk."""

from collections.abc import Iterator
from datetime import datetime

from ....core.checks import Finding
from ....support.phrases import spoken_span
from ....support.times import DAY
from .. import backup_folders, backup_schedule, last_backup
from .visit import Visit, now

_OLD_SECONDS = 2 * DAY
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "/")


def check_backup(visit: Visit) -> Iterator[Finding]:
    settings, stored, db = visit.settings, visit.stored, visit.db
    advice = (
        "Keep the server running, and it takes one by itself. Or run `gofish db backup FOLDER`."
    )
    if not settings.backup_hours:
        advice = "Set backup_hours, or run `gofish db backup FOLDER` every day."
    if db and not db.is_sqlite:
        note = last_backup.path(settings)
        advice += (
            f" If Postgres has its own backups, save the key too, and have them `touch {note}`."
        )
    taken, tried = backup_schedule.last_taken(settings, None), None
    if db and stored.schema == "current":
        with db.read() as connection:
            tried = backup_schedule.latest(connection)
            taken = backup_schedule.last_taken(settings, connection)
    # Someone who is trying it out on their own machine has not been careless.
    in_earnest = settings.public_url is not None
    if taken is not None:
        age = max(0, (datetime.fromisoformat(now()) - taken).total_seconds())
        text = f"The last was {spoken_span(age)} ago."
        is_old = age > max(_OLD_SECONDS, 2 * settings.backup_hours * 3600)
        yield Finding("warn", text, advice) if is_old else Finding("ok", text)
    elif stored.schema != "unknown" and not stored.has_games:
        yield Finding("note", "None yet, and no game to lose.")
    else:
        yield Finding("warn" if in_earnest else "note", "None is noted on this machine.", advice)
    if settings.backup_hours and tried and tried.state == "failed":
        text = f"The last try failed. {tried.fault}"
        yield Finding(
            "warn", text, "Put that right, or change backup_dir. It tries again within an hour."
        )
    if (folder := last_backup.folder(settings)) and db:
        is_local = db.is_sqlite or db.name.startswith(_LOCAL_HOSTS)
        if is_local and backup_folders.same_disk(
            folder, db.file if db.is_sqlite else settings.data_dir
        ):
            yield Finding(
                "note",
                f"{folder} is on the same disk as the data. It can undo a mistake, but is lost with that disk.",
                "Set backup_dir to another disk, or copy it to another machine.",
            )
