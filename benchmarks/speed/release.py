"""This version beside 1.0.0."""

from collections.abc import Iterator

from tests.support.postgres import Postgres

from .growth import timed_command
from .populate import populate
from .processes import storage

MIGRATED = (10_000, 100_000)


def migration(postgres: Postgres | None) -> Iterator[str]:
    results = []
    for games in MIGRATED:
        with storage(postgres) as where:
            populate(where, games, revision="0001")
            results.append(timed_command(where, "upgrade"))
    (small_s, small_mb), (large_s, large_mb) = results
    yield (
        f"migrating {MIGRATED[1]:,} games from 1.0.0: {large_s:.0f} s and {large_mb:.0f} MB; "
        f"{MIGRATED[0]:,}: {small_s:.0f} s and {small_mb:.0f} MB"
    )
