"""Short commands beside 1.0.0's, from starting the process to its end."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx

from tests.support.postgres import Postgres

from .processes import BIN, Storage, released, storage

_ROUNDS = 15
# One name beyond ASCII makes `verify` load Unicode's tables of look-alikes.
_NAMES = {"verify": "Ann", "verify, with a name beyond ASCII": "Zoë"}


def short(postgres: Postgres | None) -> Iterator[str]:
    with storage(postgres) as ours, storage(postgres) as theirs:
        old = theirs.environment | {"PYTHONPATH": str(theirs.folder / "release")}
        new = ours.environment
        old_game, new_game = _finished_game(theirs), _finished_game(ours)
        _run(["db", "upgrade"], new)
        yield _compare("export", (["export", new_game], new), (["export", old_game], old))
        if postgres:
            return
        yield _compare("--help", (["--help"], new), (["--help"], old))
        record = json.loads(_run(["export", old_game], old))
        for title, name in _NAMES.items():
            file = ours.folder / "record.json"
            file.write_text(
                json.dumps(record | {"players": dict.fromkeys(record["players"], name)})
            )
            verify = ["verify", str(file), "--key", record["receipt"]["key"]]
            yield _compare(title, (verify, new), (verify, old))


def _finished_game(where: Storage) -> str:
    """Played to its end on 1.0.0, and the same deal every time."""
    with (
        released(where) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api/v1", trust_env=False) as http,
    ):
        token = http.post("/players", json={"name": "Ann"}).json()["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        plan = {"seats": 2, "bots": ["greedy"], "seed": "commands"}
        game: str = http.post("/games", json=plan).json()["id"]
        view = http.post(f"/games/{game}/start").json()
        while view["status"] == "active":
            legal = view["you"]["legal"]
            rank = legal["ranks"][view["seq"] % len(legal["ranks"])]
            ask = {"seq": view["seq"], "target": legal["targets"][0], "rank": rank}
            view = http.post(f"/games/{game}/asks", json=ask).json()["game"]
    return game


def _run(arguments: list[str], environment: dict[str, str]) -> bytes:
    given = os.environ | environment | {"PYTHONDONTWRITEBYTECODE": ""}
    command: list[str | Path] = [BIN / "gofish", *arguments]
    return subprocess.check_output(command, env=given)


def _compare(title: str, *versions: tuple[list[str], dict[str, str]]) -> str:
    rounds = []
    for round_ in range(1 + _ROUNDS):
        seconds = [0.0, 0.0]
        for which in (0, 1) if round_ % 2 else (1, 0):
            began = time.perf_counter()
            _run(*versions[which])
            seconds[which] = time.perf_counter() - began
        rounds.append(seconds)
    del rounds[0]  # It compiles the bytecode.
    ratios = [now / then for now, then in rounds]
    now, then = map(median, zip(*rounds, strict=True))
    return (
        f"gofish {title}: {now * 1000:.0f} ms; 1.0.0 {then * 1000:.0f} ms: "
        f"{median(ratios):.2f} of its time (rounds: {min(ratios):.2f} to {max(ratios):.2f})"
    )
