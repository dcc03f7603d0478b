"""Recreating the projections from the log. Safe while serving."""

from collections.abc import Iterator

from ..log.events import BrokenLog
from ..store import projections, scan
from ..store.database import Database, fetch_on
from .loading import replay_rows


def rebuild(db: Database) -> Iterator[tuple[str, BrokenLog | None]]:
    """Yields each game's id once it is done, with the damage that was found in it."""
    for page in scan.pages_of_games(db):
        done = []
        with db.write() as connection:
            scan.hold_states(connection, page)
            for row in page:
                match, damage = replay_rows(fetch_on(connection), row, strict=True)
                # A damaged game keeps the rows it has: they know more than its sound part does.
                kept = damage and projections.mark_damage(connection, row.id, damage.seq)
                if match.events and not kept:
                    projections.replace(
                        connection, match, row.visibility, damage.seq if damage else None
                    )
                done.append((row.id, damage))
        yield from done
    with db.write() as connection:
        scan.drop_orphans(connection)
