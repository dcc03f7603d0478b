"""Random ids and secrets."""

import hmac
import secrets
from hashlib import sha256

# No 0, 1, i, l or o, which people misread; and no "-", which a command line takes for a flag.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


def random_text(length: int) -> str:
    """Nearly five bits a character."""
    number = secrets.randbelow(len(_ALPHABET) ** length)
    return "".join(_ALPHABET[number // len(_ALPHABET) ** i % len(_ALPHABET)] for i in range(length))


def new_id() -> str:
    return random_text(14)


def digest(secret: str) -> str:
    """Our secrets are long and random, so a fast hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def matches(given: str | None, secret: str) -> bool:
    """In constant time, whatever text was given."""
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())
