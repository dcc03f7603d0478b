"""Checking every stored game against its chain, its deal and its projections."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from ..log.events import BrokenLog
from ..store import damage, projections, scan
from ..store.database import Database, fetch_on
from .loading import CutShort, examine_rows, is_marked_wrongly, load_afresh


@dataclass(frozen=True, slots=True)
class Finding:
    game_id: str
    damage: BrokenLog | None = None
    stale_projection: bool = False


def check(db: Database) -> Iterator[Finding]:
    """One finding a game. Damaged games are marked, and mended ones released."""
    for page in scan.pages_of_games(db):
        with db.snapshot() as connection:
            checked = [_check_game(connection, row.id) for row in page]
        for finding, mark_is_wrong in checked:
            if mark_is_wrong:
                load_afresh(db, finding.game_id)
            yield finding
    yield from mark_lost_games(db)


def mark_lost_games(db: Database) -> Iterator[Finding]:
    for game_id in scan.lost_games(db):
        with db.write() as connection:
            damage.mark(connection, game_id, seq=1, reached=1)
        yield Finding(game_id, CutShort(1, "the whole game is missing"))


def _check_game(connection: Connection, game_id: str) -> tuple[Finding, bool]:
    game, head = examine_rows(fetch_on(connection), game_id)
    stale = not game.damage and not projections.agree(connection, game.match, game.row.visibility)
    return Finding(game_id, game.damage, stale), is_marked_wrongly(game, head)
