"""A start under a wrong system clock, which is later put right."""

from contextlib import contextmanager

import pytest

from gofish_server.games import clocks, heartbeat
from gofish_server.match.commands import RunClock
from gofish_server.support.times import DAY, seconds_between, shift
from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, arbiter_of

HOUR = 3600


def left(world, table):
    """By the view, with which the list must agree."""
    deadline = table.view()["deadline"]
    listed = {game["id"]: game["deadline"] for game in table.host.get("/me/games")["games"]}
    assert listed[table.id] == deadline
    return seconds_between(world.ctx.now(), deadline)


@contextmanager
def wrong_start(world, off_by, down=20, lasts=6, restart=True):
    world.work()
    world.skip(seconds=down)
    with world.twin() as node:
        node.skip(seconds=off_by)
        node.work()
        yield node
        node.pass_time(seconds=lasts)
        world.skip(seconds=lasts)
        if not restart:
            node.time = world.time
            node.work()
    world.work()


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize("lasts", [6, 540])
@pytest.mark.parametrize("off_by", [20 * DAY, HOUR, -HOUR, -20 * DAY, -20_000 * DAY])
def test_wrong_start_costs_no_time_and_gives_none(lite, off_by, lasts, restart):
    long = GameFactory(api=lite.api, turn_seconds=3 * DAY, on_timeout="forfeit")
    lobby = LobbyFactory(api=lite.api)
    lite.pass_time(days=2)
    short = GameFactory(api=lite.api, turn_seconds=60, on_timeout="forfeit")
    lite.pass_time(seconds=10)
    with wrong_start(lite, off_by, lasts=lasts, restart=restart):
        pass
    assert left(lite, short) == 60
    # Its turn began at a time that the wrong clock might have shown, so it gets that hour too.
    assert left(lite, long) == pytest.approx(DAY - 10 + (HOUR - lasts - 20) * (off_by == -HOUR))
    assert all(event["at"] <= lite.ctx.now() for event in short.events() + long.events())
    assert lobby.view()["status"] == "lobby"
    lite.pass_time(days=12, hours=1)
    assert (short.verdict(), long.verdict()) == ("valid", "valid")
    assert lobby.view()["status"] == "cancelled"


@pytest.mark.parametrize("off_by", [20 * DAY, -20 * DAY])
def test_night_that_the_machine_was_off_is_still_given_back(lite, off_by):
    table = GameFactory(api=lite.api, turn_seconds=HOUR, on_timeout="forfeit")
    lite.pass_time(minutes=20)
    with wrong_start(lite, off_by, down=10 * HOUR):
        pass
    assert (left(lite, table), table.types()[3:]) == (40 * 60, [])
    lite.pass_time(minutes=10)
    assert (left(lite, table), table.types()[3:]) == (30 * 60, ["extended"])


def test_start_under_a_time_in_the_outage_gives_all_of_it_back(lite):
    table = GameFactory(api=lite.api, turn_seconds=DAY)
    with wrong_start(lite, -HOUR, down=9 * HOUR):
        pass
    lite.pass_time(hours=1)
    assert left(lite, table) == DAY - HOUR - 6


def test_second_wrong_start_does_no_more_harm_than_the_first(lite):
    table = GameFactory(api=lite.api, turn_seconds=DAY)
    for off_by in (20 * DAY, -20 * DAY, 20 * DAY, -20 * DAY, -20 * DAY):
        with wrong_start(lite, off_by, down=HOUR):
            pass
        lite.pass_time(hours=1)
    assert left(lite, table) == 19 * HOUR


def test_turns_that_began_while_the_clock_was_behind_are_whole(world):
    old = ExampleGameFactory(api=world.api, turn_seconds=DAY, on_timeout="forfeit")
    world.pass_time(hours=23)
    with wrong_start(world, -20 * DAY) as node:
        assert old.host.on(node.api).ask(old.id, 1, "K").status_code == 201
        pair = [player.on(node.api) for player in old.players]
        new = GameFactory(api=node.api, host=pair[0], guests=pair[1:], turn_seconds=60)
    new.players[:] = old.players
    assert left(world, old) == DAY
    assert new.types()[3:] == ["extended"] and left(world, new) == 60


def test_play_goes_on_while_a_true_outage_is_in_doubt(world):
    played, given, idle = ExampleGameFactory.create_batch(3, api=world.api, turn_seconds=60)
    world.outage(days=2)
    assert left(world, idle) == 600
    assert played.host.ask(played.id, 1, "K").status_code == 201
    given.players[1].post(f"{given.path}/extend", {"seq": 3, "seconds": 60})
    assert (left(world, played), left(world, given)) == (60, 660)
    world.pass_time(seconds=599)
    assert ("timed_out" in played.types(), idle.types()[3:]) == (True, [])
    world.pass_time(seconds=1)
    assert idle.types()[3:5] == ["extended", "timed_out"]
    assert left(world, given) == 60


def test_node_that_has_just_started_shows_an_outage_in_doubt_as_given_back(world):
    table = ExampleGameFactory(api=world.api, turn_seconds=3600)
    world.outage(days=2)
    with world.twin() as other:
        assert table.host.on(other.api).view(table.id)["deadline"] == table.view()["deadline"]


def test_clock_that_is_ahead_erases_no_evidence(lite):
    table = GameFactory(api=lite.api, turn_seconds=60, on_timeout="forfeit")
    lite.pass_time(minutes=1)
    kept = lite.sql("SELECT * FROM traces")
    with wrong_start(lite, 365 * DAY):
        pass
    assert table.verdict() == "valid" and kept and lite.sql("SELECT * FROM traces") == kept


def test_clock_that_goes_back_in_the_middle_of_a_timeout_hides_no_outage(lite, monkeypatch):
    table = GameFactory(api=lite.api, turn_seconds=60, on_timeout="forfeit")
    lite.pass_time(seconds=50)
    lite.skip(seconds=30)
    beat = heartbeat.beat

    def beat_then_go_back(ctx):
        alive_at = beat(ctx)
        lite.skip(hours=-1)
        return alive_at

    monkeypatch.setattr(heartbeat, "beat", beat_then_go_back)
    clocks.run_in_each(lite.ctx, [table.id], RunClock(routine=True))
    assert "timed_out" not in table.types()


@pytest.mark.parametrize(
    ("slow_by", "lasts", "seen"),  # A second slow clock leaves an outage of a millisecond.
    [([HOUR], 2 * HOUR - 60, 0), ([400 * DAY, HOUR], 2 * HOUR - 120, 0.001)],
)
def test_declared_outage_counts_whole_though_a_slow_clock_once_showed_its_times(
    lite, slow_by, lasts, seen
):
    table = ExampleGameFactory(api=lite.api, turn_seconds=DAY)
    lite.pass_time(hours=5)
    lite.outage(seconds=10)
    for seconds in slow_by:
        with wrong_start(lite, -seconds):
            pass
    lite.pass_time(hours=1)
    before, began = left(lite, table), shift(lite.ctx.now(), -3 * HOUR)
    span = {"from": began, "to": shift(began, lasts), "reason": "The name lapsed"}
    arbiter_of(lite).post("/outages", span)
    assert left(lite, table) == round(before + lasts - seen, 3)


@pytest.mark.parametrize("off_by", [-50, -HOUR])
def test_turn_is_whole_though_only_one_worker_believed_a_leap_back(lite, off_by):
    with lite.twin() as other:
        for node in (lite, other) * 4:
            node.skip(seconds=1)
            node.work()
        other.skip(seconds=off_by)
        table = GameFactory(api=other.api, turn_seconds=60, on_timeout="forfeit").on(lite.api)
    for _ in range(12):
        lite.skip(seconds=1)
        lite.work()
    assert table.view()["status"] == "active" and left(lite, table) >= 60 - 12
