"""The report of a check, which several commands end with."""

from typing import TYPE_CHECKING

from ..log.times import counted
from .common import progress, say

if TYPE_CHECKING:
    from ..service.checking import Finding
    from ..store.database import Database


def report_damage(found: "Finding") -> None:
    from ..service.loading import CutShort

    say(f"Game {found.game_id} is damaged at {found.damage}. It is stopped.")
    if isinstance(found.damage, CutShort):
        say(f"  If no backup has its rows: gofish db rebuild --accept-loss {found.game_id}")


def check_games(database: "Database") -> None:
    """Exits with 1 if anything is wrong."""
    from ..service import checking
    from ..store.scan import count_games

    games = faults = 0
    for found in progress(checking.check(database), count_games(database), "Checking"):
        games += 1
        faults += bool(found.damage or found.stale_projection)
        if found.damage:
            report_damage(found)
        elif found.stale_projection:
            say(f"Game {found.game_id} has a wrong projection. Run `gofish db rebuild`.")
    say(f"Checked {counted(games, 'game')}: {counted(faults, 'fault') if faults else 'all sound'}.")
    if faults:
        raise SystemExit(1)
