"""This version beside 1.0.0."""

from collections.abc import Iterator
from statistics import median

from tests.support.postgres import Postgres

from .games import CLIENTS, on_gofish, scripts, shared_out
from .growth import timed_command
from .load import drive
from .peers import ROUNDS
from .populate import populate
from .processes import gofish, released, storage

MIGRATED = (10_000, 100_000)


def asks(postgres: Postgres | None) -> Iterator[str]:
    with (
        storage(postgres) as ours,
        storage(postgres) as theirs,
        gofish(ours) as new,
        released(theirs) as old,
    ):
        rounds = [
            [
                drive(
                    server.port, shared_out([on_gofish(server.port, each) for each in played])
                ).rate
                for server in (new, old)
            ]
            for played in (scripts(CLIENTS) for _ in range(4 * ROUNDS + 1))
        ][1:]  # The first round warms up.
    ratios = [now / then for now, then in rounds]
    now, then = map(median, zip(*rounds, strict=True))
    yield (
        f"asks a second: {now:.0f}; 1.0.0 {then:.0f}: {median(ratios):.2f} of its rate "
        f"(rounds: {min(ratios):.2f} to {max(ratios):.2f})"
    )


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
