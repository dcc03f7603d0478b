"""Disputes. One is stored with its verdict, and leaves the game as it is."""

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import new_id
from ...match.events import Json
from ...problems import NotFound, WrongState, limit_reached, not_seated
from ...telling.names import player_label
from ..accounts import storage as players
from ..games.happenings import Listed, News
from ..games.loader import Loaded, load
from ..games.storage.nudges import nudge
from . import storage
from .audits import examine, verdict_on, verdicts_on


def dispute(ctx: Context, actor: Actor, game_id: str, seq: int, reason: str) -> tuple[Json, bool]:
    """The dispute, and whether it is new."""
    game = _examine_as_player(ctx, actor, game_id)
    player, audit = actor.me, verdict_on(ctx, actor, game, seq)
    with ctx.watcher.announcing() as (connection, versions):
        players.lock(connection, player)
        mine = [row for row in storage.of_game(connection, game_id) if row["player_id"] == player]
        for earlier in mine:
            if earlier["seq"] == seq and earlier["reason"] != reason:
                raise WrongState("already_disputed", "You have disputed this turn already.")
            if earlier["seq"] == seq:
                return _shown(game, earlier, audit), False
        if most := ctx.limits.reached("disputes_per_game", lambda: len(mine)):
            raise limit_reached("disputes_per_game", most, "Write to the operator.")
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
        storage.add(connection, row)
        others = [each for each in game.match.players if each != player]
        ctx.announce(News(connection, game.match, "dispute", others))
        versions |= nudge(connection, game_id, game.match.players, ctx.now())
    return _shown(game, row, audit), True


def of_game(ctx: Context, actor: Actor, game_id: str) -> list[Json]:
    with ctx.db.read() as connection:
        rows = storage.of_game(connection, game_id)
    if not rows and load(ctx, game_id).has_member(actor.me):
        return []  # Every table asks, and few have any: spare them the replay from the rows.
    game = _examine_as_player(ctx, actor, game_id)
    audits = verdicts_on(ctx, actor, game, {row["seq"] for row in rows})
    return [_shown(game, row, audits[row["seq"]]) for row in rows]


def add_counts(ctx: Context, listed: Listed) -> None:
    with ctx.db.read() as connection:
        counts = storage.counts(connection, [game["id"] for game in listed.games])
    for game in listed.games:
        game["disputes"], game["rulings"] = counts.get(game["id"], (0, 0))


def of_server(ctx: Context, actor: Actor, open_only: bool) -> list[Json]:
    actor.require_operator()
    with ctx.db.read() as connection:
        return storage.of_server(connection, open_only)


def rule(ctx: Context, actor: Actor, dispute_id: str, ruling: str) -> None:
    actor.require_operator()
    with ctx.db.write() as connection:
        if not storage.rule(connection, dispute_id, ruling, ctx.now()):
            raise NotFound(
                "dispute_not_found", "There is no such dispute. See `gofish disputes list`."
            )


def _examine_as_player(ctx: Context, actor: Actor, game_id: str) -> Loaded:
    game = examine(ctx, actor, game_id)
    if not game.has_member(actor.me):
        raise not_seated()
    return game


def _shown(game: Loaded, row: Json, audit: Json) -> Json:
    stored = ("id", "seq", "reason", "verdict", "created_at", "ruling", "ruled_at")
    return {name: row[name] for name in stored} | {
        "player": row["player_id"],
        "name": player_label(game.match.seats, game.names, row["player_id"]),
        "audit": audit,
    }
