"""The feed: the delay from an ask to a reader, and how fast a reader catches up."""

import socket
import subprocess
import time
from collections.abc import Iterator
from itertools import islice
from random import Random

import httpx

from gofish_server.client import Client
from tests.support.postgres import Postgres

from .games import on_gofish, scripts
from .load import connect, exchange, request, spread
from .processes import BIN, Storage, gofish, storage
from .stored import stored
from .streams import read_until

_GAMES = 10_000
_ROUNDS, _EVENTS_A_ROUND = 5, 20_000
_ASKS = 40


def _new_reader(where: Storage, port: int) -> str:
    with connect(port) as connection:
        player = exchange(connection, request("POST", "/players", body={"name": "Reader"}))
    command = [str(BIN / "gofish"), "players", "role", player["id"], "reader"]
    subprocess.run(command, env=where.environment, check=True, capture_output=True)
    return str(player["token"])


def _open_stream(port: int, token: str) -> socket.socket:
    connection = connect(port)
    connection.sendall(request("GET", "/feed/stream", token))
    return connection


def delay(postgres: Postgres | None) -> Iterator[str]:
    with storage(postgres) as where, gofish(where) as one, gofish(where) as other:
        token, random = _new_reader(where, one.port), Random(0)
        for label, listener in (("on one node", one), ("across two nodes", other)):
            delays: list[float] = []
            with connect(one.port) as asker, _open_stream(listener.port, token) as stream:
                while len(delays) < _ASKS:
                    game = on_gofish(one.port, *scripts(1))
                    read_until(stream, f'"game":"{game.id}","seq":3,'.encode())
                    for seq, ask in enumerate(game.asks[: _ASKS - len(delays)], 4):
                        # Or each ask would come just after the last was given its place.
                        time.sleep(random.uniform(0, 0.1))
                        began = time.perf_counter()
                        exchange(asker, ask)
                        read_until(stream, f'"game":"{game.id}","seq":{seq},'.encode())
                        delays.append(time.perf_counter() - began)
            yield f"ask to feed {label}, ms: {spread([1000 * each for each in delays], '.0f')}"


def catch_up(postgres: Postgres | None) -> Iterator[str]:
    """Each round reads further on, so that none finds its rows in a cache of the round before."""
    with stored(postgres, _GAMES) as where, gofish(where) as server:
        url, token = f"http://127.0.0.1:{server.port}", _new_reader(where, server.port)
        with Client(url, token) as client:
            events = (event for page, _ in client.feed() for event in page)
            yield f"events a second through the Python client: {_rate(events)}"
        auth = {"Authorization": f"Bearer {token}"}
        with httpx.stream(
            "GET", f"{url}/api/v1/feed/stream", headers=auth, trust_env=False
        ) as stream:
            lines = (line for line in stream.iter_lines() if line.startswith("data:"))
            yield f"the same as a stream: {_rate(lines)}"


def _rate(events: Iterator[object]) -> str:
    rates = []
    for _ in range(_ROUNDS):
        began = time.perf_counter()
        read = sum(1 for _ in islice(events, _EVENTS_A_ROUND))
        rates.append(read / (time.perf_counter() - began))
    return spread(rates, ",.0f")
