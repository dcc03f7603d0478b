"""The signing key: a file that the database vouches for."""

import os
from contextlib import suppress
from pathlib import Path

from ..eventstore import keys
from ..eventstore.database import Database
from ..eventstore.migrate import open_database, take_setup_lock, upgrade_to_serve
from ..proof.receipts import Signer
from ..support.files import rename_durably
from ..support.problems import SetupError
from ..support.settings import Settings
from ..support.times import stamp, system_clock
from .key_files import WAY_OUT, copy_key, read_key, write_new_key


def ensure_key(db: Database, path: Path, now: str) -> None:
    """As `checked_key`, but a database that has never had a key gets one."""
    if not known_keys(db):
        with db.write() as connection:
            take_setup_lock(connection)
            if not keys.public_keys(connection):
                if not os.path.exists(path):
                    write_new_key(path)
                keys.add(connection, read_key(path).public_key, now)
    checked_key(db, path)


def checked_key(db: Database, path: Path) -> Signer:
    """The key in `path`, which must be this database's."""
    if not (known := known_keys(db)):
        raise SetupError(f"The database {db.name} has no key yet. `gofish serve` makes one.")
    signer = read_key(path)
    if signer.public_key not in known:
        raise SetupError(f"The signing key {path} is not this database's. {WAY_OUT}")
    return signer


def known_keys(db: Database) -> list[str]:
    """The public keys, newest first."""
    with db.read() as connection:
        return keys.public_keys(connection)


def rotate(db: Database, path: Path, now: str) -> Signer:
    """Replace the key. Its public half is listed first, so a crash leaves a key that works."""
    with suppress(SetupError):
        if (old := read_key(path).public_key) not in known_keys(db):
            # It is another server's, and may be the only copy.
            copy_key(path, path.with_name(f"{path.name}.{old[:12]}"))
    staged = path.with_name(path.name + ".new")
    signer = write_new_key(staged)
    with db.write() as connection:
        take_setup_lock(connection)
        keys.add(connection, signer.public_key, now)
    rename_durably(staged, path)
    return signer


def prepare(settings: Settings) -> None:
    """Make or check the schema and the signing key, before a server starts."""
    with open_database(settings.database, upgrade_to_serve) as db:
        ensure_key(db, settings.key_path, stamp(system_clock()))
