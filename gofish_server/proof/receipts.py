"""A receipt is the server's signature on one point of one game's history."""

from typing import TypedDict

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from nacl.bindings import crypto_sign, crypto_sign_BYTES, crypto_sign_seed_keypair

from ..match.events import AnyEvent, Json
from ..match.signing import is_signature


class Receipt(TypedDict):
    game: str
    seq: int
    hash: str
    key: str
    signature: str


def _signed_text(game_id: str, seq: int, hash_: str) -> str:
    return f"gofish-receipt/1 {game_id} {seq} {hash_}"


class Signer:
    def __init__(self, key: Ed25519PrivateKey) -> None:
        _, self._key = crypto_sign_seed_keypair(key.private_bytes_raw())  # As OpenSSL, but sooner.
        self.public_key = key.public_key().public_bytes_raw().hex()

    def receipt(self, game_id: str, event: AnyEvent) -> Receipt:
        return {
            "game": game_id,
            "seq": event.seq,
            "hash": event.hash,
            "key": self.public_key,
            "signature": self.sign(_signed_text(game_id, event.seq, event.hash)),
        }

    def sign(self, text: str) -> str:
        return crypto_sign(text.encode(), self._key)[:crypto_sign_BYTES].hex()


def key_in_words(key: str) -> str:
    """Its first 96 bits as six numbers, which two people can read to each other in any language."""
    return " ".join(f"{int(key[start : start + 4], 16):05}" for start in range(0, 24, 4))


def is_genuine(receipt: Json) -> bool:
    """Whether the receipt was signed by the key that it names."""
    text = _signed_text(receipt["game"], receipt["seq"], receipt["hash"])
    return is_signature(receipt["key"], receipt["signature"], text)
