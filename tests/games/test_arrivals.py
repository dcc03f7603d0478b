"""A short clock waits for a player who was away when the cards were dealt."""

from unittest.mock import patch

import pytest

from gofish_server.games import arrivals
from gofish_server.support.times import DAY, seconds_between, shift
from tests.factories import GameFactory, LobbyFactory, PlayerFactory
from tests.support.api import any_ask
from tests.support.world import World

CLOCK = {"turn_seconds": 60, "on_timeout": "forfeit"}


def dealt_without_its_host(world, **plan):
    table = LobbyFactory(api=world.api, guests=[PlayerFactory(api=world.api)], **CLOCK | plan)
    return table, *table.players


def clock(world, table, player):
    """The seconds left, and whether they wait for someone. The list must agree."""
    view = player.view(table.id)
    listed = {game["id"]: game["deadline"] for game in player.get("/me/games")["games"]}
    assert listed[table.id] == view["deadline"]
    return seconds_between(world.ctx.now(), view["deadline"]), view["clock_waits"]


def types(table, player):
    return [event["type"] for event in player.get(f"{table.path}/events")["events"]][3:]


def test_clock_starts_when_the_host_sees_the_deal(world):
    table, ann, bob = dealt_without_its_host(world)
    world.pass_time(hours=2)
    ann.get("/me/games")  # A list shows no cards.
    assert clock(world, table, bob) == (DAY - 7200, True)
    assert clock(world, table, ann) == clock(world, table, bob) == (60, False)
    world.pass_time(seconds=59)
    assert clock(world, table, ann) == (1, False)
    world.pass_time(seconds=1)
    assert types(table, bob) == ["timed_out", "forfeited", "finished"]
    assert table.verdict() == "valid"
    assert world.sql("SELECT * FROM first_turns") == []


@pytest.mark.parametrize("world", ["postgres"], indirect=True)
def test_player_who_comes_while_a_gift_is_stored_is_not_left_a_day(world):
    table, ann, bob = dealt_without_its_host(world)
    wait_ends = arrivals._wait_ends

    def she_comes_meanwhile(connection, match):
        with world.ctx.db.write() as hers:
            assert arrivals.arrive(hers, table.id, 0, shift(world.ctx.now(), 60))
        return shift(wait_ends(connection, match), 1)

    with patch.object(arrivals, "_wait_ends", she_comes_meanwhile):
        bob.post(f"{table.path}/extend", {"seq": bob.view(table.id)["seq"], "seconds": 60})
    assert clock(world, table, ann) == (120, False)


@pytest.mark.parametrize("on_timeout", ["forfeit", "auto_ask"])
def test_game_ends_though_the_host_never_comes(lite, on_timeout):
    table, _, bob = dealt_without_its_host(lite, on_timeout=on_timeout)
    lite.pass_time(seconds=DAY - 1)
    assert types(table, bob) == []
    for wait in [1, DAY, *[60] * 4]:
        lite.pass_time(seconds=wait)
    assert table.verdict() == "valid"


@pytest.mark.parametrize("looks", [False, True])
def test_later_seat_is_waited_for_unless_it_has_looked(lite, looks):
    bob = PlayerFactory(api=lite.api)
    table = GameFactory(api=lite.api, seats=3, guests=[bob], seed="tuna", **CLOCK)
    if looks:
        bob.view(table.id)
    assert clock(lite, table, table.host) == (60, False)
    while table.view()["turn"] == 0:
        table.step()
    assert clock(lite, table, table.host) == ((60, False) if looks else (DAY, True))


@pytest.mark.parametrize(("late_by", "expected"), [(59, (60, False)), (5 * 3600, (DAY, True))])
def test_guest_who_was_kept_waiting_is_waited_for_in_turn(lite, late_by, expected):
    table, ann, bob = dealt_without_its_host(lite, seed="tuna")

    def play_a_turn(player):
        view = player.view(table.id)
        while view["turn"] == view["you"]["seat"]:
            view = player.post(f"{table.path}/asks", any_ask(view))["game"]

    lite.pass_time(seconds=late_by)
    play_a_turn(ann)
    assert clock(lite, table, ann) == expected
    lite.pass_time(seconds=expected[0] - 1)
    play_a_turn(bob)
    assert clock(lite, table, bob) == expected
    play_a_turn(ann)
    assert clock(lite, table, ann) == (60, False)


def test_whoever_sets_off_the_deal_is_not_waited_for(lite):
    old = GameFactory(api=lite.api, **CLOCK)
    ann, bob = old.players
    ann.post(f"{old.path}/resign")
    ann.post(f"{old.path}/rematch")
    view = bob.post(f"{old.path}/rematch")
    assert (view["turn"], view["clock_waits"]) == (view["you"]["seat"], False)
    assert lite.sql("SELECT seat FROM first_turns") == [(1,)]


def test_outages_add_to_the_wait_and_not_to_the_turn(world):
    table, ann, bob = dealt_without_its_host(world)
    for hours_left in (23, 22):
        world.pass_time(hours=1)
        world.outage(days=2)
        assert clock(world, table, bob) == (hours_left * 3600, True)
    world.pass_time(hours=1)
    assert clock(world, table, bob) == (21 * 3600, True)
    assert clock(world, table, ann) == (60, False)
    world.pass_time(seconds=60)
    assert types(table, bob) == ["extended", "extended", "timed_out", "forfeited", "finished"]
    assert table.verdict() == "valid"


def test_wait_ends_though_the_server_never_stays_up_for_a_whole_turn(lite):
    table, _, bob = dealt_without_its_host(lite, turn_seconds=12 * 3600)
    for _ in range(3):
        lite.pass_time(hours=7)
        lite.outage(hours=17)
    assert clock(lite, table, bob) == (3 * 3600, True)
    lite.pass_time(hours=1)
    lite.pass_time(hours=2)
    assert types(table, bob)[-1] == "finished"


@pytest.mark.parametrize("outage_seconds", [0, 300])
def test_gift_during_the_wait_counts_from_when_it_is_given(lite, outage_seconds):
    table, ann, bob = dealt_without_its_host(lite)
    lite.pass_time(hours=2)
    bob.post(f"{table.path}/extend", {"seq": 3, "seconds": 3600})
    lite.outage(seconds=outage_seconds)
    lite.pass_time(seconds=600)
    assert clock(lite, table, bob) == (22 * 3600 - 600, True)
    assert clock(lite, table, ann) == (3060, False)


def test_look_under_a_clock_that_is_ahead_spoils_nothing(lite):
    table, ann, _ = dealt_without_its_host(lite)
    lite.outage(days=20)
    ann.view(table.id)
    lite.outage(days=-20, seconds=6)
    assert clock(lite, table, ann) == (60, False)


@pytest.mark.parametrize("seconds", [59, DAY])
def test_long_clock_and_a_programs_wait_for_nobody(tmp_path, seconds):
    with World(tmp_path, min_turn_seconds=1) as world:
        table, _, bob = dealt_without_its_host(world, turn_seconds=seconds)
        assert clock(world, table, bob) == (seconds, False)


def test_holiday_stops_the_clock_of_one_who_came_late(lite):
    table, ann, bob = dealt_without_its_host(lite, holidays=True)
    lite.pass_time(hours=2)
    assert clock(lite, table, ann) == (60, False)
    ann.call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 3 * DAY)})
    lite.pass_time(days=1)
    assert clock(lite, table, bob) == (2 * DAY + 60, False)
    ann.call("DELETE", "/me/holiday")
    assert clock(lite, table, bob) == (60, False)
    lite.pass_time(seconds=61)
    assert table.verdict() == "valid"


def test_look_from_a_holiday_starts_no_clock_before_it_ends(lite):
    table, ann, bob = dealt_without_its_host(lite, holidays=True)
    lite.pass_time(hours=2)
    ann.call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 3 * DAY)})
    assert clock(lite, table, ann) == (3 * DAY + 60, False)
    lite.pass_time(days=3)
    assert clock(lite, table, bob) == (60, False)


def test_holiday_gives_one_who_came_late_no_fresh_turn(lite):
    table, ann, _ = dealt_without_its_host(lite, holidays=True)
    lite.pass_time(hours=2)
    ann.view(table.id)
    lite.pass_time(seconds=45)
    ann.call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), DAY)})
    lite.pass_time(hours=1)
    ann.call("DELETE", "/me/holiday")
    assert clock(lite, table, ann) == (15, False)


def test_gift_to_one_who_left_on_holiday_without_looking_outlasts_it(lite):
    table, ann, bob = dealt_without_its_host(lite, holidays=True)
    lite.pass_time(hours=2)
    ann.call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 2 * DAY)})
    bob.post(f"{table.path}/extend", {"seq": 3, "seconds": 3600})
    ann.call("DELETE", "/me/holiday")
    assert clock(lite, table, ann) == (3660, False)
