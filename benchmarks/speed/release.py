"""This version beside 1.0.0."""

from collections.abc import Iterator
from statistics import median

from tests.support.postgres import Postgres

from .games import CLIENTS, on_gofish, scripts, shared_out
from .load import drive
from .peers import ROUNDS
from .processes import gofish, released, storage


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
