"""Many open streams, and the delay from an ask to the opponent's stream."""

import resource
import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from tests.support.postgres import Postgres

from .games import CLIENTS, Prepared, Script, on_gofish, scripts, shared_out
from .load import Timing, connect, drive, exchange, request, spread
from .processes import gofish, storage

STREAMS = 10_000
# Long enough to take in a round of heartbeats and several sweeps.
_LOADED_SECONDS = 20


def _open_stream(port: int, game: Prepared, seat: int) -> socket.socket:
    connection = connect(port)
    connection.sendall(request("GET", f"/games/{game.id}/stream?after=3", game.tokens[seat]))
    read_until(connection, b"retry:")
    return connection


def read_until(connection: socket.socket, sign: bytes) -> None:
    received = b""
    while sign not in received:
        if not (data := connection.recv(65536)):
            raise RuntimeError(f"the stream ended after {received!r}")
        received += data


def many(postgres: Postgres | None) -> Iterator[str]:
    """Each stream has its own player, and each game two streams. The asks are in other games."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(STREAMS + 1000, hard), hard))
    with ExitStack() as stack:
        quiet, busy = (
            stack.enter_context(gofish(stack.enter_context(storage(postgres)))) for _ in range(2)
        )
        (script,) = scripts(1)
        with ThreadPoolExecutor(CLIENTS) as pool:
            watched = list(pool.map(partial(on_gofish, busy.port), [script] * (STREAMS // 2)))
        streams = [
            stack.enter_context(_open_stream(busy.port, game, seat))
            for game in watched
            for seat in (0, 1)
        ]
        _start_an_analyst(busy.port, script)
        timings: dict[int, list[Timing]] = {quiet.port: [], busy.port: []}
        while sum(timing.seconds for timing in timings[busy.port]) < _LOADED_SECONDS:
            played = scripts(3 * CLIENTS)
            for port, results in timings.items():
                results.append(drive(port, shared_out([on_gofish(port, each) for each in played])))
        megabytes = busy.megabytes()
        for stream in streams:  # Every one is still alive.
            read_until(stream, b"heartbeat")
    shares = [loaded.rate / idle.rate for idle, loaded in zip(*timings.values(), strict=True)]
    yield f"{STREAMS:,} streams: {megabytes:.0f} MB in all; asks at {spread(shares)} of their idle rate"


def _start_an_analyst(port: int, script: Script) -> None:
    """So that the memory includes whatever is left of the analysis pool when it is idle."""
    game = on_gofish(port, script)
    drive(port, [[*game.asks, request("GET", f"/games/{game.id}/review", game.tokens[0])]])


def delay(postgres: Postgres | None) -> Iterator[str]:
    with storage(postgres) as where, gofish(where) as one, gofish(where) as other:
        for label, listener in (("on one node", one), ("across two nodes", other)):
            delays = []
            for script in scripts(4):
                game = on_gofish(one.port, script)
                with connect(one.port) as asker, _open_stream(listener.port, game, 1) as stream:
                    for seq, ask in enumerate(game.asks, 4):
                        # Uneven pauses, so that asks don't fall in step with a poll.
                        time.sleep(0.035 + seq % 10 * 0.003)
                        began = time.perf_counter()
                        exchange(asker, ask)
                        read_until(stream, f"id: {seq}\n".encode())
                        delays.append(time.perf_counter() - began)
            timing = Timing(0, delays)
            yield f"ask to stream {label}: median {timing.median_ms:.1f} ms, p99 {timing.p99_ms:.1f} ms"
