"""The signing key's file, which only its owner can read."""

from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ..proof.receipts import Signer
from ..support.files import write_private
from ..support.problems import SetupError

WAY_OUT = (
    "Check --data-dir and key_file, or copy the key file there from a backup or another node. "
    "Only if it is lost for good, run `gofish key rotate`."
)


def copy_key(source: Path, target: Path) -> None:
    read_key(source)
    write_private(target, source.read_bytes())


def write_new_key(path: Path) -> Signer:
    key = Ed25519PrivateKey.generate()
    pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    write_private(path, pem)
    return Signer(key)


def read_key(path: Path) -> Signer:
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
    except FileNotFoundError:
        raise SetupError(f"The signing key {path} is missing. {WAY_OUT}") from None
    except OSError as error:
        raise SetupError(f"Can't read the signing key {path}: {error.strerror}.") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise SetupError(f"The signing key {path} is not an Ed25519 key in PEM. {WAY_OUT}")
    return Signer(key)
