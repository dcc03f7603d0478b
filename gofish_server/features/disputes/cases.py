"""A dispute as its players and its arbiters read it: the audit, both sides, and the rulings."""

from collections.abc import Sequence

from ...core.actor import Actor
from ...core.context import Context
from ...match.events import Json
from ...telling.names import Names, distinct, player_label, player_name, seat_names
from ..accounts import storage as players
from ..accounts.blocks import blocked_by
from ..games.loader import Loaded
from . import storage, tables
from .audits import verdicts_on
from .signed import signed

_WITHHELD = "(Hidden, because you block this player. An arbiter can read it.)"


def shown(ctx: Context, actor: Actor, game: Loaded, disputes: Sequence[Json]) -> list[Json]:
    """Some of one game's, from one pass over it."""
    ids = [row["id"] for row in disputes]
    with ctx.db.snapshot() as connection:
        replies = storage.belonging_to(connection, tables.replies, ids)
        reveals = storage.belonging_to(connection, tables.reveals, ids)
        names = players.names(connection, {each["arbiter_id"] for each in reveals})
        blocked = blocked_by(connection, actor.player or "") & set(game.match.players)
    if blocked and game.has_member(actor.player):  # A dispute is no way round a block.
        disputes = [r | {"reason": _WITHHELD} if r["player_id"] in blocked else r for r in disputes]
        replies = [r | {"text": _WITHHELD} if r["player_id"] in blocked else r for r in replies]
    rulings, audits = rulings_of(ctx, game.row.id), {}
    opened = {each["dispute_id"] for each in reveals if each["arbiter_id"] == actor.player}
    for revealed in (False, True):
        if seqs := {row["seq"] for row in disputes if (row["id"] in opened) == revealed}:
            audits[revealed] = verdicts_on(ctx, actor, game, seqs, revealed and actor.is_arbiter)
    return [
        _dispute(game, row, [each for each in rulings if each["dispute"] == row["id"]])
        | {
            "audit": audits[row["id"] in opened][row["seq"]],
            "replies": [_reply(game, r) for r in replies if r["dispute_id"] == row["id"]],
            "reveals": [_reveal(names, r) for r in reveals if r["dispute_id"] == row["id"]],
        }
        for row in disputes
    ]


def rulings_of(ctx: Context, game_id: str) -> list[Json]:
    """Oldest first, with their arbiters' names."""
    with ctx.db.read() as connection:
        rows = storage.rulings_of(connection, game_id)
        arbiters = {row["arbiter_id"] for row in rows if row["arbiter_id"]}
        names = players.names(connection, arbiters) if arbiters else {}
    return [signed(ctx, row) | {"name": arbiter_name(names, row["arbiter_id"])} for row in rows]


def arbiter_name(names: Names, arbiter: str | None) -> str:
    return player_name(names, arbiter) if arbiter else "The operator"


def _dispute(game: Loaded, row: Json, rulings: list[Json]) -> Json:
    stored = ("id", "seq", "reason", "verdict", "created_at", "ruling", "ruled_at")
    return {name: row[name] for name in stored} | {
        "player": row["player_id"],
        "name": player_label(game.match.seats, game.names, row["player_id"]),
        "game": game.row.id,
        "seats": [
            {"seat": seat, "player": game.match.seats[seat].player, "label": label}
            for seat, label in enumerate(distinct(seat_names(game.match.seats, game.names)))
        ],
        "running": game.match.status == "active",
        "decision": rulings[-1]["decision"] if rulings else None,
        "void": any(each["void"] for each in rulings),
        "rulings": rulings,
    }


def _reply(game: Loaded, row: Json) -> Json:
    name = player_label(game.match.seats, game.names, row["player_id"])
    return {"player": row["player_id"], "name": name, "text": row["text"], "at": row["at"]}


def _reveal(names: Names, row: Json) -> Json:
    arbiter = row["arbiter_id"]
    return {"arbiter": arbiter, "name": player_name(names, arbiter), "at": row["at"]}
