"""The signing key: a file that only its owner can read, vouched for by the database."""

import os
import sys
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ..errors import SetupError
from ..log.receipts import Signer
from ..store import keys
from ..store.database import Database
from ..store.migrate import take_setup_lock
from .context import Context

_WAY_OUT = (
    "Check --data-dir and key_file, or copy the key file there from a backup or another node. "
    "Only if it is lost for good, run `gofish key rotate`."
)


def ensure_key(db: Database, path: Path, now: str) -> None:
    """As `checked_key`, but a database that has never had a key gets one."""
    if not _known_keys(db):
        with db.write() as connection:
            take_setup_lock(connection)
            if not keys.public_keys(connection):
                if not os.path.exists(path):
                    write_private(path, _pem(Ed25519PrivateKey.generate()))
                keys.add(connection, read_key(path).public_key, now)
    checked_key(db, path)


def checked_key(db: Database, path: Path) -> Signer:
    """The key in `path`, which must be this database's."""
    if not (known := _known_keys(db)):
        raise SetupError(f"The database {db.name} has no key yet. `gofish serve` makes one.")
    signer = read_key(path)
    if signer.public_key not in known:
        raise SetupError(f"The signing key {path} is not this database's. {_WAY_OUT}")
    return signer


@lru_cache(maxsize=8)
def server_id(db: Database) -> str:
    """Tells this server from others. It comes from the first key, so it never changes."""
    return _known_keys(db)[-1][:12]


def _known_keys(db: Database) -> list[str]:
    with db.read() as connection:
        return keys.public_keys(connection)


def public_keys(ctx: Context) -> list[str]:
    """The key that this node signs with, then the others, newest first."""
    return sorted(_known_keys(ctx.db), key=lambda key: key != ctx.signer.public_key)


def rotate(db: Database, path: Path, now: str) -> Signer:
    """Replace the key. Its public half is listed first, so a crash leaves a key that works."""
    with suppress(SetupError):
        if (old := read_key(path).public_key) not in _known_keys(db):
            # It is another server's, and may be the only copy.
            copy_key(path, path.with_name(f"{path.name}.{old[:12]}"))
    key = Ed25519PrivateKey.generate()
    staged = path.with_name(path.name + ".new")
    write_private(staged, _pem(key))
    with db.write() as connection:
        take_setup_lock(connection)
        keys.add(connection, Signer(key).public_key, now)
    rename_durably(staged, path)
    return Signer(key)


def copy_key(source: Path, target: Path) -> None:
    read_key(source)
    write_private(target, source.read_bytes())


def write_private(path: Path, content: bytes) -> None:
    """Write a file whole or not at all, readable by its owner alone."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(content)
            file.flush()
            _flush(file.fileno())
        rename_durably(Path(file.name), path)
    except OSError as error:
        raise SetupError(f"Can't write {path}: {error.strerror}.") from None


def rename_durably(source: Path, target: Path) -> None:
    os.replace(source, target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        _flush(folder)
        os.close(folder)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    else:
        os.fsync(descriptor)


def _pem(key: Ed25519PrivateKey) -> bytes:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def read_key(path: Path) -> Signer:
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
    except FileNotFoundError:
        raise SetupError(f"The signing key {path} is missing. {_WAY_OUT}") from None
    except OSError as error:
        raise SetupError(f"Can't read the signing key {path}: {error.strerror}.") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise SetupError(f"The signing key {path} is not an Ed25519 key in PEM. {_WAY_OUT}")
    return Signer(key)
