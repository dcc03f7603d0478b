"""A receipt is the server's signature on one point of one game's history."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ..match.events import AnyEvent, Json


def _signed_text(game_id: str, seq: int, hash_: str) -> bytes:
    return f"gofish-receipt/1 {game_id} {seq} {hash_}".encode()


class Signer:
    def __init__(self, key: Ed25519PrivateKey) -> None:
        self._key = key
        self.public_key = key.public_key().public_bytes_raw().hex()

    def receipt(self, game_id: str, event: AnyEvent) -> Json:
        return {
            "game": game_id,
            "seq": event.seq,
            "hash": event.hash,
            "key": self.public_key,
            "signature": self._key.sign(_signed_text(game_id, event.seq, event.hash)).hex(),
        }


def is_genuine(receipt: Json) -> bool:
    """Whether the receipt was signed by the key that it names."""
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(receipt["key"]))
        text = _signed_text(receipt["game"], receipt["seq"], receipt["hash"])
        key.verify(bytes.fromhex(receipt["signature"]), text)
    except (InvalidSignature, ValueError):
        return False
    return True
