"""Freezes what this version stores: python -m tests.release.freeze

Run it once for each new schema or log version. What is frozen is never changed or removed.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from gofish_server import __version__
from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory
from tests.support.postgres import Postgres, find_postgres
from tests.support.world import World

FROZEN = Path(__file__).with_name("frozen")


def populate(world):
    """Games that between them have every type of event, and a row in every table."""
    api = world.api
    world.work()
    ann, bob, cy, gone = (
        PlayerFactory(api=api, name=name) for name in ("Ann", "Bob", "Çy 魚", "Gone")
    )
    two = {"api": api, "host": ann, "guests": [bob]}
    finished = GameFactory(**two | {"seats": 3, "bots": ["expert"], "rules": "pairs"}).play()
    disputed = ExampleGameFactory(**two).play(4)
    dispute = bob.post(f"{disputed.path}/disputes", {"seq": 4, "reason": "That looks fishy"})
    world.gofish("disputes", "rule", dispute["id"], "All was in order")
    bob.ask(disputed.id, 9, "K")
    abandoned = GameFactory(**two | {"guests": [bob, gone], "seats": 3, "rules": "one-card"})
    gone.call("DELETE", "/me")
    timed = GameFactory(**two | {"turn_seconds": 3600})
    bob.post(f"{timed.path}/extend", {"seq": 3})
    world.outage(minutes=30)
    for _ in range(5):
        world.pass_time(hours=3)
    idle = GameFactory(**two)
    cancelled = LobbyFactory(**two | {"seats": 3, "guests": [cy]})
    ann.post(f"{cancelled.path}/cut", {"entropy": "snip"})
    cy.post(f"{cancelled.path}/leave")
    world.pass_time(days=30)
    bob.post(f"{idle.path}/claim", {"seat": 0})
    world.gofish("key", "rotate")
    cy.call("PUT", "/me/webhook", {"url": "https://hooks.test/cy"})
    cy.post("/me/links")
    running = GameFactory(
        **two | {"guests": [cy], "visibility": "public", "turn_seconds": 86400}
    ).play(6)
    lobby, rematch = LobbyFactory(api=api, host=ann), ann.post(f"{finished.path}/rematch")
    games = [
        rematch["id"],
        *(t.id for t in (finished, disputed, abandoned, timed, idle, cancelled, running, lobby)),
    ]
    return {
        "now": world.time.isoformat(),
        "players": [
            {name: getattr(p, name) for name in ("id", "token", "recovery_code")}
            for p in (ann, bob, cy)
        ],
        "answers": {
            path: ann.get(path)
            for game in games
            for path in (f"/games/{game}", f"/games/{game}/disputes")
        },
    }, {game: ann.get(f"/games/{game}/record") for game in games}


def freeze(folder, url=None):
    with tempfile.TemporaryDirectory() as data:
        with World(Path(data), url) as world:
            expected, records = populate(world)
        (folder / "records").mkdir(parents=True)
        for game, record in records.items():
            (folder / "records" / f"{game}.json").write_text(json.dumps(record) + "\n")
        (folder / "expected.json").write_text(json.dumps(expected) + "\n")
        shutil.copy(world.settings.key_path, folder)
        if url is None:
            shutil.copy(world.ctx.db.file, folder)
            return
        dump = subprocess.check_output(
            [find_postgres() / "pg_dump", "--no-owner", "--inserts", url], text=True
        )
        statements = [
            line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))
        ]
        (folder / "dump.sql").write_text("\n".join(statements) + "\n")


if __name__ == "__main__":
    freeze(FROZEN / f"{__version__}-sqlite")
    with Postgres() as postgres, postgres.database() as url:
        freeze(FROZEN / f"{__version__}-postgres", url)
