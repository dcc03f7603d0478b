"""Programs written against a release keep working, and what it stored keeps opening."""

import json
import re
import shutil
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import psycopg
import pytest

from tests.release import surface
from tests.release.freeze import FROZEN
from tests.support.api import Api, Table
from tests.support.records import check
from tests.support.world import World

ROOT = Path(__file__).parents[2]
COMMANDS_ONLY = {"`player_not_found`", "`dispute_not_found`", "`not_operator`"}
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
    assert sorted(surface.recorded() - facts) == []


def test_everything_new_is_recorded(facts):
    assert sorted(facts - surface.recorded()) == [], "run `make snapshot`"


def test_every_setting_command_route_and_code_is_documented(facts):
    docs = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    source = "".join(path.read_text() for path in (ROOT / "gofish_server").rglob("*.py"))
    listed = "\n".join(facts)
    names = {f"`{name}`" for name in re.findall(r"^setting (\w+)", listed, re.M)}
    names |= set(re.findall(r"^(gofish[a-z ]*) takes the", listed, re.M))
    names |= set(re.findall(r"^gofish[a-z ]* (--[a-z-]+)", listed, re.M))
    names |= {
        re.sub(r"\{\w+_id\}", "{id}", path)
        for path in re.findall(r"^[A-Z]+ (?:/api/v1)?(\S+) needs", listed, re.M)
    }
    problems = (
        r'(?:Malformed|Unauthorized|Forbidden|NotFound|WrongState|Invalid|TooMany|Busy)\(\s*"(\w+)"'
    )
    names |= {f"`{code}`" for code in re.findall(problems, source)} - COMMANDS_ONLY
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


@pytest.fixture(params=sorted(FROZEN.iterdir()), ids=lambda path: path.name)
def thawed(request, tmp_path):
    folder, url = shutil.copytree(request.param, tmp_path / "data"), None
    with ExitStack() as stack:
        if (folder / "dump.sql").exists():
            url = stack.enter_context(request.getfixturevalue("postgres").database())
            with psycopg.connect(url) as connection:
                connection.execute((folder / "dump.sql").read_bytes())
        yield stack.enter_context(World(folder, url))


def test_frozen_database_opens_verifies_and_plays_on(thawed):
    folder = thawed.settings.data_dir
    expected = json.loads((folder / "expected.json").read_text())
    records = [json.loads(path.read_text()) for path in (folder / "records").iterdir()]
    thawed.time = datetime.fromisoformat(expected["now"])
    players = [Api(thawed.api.http, **player) for player in expected["players"]]
    ann, keys = players[0], thawed.api.get("/server")["keys"]

    assert thawed.gofish("db", "check") == (0, f"Checked {len(records)} games: all sound.\n")
    assert {event["type"] for record in records for event in record["events"]} >= FIRST_EVENT_TYPES
    assert thawed.api.post("/tokens", {"code": ann.recovery_code})["id"] == ann.id
    for path, answer in expected["answers"].items():
        assert holds(answer, ann.get(path)), path
    for record in records:
        table = Table(record["game"], None, players)
        status = table.view()["status"]
        assert table.events() == record["events"]
        assert check(record, keys).verdict == ("valid" if status == "finished" else "consistent")
        if status == "active":
            finished = table.play().host.get(f"{table.path}/record")
            assert check(finished, keys, record["receipt"]).verdict == "valid"
