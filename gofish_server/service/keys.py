"""The signing key: a file that only its owner can read, vouched for by the database."""

import os
import tempfile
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
    "Copy the key file there from a backup or another node or, if it is lost for good, "
    "run `gofish key rotate`."
)


def check_key(db: Database, path: Path, now: str) -> None:
    """Make sure that `path` holds this database's key.

    One is made only for a database that has never had a key.
    """
    with db.read() as connection:
        known = keys.public_keys(connection)
    if not known:
        with db.write() as connection:
            take_setup_lock(connection)
            if not keys.public_keys(connection):
                if not os.path.exists(path):
                    write_private(path, _pem(Ed25519PrivateKey.generate()))
                keys.add(connection, read_key(path).public_key, now)
            known = keys.public_keys(connection)
    if read_key(path).public_key not in known:
        raise SetupError(f"The signing key {path} is not this database's. {_WAY_OUT}")


def public_keys(ctx: Context) -> list[str]:
    """The key that this node signs with, then the others, newest first."""
    with ctx.db.read() as connection:
        return sorted(keys.public_keys(connection), key=lambda key: key != ctx.signer.public_key)


def rotate(db: Database, path: Path, now: str) -> Signer:
    """Replace the key. Its public half is listed first, so a crash leaves a key that works."""
    key = Ed25519PrivateKey.generate()
    staged = path.with_name(path.name + ".new")
    write_private(staged, _pem(key))
    with db.write() as connection:
        take_setup_lock(connection)
        keys.add(connection, Signer(key).public_key, now)
    os.replace(staged, path)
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
            os.fsync(file.fileno())
        os.replace(file.name, path)
        if os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            os.fsync(folder)
            os.close(folder)
    except OSError as error:
        raise SetupError(f"Can't write {path}: {error.strerror}.") from None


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
