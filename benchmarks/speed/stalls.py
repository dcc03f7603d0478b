"""How long other requests wait while one request does a lot of work."""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from gofish_server.engine import Rules
from tests.support import long_game
from tests.support.postgres import Postgres

from .games import Script, on_gofish, scripts
from .load import Timing, connect, drive, exchange, request
from .processes import gofish, storage

_DISPUTES = 60


def _beside(port: int, light: bytes, heavy: Callable[[], httpx.Response]) -> str:
    """One client sends `light` over and over for as long as `heavy` takes."""
    waits, began = [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool, connect(port) as connection:
        working = pool.submit(heavy)
        while not working.done():
            sent = time.perf_counter()
            exchange(connection, light)
            waits.append(time.perf_counter() - sent)
            time.sleep(0.005)
    working.result().raise_for_status()
    timing = Timing(time.perf_counter() - began, waits)
    return f"{timing.seconds:.2f} s; others waited {timing.median_ms:.0f} ms, at worst {max(waits) * 1000:.0f}"


def stalls(postgres: Postgres | None) -> Iterator[str]:
    rules = Rules.from_json(long_game.PLAN["rules"])
    longest = Script(long_game.PLAN["seed"], rules, list(long_game.dawdling_asks()), seats=6)
    with storage(postgres) as where, gofish(where) as server:
        ordinary, bystander, marathon = (
            on_gofish(server.port, each) for each in [*scripts(2), longest]
        )
        drive(server.port, [ordinary.asks, marathon.asks])
        with connect(server.port) as connection:
            for back in range(_DISPUTES):
                dispute = {"seq": len(marathon.asks) - back, "reason": "Hm"}
                path = f"/games/{marathon.id}/disputes"
                exchange(connection, request("POST", path, marathon.tokens[0], dispute))
        with httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api/v1", timeout=60) as http:

            def get(game: str, token: str, part: str) -> httpx.Response:
                return http.get(
                    f"/games/{game}{part}", headers={"Authorization": f"Bearer {token}"}
                )

            long = partial(get, marathon.id, marathon.tokens[0])
            record = json.dumps(long("/record").json())
            work: dict[str, Callable[[], httpx.Response]] = {
                "review of an ordinary game": partial(
                    get, ordinary.id, ordinary.tokens[0], "/review"
                ),
                f"view of {len(marathon.asks):,} asks": partial(long, ""),
                "... its review": partial(long, "/review"),
                "... its replay": partial(long, "/replay?as=all"),
                f"... its {_DISPUTES} disputes": partial(long, "/disputes"),
                "... its record, uploaded": partial(http.post, "/records/replay", content=record),
            }
            for name, heavy in work.items():
                yield f"{name}: {_beside(server.port, bystander.resume, heavy)}"
