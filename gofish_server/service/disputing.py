"""Disputes. One is stored with its verdict, and leaves the game as it is."""

from ..log.events import Json
from ..log.names import player_label
from ..log.sight import Sight
from ..store import disputes, outbox, players
from .auditing import examine, verdict_on, verdicts_on
from .context import Context
from .credentials import new_id
from .loading import Loaded, Visitor, load
from .notifications.notices import notice
from .problems import WrongState, not_seated


def dispute(ctx: Context, game_id: str, player: str, seq: int, reason: str) -> tuple[Json, bool]:
    """The dispute, and whether it is new."""
    game, sight = _examine_as_player(ctx, game_id, player)
    audit = verdict_on(ctx.db, game, sight, seq)
    with ctx.db.write() as connection:
        players.lock(connection, player)
        mine = [row for row in disputes.of_game(connection, game_id) if row["player_id"] == player]
        for earlier in mine:
            if earlier["seq"] == seq and earlier["reason"] != reason:
                raise WrongState("already_disputed", "You have disputed this turn already.")
            if earlier["seq"] == seq:
                return _shown(game, earlier, audit), False
        ctx.limits.check_cap("disputes_per_game", lambda: len(mine), "Write to the operator.")
        row = {
            "id": new_id(),
            "game_id": game_id,
            "seq": seq,
            "player_id": player,
            "reason": reason,
            "verdict": audit["verdict"],
            "created_at": ctx.now(),
            "ruling": None,
            "ruled_at": None,
        }
        disputes.add(connection, row)
        others = [
            each for each in game.match.players if each in game.people.subscribed and each != player
        ]
        outbox.add(connection, [notice(each, "dispute", game.match, ctx.now()) for each in others])
    return _shown(game, row, audit), True


def of_game(ctx: Context, game_id: str, player: str) -> list[Json]:
    with ctx.db.read() as connection:
        rows = disputes.of_game(connection, game_id)
    if not rows and load(ctx, game_id).has_member(player):
        return []  # Every table asks, and few have any: spare them the replay from the rows.
    game, sight = _examine_as_player(ctx, game_id, player)
    audits = verdicts_on(ctx.db, game, sight, {row["seq"] for row in rows})
    return [_shown(game, row, audits[row["seq"]]) for row in rows]


def _examine_as_player(ctx: Context, game_id: str, player: str) -> tuple[Loaded, Sight]:
    game, sight = examine(ctx.db, game_id, Visitor(player))
    if not game.has_member(player):
        raise not_seated()
    return game, sight


def _shown(game: Loaded, row: Json, audit: Json) -> Json:
    stored = ("id", "seq", "reason", "verdict", "created_at", "ruling", "ruled_at")
    return {name: row[name] for name in stored} | {
        "player": row["player_id"],
        "name": player_label(game.match.seats, game.names, row["player_id"]),
        "audit": audit,
    }
