"""A ruling as it travels beside a record. The server signs the hash of its words, so they can be withheld."""

from hashlib import sha256
from typing import Annotated, Any, Literal

import msgspec

from ..match.events import Hex, Json, Time
from ..match.signing import is_signature
from ..match.versions import complaint
from .receipts import Signer

_Id = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]{1,40}\Z")]


class Ruling(msgspec.Struct, frozen=True):
    """`arbiter` is None for the operator. One that voids an undisputed game has no `dispute` or `seq`."""

    number: int
    dispute: _Id | None
    seq: int | None
    decision: Literal["upheld", "rejected"] | None
    void: bool
    arbiter: _Id | None
    at: Time
    text: str | None
    text_hash: Hex = ""
    key: Hex = ""
    signature: str = ""


def _signed_text(game_id: str, ruling: Ruling) -> str:
    parts = (ruling.number, ruling.dispute, ruling.seq, ruling.decision)
    rest = ("void" if ruling.void else "stands", ruling.arbiter, ruling.at, ruling.text_hash)
    words = ["-" if part is None else str(part) for part in (*parts, *rest)]
    return " ".join(["gofish-ruling/1", game_id, *words])


def _hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def signed_ruling(signer: Signer, game_id: str, ruling: Ruling) -> Json:
    ruling = msgspec.structs.replace(ruling, text_hash=_hash(ruling.text or ""))
    signature = signer.sign(_signed_text(game_id, ruling))
    return msgspec.structs.asdict(ruling) | {"key": signer.public_key, "signature": signature}


def checked_rulings(game_id: str, found: list[Any], key: str) -> list[Ruling]:
    """Raises ValueError. Words that a legacy code page has blurred come back as None."""
    rulings = []
    for number, raw in enumerate(found, 1):
        try:
            ruling = msgspec.convert(raw, Ruling)
        except msgspec.ValidationError as error:
            raise ValueError(f"in ruling {number}: {complaint(error)}") from None
        if ruling.text and "\N{REPLACEMENT CHARACTER}" in ruling.text:
            ruling = msgspec.structs.replace(ruling, text=None)
        text = _signed_text(game_id, ruling)
        if ruling.key != key.lower() or not is_signature(key, ruling.signature, text):
            raise ValueError(f"in ruling {number}: it is not what the record's key signed")
        if ruling.text is not None and _hash(ruling.text) != ruling.text_hash:
            raise ValueError(f"in ruling {number}: its words have been changed")
        if ruling.number != number:
            raise ValueError(f"in ruling {number}: it is missing or out of place")
        rulings.append(ruling)
    return rulings
