"""Rebuilding history and ratings while the server answers."""

import threading
import time
from collections.abc import Iterator

from tests.support.postgres import Postgres

from .growth import timed_command
from .load import connect, exchange, request
from .populate import populate, token_of
from .processes import gofish, storage

GAMES = 100_000


def rebuild(postgres: Postgres | None) -> Iterator[str]:
    """Every game is rated. One client makes a game, which is a write, five times a second.

    The server starts with both followers at nothing, as after an upgrade, so they compete at first.
    """
    with storage(postgres) as where:
        populate(where, GAMES, rated=True)
        with gofish(where) as server:
            for follower in ("ratings", "results"):
                done, waits = threading.Event(), list[float]()
                client = threading.Thread(target=_write_until, args=[server.port, done, waits])
                client.start()
                seconds, _ = timed_command(where, "rebuild", "--only", follower)
                done.set()
                client.join()
                waits.sort()
                yield (
                    f"{follower} of {GAMES:,} games: {seconds:.0f} s; a write meanwhile waited "
                    f"{waits[len(waits) // 2] * 1000:.0f} ms (median), {waits[-1] * 1000:.0f} ms at most"
                )


def _write_until(port: int, done: threading.Event, waits: list[float]) -> None:
    with connect(port) as connection:
        while not done.wait(0.2):
            began = time.perf_counter()
            exchange(connection, request("POST", "/games", token_of(0), {"seats": 2}))
            waits.append(time.perf_counter() - began)
