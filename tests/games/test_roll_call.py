"""Two workers, of which one may be killed with a refusal that only it knows of."""

from unittest.mock import patch

import pytest

from gofish_server.games import roll_call
from gofish_server.games.heartbeat import Heartbeat
from gofish_server.support.times import shift
from tests.factories import ExampleGameFactory
from tests.games.test_clocks import refusing
from tests.games.test_short_outages import tick

LOST = ["timed_out", "forfeited", "finished"]


def run(seconds, *nodes):
    for _ in range(seconds):
        tick(*nodes)


@pytest.fixture
def other(world):
    with world.twin() as twin:
        for node in (world, twin):
            node.ctx.db.runtime.report_seconds = 2
        run(3, world, twin)
        yield twin


@pytest.fixture
def table(world, other):
    """With a second left."""
    table = ExampleGameFactory(api=world.api, turn_seconds=60, on_timeout="forfeit")
    for node in (world, other):
        node.pass_time(seconds=59)
    return table


def test_worker_killed_just_after_refusing_an_ask_costs_no_game(world, other, table):
    with refusing(world):
        assert table.host.on(other.api).ask(table.id, 1, "K").status_code == 503
    run(10, world)
    assert table.types()[3:] == ["extended"]
    world.pass_time(seconds=60)
    assert table.types()[4:] == LOST


def test_worker_does_not_answer_for_an_ask_that_it_may_yet_refuse(world, other, table):
    with other.ctx.once(Heartbeat).taking_ask():
        run(4, world, other)
    run(5, world)
    assert table.types()[3:] == ["extended"]


def test_workers_that_answer_delay_no_timeout(world, other, table):
    run(3, world, other)
    assert table.types()[3:] == LOST


def test_worker_that_stops_cleanly_is_not_waited_for(world, other, table):
    roll_call.leave(other.ctx)
    run(3, world)
    assert table.types()[3:] == LOST


def test_idle_workers_write_nothing(world, other):
    ExampleGameFactory(api=world.api, turn_seconds=86400)
    for node in (world, other):
        node.skip(hours=1)
        with patch.object(node.ctx.db, "write") as write:
            roll_call.answer(node.ctx)
        write.assert_not_called()


def extensions(table):
    return [each["data"]["deadline"] for each in table.events() if each["type"] == "extended"]


def end_an_outage(node):
    node.ctx.once(Heartbeat).note_refusal()
    run(1, node)


def test_worker_killed_just_after_an_outage_costs_no_game(world, other):
    table = ExampleGameFactory(api=world.api, turn_seconds=60, on_timeout="forfeit")
    end_an_outage(world)
    other.skip(seconds=3)
    world.skip(seconds=2)
    with refusing(world):
        assert table.host.on(other.api).ask(table.id, 1, "K").status_code == 503
    refused = world.ctx.now()
    run(70, world)
    assert extensions(table)[-1] >= shift(refused, 60)


def test_later_outage_does_not_answer_for_a_killed_worker(world, other, table):
    with refusing(world):
        assert table.host.on(other.api).ask(table.id, 1, "K").status_code == 503
    run(3, world)
    end_an_outage(world)
    run(15, world)
    assert table.types()[3:] == ["extended"]


def test_worker_killed_just_after_the_clock_went_back_is_missed(world, other):
    world.skip(hours=-1)
    run(1, world)
    table = ExampleGameFactory(api=world.api, turn_seconds=60, on_timeout="forfeit")
    world.pass_time(seconds=59)
    run(10, world)
    assert table.types()[3:] == ["extended"]


def test_killed_worker_is_missed_though_the_others_then_crash(world, other, table):
    with refusing(world):
        assert table.host.on(other.api).ask(table.id, 1, "K").status_code == 503
    run(3, world)
    world.skip(minutes=5)
    run(12, world)
    assert table.types()[3:] == ["extended"]


def test_worker_is_not_struck_off_for_the_silence_of_an_outage(world, other, table):
    for node in (world, other):
        node.skip(seconds=30)
    run(3, world)
    assert world.sql("SELECT count(*) FROM roll") == [(2,)]


@pytest.mark.parametrize("turn_seconds", [60, 3600])
def test_crash_of_every_worker_is_given_back_in_one_piece(world, other, turn_seconds):
    table = ExampleGameFactory(api=world.api, turn_seconds=turn_seconds)
    world.skip(seconds=100)
    with world.twin() as restarted:
        restarted.ctx.db.runtime.report_seconds = 2
        run(12, restarted)
        assert len(extensions(table)) == 1
        run(10, restarted)
    assert len(extensions(table)) == 1
    assert world.sql("SELECT count(*) FROM roll") == [(1,)]
