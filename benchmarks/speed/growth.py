"""How the server and its maintenance commands fare with ten times the games."""

import os
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from random import Random

import psutil

from tests.support.postgres import Postgres

from .games import CLIENTS, on_gofish, scripts, shared_out
from .load import Timing, connect, drive, exchange, pooled, request
from .peers import ROUNDS
from .populate import GAMES_PER_PAIR, populate, token_of
from .processes import BIN, Storage, gofish, storage

SERVED = (10_000, 100_000)
MAINTAINED = (1_000, 10_000)


def serving(postgres: Postgres | None) -> Iterator[str]:
    timings: dict[str, dict[int, list[Timing]]] = defaultdict(lambda: defaultdict(list))
    random = Random(0)
    with ExitStack() as stack:
        places = {games: stack.enter_context(storage(postgres)) for games in SERVED}
        sizes = {games: populate(where, games) for games, where in places.items()}
        ports = {games: stack.enter_context(gofish(where)).port for games, where in places.items()}
        for round_ in range(2 * ROUNDS):
            played = scripts(CLIENTS)
            for games, port in ports.items():
                tokens = [
                    token_of(random.randrange(2 * games // GAMES_PER_PAIR)) for _ in range(100)
                ]
                inboxes = [request("GET", "/me/games", token) for token in tokens]
                timings["inbox"][games].append(drive(port, [inboxes]))
                # Another of each player's games in each round, so that it is seldom cached.
                with connect(port) as connection:
                    ids = [exchange(connection, inbox)["games"][round_]["id"] for inbox in inboxes]
                resumes = [
                    request("GET", f"/games/{id_}", token)
                    for id_, token in zip(ids, tokens, strict=True)
                ]
                timings["resume"][games].append(drive(port, [resumes]))
                timings["ask"][games].append(
                    drive(port, shared_out([on_gofish(port, each) for each in played]))
                )
    few, many = SERVED
    for name, by_size in timings.items():
        small, large = (pooled(by_size[games]).median_ms for games in SERVED)
        yield f"{name} at {many:,} games against {few:,}: {large / small:.2f} times ({large:.2f} and {small:.2f} ms)"
    yield f"bytes a game, indexes and players included: {sizes[many] / many:,.0f}"


def timed_command(where: Storage, *arguments: str) -> tuple[float, float]:
    """A command's seconds and peak megabytes."""
    began, peak = time.perf_counter(), 0
    command = [str(BIN / "gofish"), "db", *arguments]
    process = psutil.Popen(command, env=os.environ | where.environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - began, peak / 1e6


def maintenance(postgres: Postgres | None) -> Iterator[str]:
    """`copy` always reads SQLite, and writes to the kind being measured."""
    results = defaultdict(list)
    for games in MAINTAINED:
        with storage(None) as source, storage(postgres) as target:
            populate(source, games)
            results["copy"].append(timed_command(source, "copy", target.url))
            for command in ("check", "rebuild"):
                results[command].append(timed_command(target, command))
    for command, ((small_s, small_mb), (large_s, large_mb)) in results.items():
        yield (
            f"db {command} at {MAINTAINED[1]:,} games against {MAINTAINED[0]:,}: "
            f"{large_s / small_s:.1f} times the time ({large_s:.1f} s), "
            f"{large_mb / small_mb:.2f} times the memory ({large_mb:.0f} MB)"
        )
