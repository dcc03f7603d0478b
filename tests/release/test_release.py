"""Programs written against a release keep working, and what it stored keeps opening."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

import psycopg
import pytest
from sqlalchemy.exc import IntegrityError

from gofish_server.eventstore.database import Database
from gofish_server.eventstore.migrate import existing_revision
from gofish_server.match import fold
from gofish_server.match.state import Match
from tests.factories import ExampleGameFactory, PlayerFactory
from tests.release import surface
from tests.release.freeze import FROZEN
from tests.support.api import Api, Table
from tests.support.records import check
from tests.support.server import environment, gofish, python
from tests.support.variants import released_copy
from tests.support.world import World

ROOT = Path(__file__).parents[2]
FIRST_EVENT_TYPES = {
    "created",
    "joined",
    "cut",
    "left",
    "cancelled",
    "started",
    "asked",
    "timed_out",
    "extended",
    "forfeited",
    "finished",
}


@pytest.fixture(scope="module")
def facts():
    return surface.current()


def test_nothing_released_has_changed(facts):
    assert surface.beyond(surface.recorded(), facts) == {}


def test_everything_new_is_recorded(facts):
    assert surface.beyond(surface.with_new(facts), surface.recorded()) == {}, "run `make snapshot`"


def test_every_setting_command_route_and_code_is_documented(facts):
    docs = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    commands = [place for place in facts if re.fullmatch("gofish[a-z ]*", place)]
    flags = {fact.rstrip("=") for each in commands for fact in facts[each] if fact[:2] == "--"}
    paths = re.findall(r"^[A-Z]+ (\S+)$", "\n".join(facts), re.M)
    names = {*commands, *flags, *(re.sub(r"\{\w+_id\}", "{id}", path) for path in paths)}
    names |= {f"`{name}`" for name in facts["settings"] | facts["codes"]}
    assert len(names) > 100 and sorted(name for name in names if name not in docs) == []


def holds(old, new):
    """Whether `new` says all that `old` did. It may have more fields, and be worded otherwise."""
    if isinstance(old, dict):
        return all(
            holds(old[key], new[key]) for key in old.keys() - {"text", "explanation", "points"}
        )
    if isinstance(old, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


def all_sound(world):
    """What `db check` says of all the games that were frozen."""
    folder = world.settings.data_dir
    others = json.loads((folder / "expected.json").read_text()).get("games_with_no_record", 0)
    return 0, f"Checked {len(list(folder.glob('records/*'))) + others} games: all sound.\n"


first_release = pytest.mark.parametrize(
    "frozen", sorted(FROZEN.glob("1.0.0-*")), ids=lambda path: path.name, indirect=True
)


@pytest.fixture(params=sorted(FROZEN.iterdir()), ids=lambda path: path.name)
def frozen(request, tmp_path):
    """A world on a copy of a release's database, not yet opened."""
    folder, url = shutil.copytree(request.param, tmp_path / request.param.name), None
    with ExitStack() as stack:
        if (folder / "dump.sql").exists():
            url = stack.enter_context(request.getfixturevalue("postgres").database())
            with psycopg.connect(url) as connection:
                connection.execute((folder / "dump.sql").read_bytes())
        yield World(folder, url)


@pytest.fixture
def thawed(frozen):
    with frozen:
        yield frozen


def test_frozen_database_opens_verifies_and_plays_on(thawed):
    folder = thawed.settings.data_dir
    expected = json.loads((folder / "expected.json").read_text())
    records = [json.loads(path.read_text()) for path in (folder / "records").iterdir()]
    thawed.time = datetime.fromisoformat(expected["now"])
    players = [Api(thawed.api.http, **player) for player in expected["players"]]
    ann, keys = players[0], thawed.api.get("/server")["keys"]

    assert thawed.gofish("db", "check") == all_sound(thawed)
    assert {event["type"] for record in records for event in record["events"]} >= FIRST_EVENT_TYPES
    for path, answer in expected["answers"].items():
        assert holds(answer, ann.get(path)), path
    if arbiter := expected.get("arbiter"):
        assert ann.get("/server")["push_key"] == expected["push_key"]
        for path, answer in arbiter["answers"].items():
            assert holds(answer, Api(thawed.api.http, arbiter["token"]).get(path)), path
    assert thawed.api.post("/tokens", {"code": ann.recovery_code})["id"] == ann.id
    for record in records:
        table = Table(record["game"], None, players)
        status = table.view()["status"]
        assert table.events() == record["events"]
        assert check(record, keys).verdict == ("valid" if status == "finished" else "consistent")
        if status == "active":
            finished = table.play().host.get(f"{table.path}/record")
            assert check(finished, keys, record["receipt"]).verdict == "valid"


@first_release
def test_migration_keeps_the_guards_and_orders_old_events_by_time(thawed):
    for statement in (
        "UPDATE events SET type = 'cut'",
        "DELETE FROM games",
        "INSERT INTO events SELECT game_id, 0, type, at, data, hash FROM events WHERE seq = 1",
    ):
        with pytest.raises(IntegrityError):
            thawed.sql(statement)
    stored = sorted(thawed.sql("SELECT at, game_id, seq FROM events"))
    assert thawed.sql("SELECT * FROM event_order ORDER BY position") == [
        (position, game_id, seq) for position, (_, game_id, seq) in enumerate(stored, 1)
    ]


def test_old_database_is_backed_up_as_it_is_and_restores(frozen, tmp_path):
    assert frozen.gofish("db", "backup", tmp_path / "backup")[0] == 0
    with (
        closing(Database(frozen.settings.database)) as old,
        closing(Database(World(tmp_path / "backup").settings.database)) as copy,
    ):
        assert existing_revision(copy) == existing_revision(old)
    if frozen.settings.data_dir.name.startswith("1.0.0"):
        assert "older version" in World(tmp_path / "backup").gofish("db", "check")[1]
    restored = World(tmp_path / "restored").gofish("db", "restore", tmp_path / "backup")
    assert restored == all_sound(frozen)


def test_todays_code_writes_the_frozen_events_byte_for_byte():
    records = [json.loads(path.read_text()) for path in FROZEN.glob("*/records/*.json")]
    for record in records:
        old = check(record, keys=()).match
        again = Match(old.id, old.secret)
        for event in old.events:
            fold.record(again, event.at, event.data)
        assert [event.to_json() for event in again.events] == record["events"]
    assert len(records) >= 18


OLD_CLIENT = """
import sys
from gofish_server import __version__
from gofish_server.bots import RandomBot
from gofish_server.client import Client

with Client(sys.argv[1]) as client:
    client.sign_up("Old")
    game = client.start(client.create_game(bots=["simple"], rules="pairs")["id"])
    print(__version__, client.play(game["id"], RandomBot())["status"], len(client.my_games()))
"""


def test_first_releases_client_and_verifier_work_with_this_server(servers, tmp_path):
    source, server = released_copy(tmp_path / "1.0.0"), servers.start()
    assert python(OLD_CLIENT, server.url, source=source) == "1.0.0 finished 1\n"
    table = ExampleGameFactory(api=server.api, turn_seconds=60)
    table.players[1].post(f"{table.path}/extend", {"seq": 3, "seconds": 9999})
    table.host.ask(table.id, 1, "K")
    record = json.dumps(table.play().host.get(f"{table.path}/record"))
    key = server.api.get("/server")["keys"][0]
    assert "carried" in record
    assert gofish("verify", "-", "--key", key, input=record, source=source).returncode == 0

    # A challenge, declined by one; a guest who is removed; an ask that was lined up.
    table = ExampleGameFactory(api=server.api, seats=4, rules={"hand_size": 3})
    ann, bob, cy, di = table.players
    lobby = ann.post("/games", {"seats": 4, "challenge": [bob.id, cy.id, di.id]})
    table = Table(lobby["id"], None, [ann, bob])
    cy.post(f"{table.path}/leave")
    for guest in (bob, di):
        guest.post(f"{table.path}/join")
    ann.post(f"{table.path}/remove", {"player": di.id})
    rank = ann.post(f"{table.path}/start")["you"]["legal"]["ranks"][0]
    ann.call("PUT", f"{table.path}/plan", {"asks": [{"target": 1, "rank": rank}]})
    record = json.dumps(table.play().host.get(f"{table.path}/record"))
    assert "planned" in record and "removed" in record
    assert gofish("verify", "-", "--key", key, input=record, source=source).returncode == 0


KILLED_MIGRATION = """
import os, signal
from sqlalchemy import Engine, event
from gofish_server.cli import main

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("INSERT INTO event_order"):
        os.kill(os.getpid(), signal.SIGKILL)

main(["db", "upgrade"])
"""


@pytest.mark.slow
@first_release
def test_kill_in_the_middle_of_a_migration_loses_nothing(frozen):
    where = environment(database_url=frozen.settings.database)
    assert subprocess.run([sys.executable, "-c", KILLED_MIGRATION], env=where).returncode == -9
    with closing(Database(frozen.settings.database)) as db:
        assert existing_revision(db) == "0001"
    with frozen:
        assert frozen.gofish("db", "check") == all_sound(frozen)


def test_create_that_is_retried_across_an_upgrade_is_still_the_same_request(lite):
    plan = {"seats": 3, "bots": ["simple"], "turn_seconds": 60, "seed": "tuna"}
    PlayerFactory(api=lite.api).post("/games", plan, headers={"Idempotency-Key": "k"})
    stored_by_first_release = "ab668140231bbdc80b41faee7ef023512160f62533aa8c3985daf8e94f5ed21b"
    assert lite.sql("SELECT request_hash FROM games") == [(stored_by_first_release,)]
