"""Checking every stored game against its chain, its deal and its projections."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from ..log.events import BrokenLog
from ..store import projections, scan
from ..store.database import Database, fetch_on
from ..store.games import GameRow
from .loading import examine_rows


@dataclass(frozen=True, slots=True)
class Finding:
    game_id: str
    damage: BrokenLog | None = None
    stale_projection: bool = False


def check(db: Database) -> Iterator[Finding]:
    """One finding a game. Damaged games are marked, so that every node stops them at once."""
    for page in scan.pages_of_games(db):
        with db.snapshot() as connection:
            checked = [_check_game(connection, row) for row in page]
        for finding, marked in checked:
            seq = finding.damage.seq if finding.damage else None
            if seq != marked:
                with db.write() as connection:
                    projections.mark_damage(connection, finding.game_id, seq)
            yield finding


def _check_game(connection: Connection, row: GameRow) -> tuple[Finding, int | None]:
    """The finding, and the `seq` at which the game is marked as damaged now."""
    game, head = examine_rows(fetch_on(connection), row.id)
    stale = not game.damage and not projections.agree(connection, game.match, row.visibility)
    return Finding(row.id, game.damage, stale), head.damaged_seq
