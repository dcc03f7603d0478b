"""Audits. They rebuild the game from its rows, never from the cache."""

from bisect import bisect_left
from collections.abc import Set
from operator import attrgetter

from ..log.audit import audit_of_damage, audits
from ..log.events import BrokenLog, Json
from ..log.sight import ALL_HANDS, Sight, widest_sight
from ..store import disputes
from ..store.database import Database
from .loading import Loaded, Visitor, admit, load_afresh
from .sights import require_seq


def examine(db: Database, game_id: str, visitor: Visitor | None) -> tuple[Loaded, Sight]:
    """The game from its rows, and what may be seen of it. The operator is no visitor, and sees all."""
    game = load_afresh(db, game_id)
    if visitor:
        admit(game, visitor)
    return game, widest_sight(game.match, visitor.player) if visitor else ALL_HANDS


def verdict_on(db: Database, game: Loaded, sight: Sight, seq: int) -> Json:
    if not (game.damage and seq >= game.damage.seq):
        require_seq(game.match, seq)
    return verdicts_on(db, game, sight, {seq})[seq]


def verdicts_on(db: Database, game: Loaded, sight: Sight, seqs: Set[int]) -> dict[int, Json]:
    """By `seq`. One that is past the end was disputed before its event was lost."""
    match, refusals = game.match, visible_refusals(db, game, sight)
    damage = game.damage or BrokenLog(match.seq + 1, "this event is missing")
    sound = {seq for seq in seqs if seq < damage.seq}
    found: dict[int, Json] = {
        seq: audit_of_damage(seq, damage) | {"refusals": []} for seq in seqs - sound
    }
    moves = [event for event in match.events if event.type in ("created", "started", "asked")]
    for audit in audits(match, game.names, sight, sound):
        event = match.events[audit["seq"] - 1]
        began = moves[max(bisect_left(moves, event.seq, key=attrgetter("seq")) - 1, 0)]
        # Those sent during this turn, and those meant for it that came too late.
        during = [
            refusal
            for refusal in refusals
            if began.seq <= refusal["seq"] < event.seq or began.at < refusal["at"] < event.at
        ]
        found[event.seq] = audit | {"refusals": during}
    return found


def visible_refusals(db: Database, game: Loaded, sight: Sight) -> list[Json]:
    """A refusal can give away a hand, so it is as hidden as that hand."""
    with db.read() as connection:
        stored = disputes.refusals_of(connection, game.row.id)
    return [
        {"seat": seat} | {name: row[name] for name in ("at", "seq", "code", "target", "rank")}
        for row in stored
        if (seat := game.match.seat_of(row["player_id"])) is not None and sight.sees(seat)
    ]
