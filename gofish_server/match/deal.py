"""The fair deal: commit to a secret, mix in the players' entropy, reveal at the end."""

from collections.abc import Iterable
from hashlib import sha256

ENTROPY_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def fair_seed(secret: str, entropy: Iterable[str]) -> str:
    # Without the prefix, a game with no entropy would be dealt from its public commitment.
    return sha256(":".join(["deal", secret, *entropy]).encode()).hexdigest()
