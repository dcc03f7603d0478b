"""This version beside 1.0.0."""

from collections.abc import Iterator
from statistics import median

from tests.support.postgres import Postgres

from .games import CLIENTS, on_gofish, scripts, shared_out
from .growth import timed_command
from .load import drive
from .populate import populate
from .processes import gofish, released, storage

_ASKS_EACH = 15
MIGRATED = (10_000, 100_000)


def asks(postgres: Postgres | None) -> Iterator[str]:
    with (
        storage(postgres) as ours,
        storage(postgres) as theirs,
        gofish(ours) as new,
        released(theirs) as old,
    ):
        played = scripts(12 * CLIENTS)
        loads = {s: shared_out([on_gofish(s.port, each) for each in played]) for s in (new, old)}
        rounds: list[tuple[float, float]] = []
        # Short rounds, in either order, so that both meet the machine in the same state.
        for start in range(0, len(loads[new][0]) - _ASKS_EACH, _ASKS_EACH):
            rates = {
                server: drive(
                    server.port, [asks[start : start + _ASKS_EACH] for asks in loads[server]]
                ).rate
                for server in ((new, old) if len(rounds) % 2 else (old, new))
            }
            rounds.append((rates[new], rates[old]))
    del rounds[:2]  # These warm up.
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
