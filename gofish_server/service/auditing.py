"""Audits. They rebuild the game from its rows, never from the cache."""

from ..log.audit import audit, audit_of_damage
from ..log.events import Json
from ..log.sight import ALL_HANDS, Sight, widest_sight
from ..store import disputes, projections
from ..store.database import Database
from .loading import Loaded, Visitor, admit, load_afresh
from .viewing import require_seq


def examine(db: Database, game_id: str, visitor: Visitor | None) -> tuple[Loaded, Sight]:
    """The game from its rows, and what may be seen of it. The operator is no visitor, and sees all."""
    game = load_afresh(db, game_id)
    if visitor:
        admit(game, visitor)
    if game.damage:
        # Nodes that have the game cached learn of the damage from this mark.
        with db.write() as connection:
            projections.mark_damage(connection, game_id, game.damage.seq)
    return game, widest_sight(game.match, visitor.player) if visitor else ALL_HANDS


def verdict_on(db: Database, game: Loaded, sight: Sight, seq: int) -> Json:
    if game.damage and seq >= game.damage.seq:
        return audit_of_damage(seq, game.damage) | {"refusals": []}
    require_seq(game.match, seq)
    events = game.match.events
    moves = [event for event in events[: seq - 1] if event.type in ("started", "asked")]
    began = moves[-1] if moves else events[0]
    # Those sent during this turn, and those meant for it that came too late.
    refusals = [
        refusal
        for refusal in visible_refusals(db, game, sight)
        if began.seq <= refusal["seq"] < seq or began.at < refusal["at"] < events[seq - 1].at
    ]
    return audit(game.match, game.names, sight, seq) | {"refusals": refusals}


def visible_refusals(db: Database, game: Loaded, sight: Sight) -> list[Json]:
    """A refusal can give away a hand, so it is as hidden as that hand."""
    with db.read() as connection:
        stored = disputes.refusals_of(connection, game.row.id)
    return [
        {"seat": seat} | {name: row[name] for name in ("at", "seq", "code", "target", "rank")}
        for row in stored
        if (seat := game.match.seat_of(row["player_id"])) is not None and sight.sees(seat)
    ]
