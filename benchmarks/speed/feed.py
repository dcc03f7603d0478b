"""The feed: the delay from an ask to a reader, and how fast a reader catches up."""

import socket
import subprocess
import time
from collections.abc import Iterator
from random import Random

import httpx

from gofish_server.client import Client
from tests.support.postgres import Postgres

from .games import on_gofish, scripts
from .load import Timing, connect, exchange, request
from .populate import populate
from .processes import BIN, Storage, gofish, storage
from .streams import read_until

_GAMES = 500
_ASKS = 60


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
            timing = Timing(0, delays)
            yield f"ask to feed {label}: median {timing.median_ms:.0f} ms, slowest {1000 * max(delays):.0f} ms"


def catch_up(postgres: Postgres | None) -> Iterator[str]:
    with storage(postgres) as where:
        populate(where, _GAMES)
        with gofish(where) as server:
            url, token = f"http://127.0.0.1:{server.port}", _new_reader(where, server.port)
            with Client(url, token) as client:
                began, events, ended = time.perf_counter(), 0, 0
                for page, _ in client.feed():
                    events += len(page)
                    if (ended := ended + sum(e["type"] == "finished" for e in page)) == _GAMES:
                        break
            rate = events / (time.perf_counter() - began)
            yield f"{events:,} events through the Python client: {rate:,.0f} a second"

            auth, began, left = {"Authorization": f"Bearer {token}"}, time.perf_counter(), events
            with httpx.stream(
                "GET", f"{url}/api/v1/feed/stream", headers=auth, trust_env=False
            ) as stream:
                for line in stream.iter_lines():
                    if not (left := left - line.startswith("data:")):
                        break
            yield f"the same as a stream: {events / (time.perf_counter() - began):,.0f} a second"
