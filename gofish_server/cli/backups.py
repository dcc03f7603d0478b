"""`gofish db backup`, `restore` and `copy`. Each is a verified copy from one database to another."""

import os
import shutil
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..features.operations import last_backup
from ..support.files import rename_durably
from ..support.problems import SetupError
from .findings import check_games
from .progress import working
from .shell import say, with_context, with_settings

if TYPE_CHECKING:
    from ..core.context import Context
    from ..eventstore.database import Database
    from ..support.settings import Settings


def _copy(source: "Database", target: "Settings", final: bool = False) -> None:
    """The target gets the source's schema, whichever version's that is."""
    from ..eventstore.migrate import existing_revision, open_database, upgrade
    from ..features.operations.copies import copy_rows, count_steps

    with (
        working("Copying") as show,
        open_database(target.database, lambda db: upgrade(db, existing_revision(source))) as writer,
    ):
        total = count_steps(source, writer, final)
        for done in accumulate(copy_rows(source, writer, final)):
            show(done, max(done, total))


def _folder(settings: "Settings", folder: Path) -> "Settings":
    """A backup is laid out as a data folder."""
    return settings.model_copy(update={"data_dir": folder, "database_url": None, "key_file": None})


def _upgrade_backup(db: "Database") -> None:
    from ..eventstore.migrate import upgrade

    with working("Upgrading"):
        upgrade(db)


def _check(settings: "Settings") -> None:
    from ..eventstore.migrate import open_database, require_current

    with open_database(settings.database, require_current) as database:
        check_games(database)


def _save(settings: "Settings", source: "Database", folder: Path, with_key: bool = True) -> None:
    from ..core.key_files import copy_key

    # Under another name until it is whole, so that half a backup can't pass for one.
    partial = Path(f"{folder}.partial")
    try:
        if partial.exists() or (folder.exists() and any(folder.iterdir())):
            taken = partial if partial.exists() else folder
            raise SetupError(f"{taken} is in the way. Give a folder that doesn't exist yet.")
        try:
            if with_key:
                copy_key(settings.key_path, _folder(settings, partial).key_path)
            _copy(source, _folder(settings, partial))
            rename_durably(partial, folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise SetupError(f"Can't write the backup {folder}: {error.strerror}.") from None


def back_up_before_upgrade(settings: "Settings") -> None:
    """If `backup_dir` can't take it, `data_dir` may, so that a full backup disk stops no start."""
    from ..core.keys import known_keys
    from ..eventstore.migrate import is_outdated, open_database

    with open_database(settings.database, lambda db: None) as source:
        faults = []
        for parent in dict.fromkeys([settings.backup_path, settings.data_dir / "backups"]):
            # With no key, it has never been served. Another node may also migrate meanwhile.
            if not (is_outdated(source) and known_keys(source)):
                return
            try:
                _save_for_upgrade(settings, source, parent)
                return
            except SetupError as error:
                faults.append(str(error))
        if is_outdated(source):
            raise SetupError(
                f"The database needs upgrading, but no backup could be taken first. {faults[0]} "
                "Nothing was changed. To go without one, run `gofish db upgrade --no-backup`."
            )


def _save_for_upgrade(settings: "Settings", source: "Database", parent: Path) -> None:
    from ..features.operations import backup_folders
    from ..support.times import stamp, system_clock

    suffix, has_key = "-before-upgrade", os.path.exists(settings.key_path)
    folder = parent / (backup_folders.name_for(source, stamp(system_clock())) + suffix)
    backup_folders.require_room(settings, source, folder)
    _save(settings, source, folder, has_key)
    # Or a start that fails again and again would fill the disk.
    for older in backup_folders.own(source, parent):
        if older.name.endswith(suffix) and older < folder:
            shutil.rmtree(older, ignore_errors=True)
    lacking = "" if has_key else " The signing key is not here: add it as signing.key."
    say(f"Saved a backup in {folder} before upgrading.{lacking}", err=True)


@click.command()
@click.argument("folder", type=Path)
@with_settings
def backup(settings: "Settings", folder: Path) -> None:
    """Save the database and the key into a new FOLDER. Safe while serving."""
    from ..core.keys import checked_key
    from ..eventstore.migrate import existing_revision, open_database

    folder, began = folder.absolute(), time.time()
    with open_database(settings.database, existing_revision) as source:
        checked_key(source, settings.key_path)
        _save(settings, source, folder)
    say(f"Saved the database and the signing key in {folder}. Keep it secret.")
    try:
        last_backup.note(settings, began, folder)
    except (SetupError, OSError) as error:
        say(f"Warning: `gofish doctor` won't know of this backup. {error}", err=True)


@click.command()
@click.argument("folder", type=Path)
@with_settings
def restore(settings: "Settings", folder: Path) -> None:
    """Put the backup in FOLDER into an empty database, with its key, and check it."""
    from ..core.key_files import copy_key, read_key
    from ..core.keys import checked_key
    from ..eventstore.migrate import open_database
    from ..eventstore.sqlite_files import duplicate

    saved = _folder(settings, folder.absolute())
    # A backup from an older version has to be migrated, and must itself stay as it is.
    with tempfile.TemporaryDirectory() as scratch:
        try:
            with working("Reading the backup"):
                duplicate(saved.data_dir / "gofish.db", Path(scratch, "gofish.db"))
        except OSError as error:
            raise SetupError(
                f"Can't read a backup in {saved.data_dir}: {error.strerror}."
            ) from None
        with open_database(_folder(settings, Path(scratch)).database, _upgrade_backup) as source:
            key = checked_key(source, saved.key_path).public_key
            if settings.key_path.exists() and read_key(settings.key_path).public_key != key:
                raise SetupError(
                    f"{settings.key_path} is another key than the backup's. Move it away first."
                )
            _copy(source, settings)
    copy_key(saved.key_path, settings.key_path)
    _check(settings)


@click.command()
@click.argument("target_url")
@with_context
def copy(ctx: "Context", target_url: str) -> None:
    """Copy everything into the empty database at TARGET_URL, and check it. Stop the server first."""
    target = ctx.settings.model_copy(update={"database_url": target_url})
    _copy(ctx.db, target, final=True)
    _check(target)
    say("Every row arrived. Point GOFISH_DATABASE_URL at the copy, and keep the same key file.")
