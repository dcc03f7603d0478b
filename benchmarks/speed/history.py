"""Rebuilding history and ratings while the server answers."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from tests.support.postgres import Postgres

from .load import Timing, connect, exchange, request
from .populate import GAMES_PER_PAIR, token_of
from .processes import gofish
from .stored import stored, timed_command

GAMES = 100_000


def rebuild(postgres: Postgres | None) -> Iterator[str]:
    """Every game is rated. One client makes a game, which is a write, twenty times a second."""
    done, waits = threading.Event(), list[float]()
    with (
        stored(postgres, GAMES) as where,
        gofish(where) as server,
        ThreadPoolExecutor(1) as pool,
    ):
        client = pool.submit(_write_until, server.port, done, waits)
        try:
            seconds, _ = timed_command(where, "rebuild", "--only", "results", "--only", "ratings")
        finally:
            done.set()
        client.result()
    timing = Timing(seconds, waits)
    yield (
        f"history and ratings of {GAMES:,} games: {seconds:.0f} s; a write meanwhile took "
        f"{timing.median_ms:.0f} ms (median), {timing.p99_ms:.0f} (p99), {max(waits) * 1000:.0f} at most"
    )


def _write_until(port: int, done: threading.Event, waits: list[float]) -> None:
    with connect(port) as connection:
        while not done.wait(0.05):
            began, token = time.perf_counter(), token_of(len(waits) % (GAMES // GAMES_PER_PAIR))
            exchange(connection, request("POST", "/games", token, {"seats": 2}))
            waits.append(time.perf_counter() - began)
