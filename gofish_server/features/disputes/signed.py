"""Rulings as they are given out, and as they travel beside a game's record."""

from ...core.context import Context
from ...match.events import Json
from ...proof.rulings import Ruling, signed_ruling
from . import storage


def signed(ctx: Context, row: Json) -> Json:
    """Signed as it is given out, as receipts are, so that it is by the key that signs the record."""
    ruling = Ruling(
        row["number"],
        row["dispute_id"],
        row["seq"],
        row["decision"],
        bool(row["void"]),
        row["arbiter_id"],
        row["at"],
        row["text"],
    )
    return signed_ruling(ctx.signer, row["game_id"], ruling)


def add_rulings(ctx: Context, record: Json, for_insider: bool) -> None:
    with ctx.db.read() as connection:
        rows = storage.rulings_of(connection, record["game"])
    if rows:
        withheld = {} if for_insider else {"text": None}
        record["rulings"] = [signed(ctx, row) | withheld for row in rows]
