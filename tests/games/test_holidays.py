from random import Random

import pytest

from gofish_server.match.commands import CatchUp, RunClock
from gofish_server.proof import gofish_verify
from gofish_server.support.times import DAY, Span, seconds_between, shift
from tests.factories import ExampleGameFactory, GameFactory, PlayerFactory
from tests.support.matches import MatchFactory, after, at
from tests.support.records import check, forged


def away(world, player, days):
    return player.call("PUT", "/me/holiday", {"until": shift(world.ctx.now(), days * DAY)})


def hours_left(world, table):
    return seconds_between(world.ctx.now(), table.view()["deadline"]) / 3600


def test_clock_stands_still_and_resumes_with_just_the_time_that_it_had(world):
    table = ExampleGameFactory(api=world.api, turn_seconds=DAY, holidays=True, on_timeout="forfeit")
    ann, bob = table.players
    strict = ExampleGameFactory(api=world.api, host=ann, turn_seconds=DAY)
    world.pass_time(hours=20)
    holiday = away(world, ann, 10)
    assert (holiday["days_left"], hours_left(world, table)) == (20, 244)
    assert bob.view(table.id)["seats"][0]["away_until"] == holiday["until"]
    assert bob.get("/me/games")["games"][0]["seats"][0]["away_until"] == holiday["until"]

    world.pass_time(days=6)
    assert "timed_out" in strict.types() and "timed_out" not in table.types()
    assert [each.events()[0]["data"]["version"] for each in (strict, table)] == [1, 2]
    assert ann.call("DELETE", "/me/holiday") == {"until": None, "days_left": 24, "days_a_year": 30}
    assert hours_left(world, table) == 4 and table.view()["seats"][0]["away_until"] is None
    world.pass_time(hours=4)
    assert table.types()[3:] == ["holiday", "holiday", "timed_out", "forfeited", "finished"]
    assert table.verdict() == "valid" and world.gofish("db", "check")[0] == 0
    assert ann.post(f"{table.path}/rematch")["holidays"]


def test_turn_or_game_that_begins_on_holiday_waits_for_its_end(lite):
    bob = PlayerFactory(api=lite.api)
    away(lite, bob, 3)
    table = ExampleGameFactory(api=lite.api, guests=[bob], turn_seconds=3600, holidays=True)
    assert hours_left(lite, table) == 1
    table.host.ask(table.id, 1, "5")
    table.host.ask(table.id, 1, "7")
    assert (table.view()["turn"], hours_left(lite, table)) == (1, 73)
    lite.pass_time(hours=72, minutes=59)
    assert table.view()["seats"][1]["away_until"] is None and "timed_out" not in table.types()
    lite.pass_time(minutes=1)
    assert "timed_out" in table.types()


@pytest.mark.parametrize("logged", [0, 1])
def test_holiday_that_a_crash_kept_out_of_the_log_still_counts(lite, logged):
    table = ExampleGameFactory(api=lite.api, turn_seconds=DAY, holidays=True)
    now = lite.ctx.now()
    lite.sql(
        f"INSERT INTO holidays VALUES ('{table.host.id}', 1, '{now}', '{shift(now, 5 * DAY)}', {logged})"
    )
    lite.work()
    lite.pass_time(days=2)
    assert table.types()[3:] == ["holiday"] and hours_left(lite, table) == 96


def test_coming_back_while_the_games_are_being_told_gains_nothing(world, monkeypatch):
    table = ExampleGameFactory(api=world.api, turn_seconds=DAY, holidays=True)
    append = world.ctx.appender.append

    def overtaken(*change):
        monkeypatch.undo()
        table.host.call("DELETE", "/me/holiday")
        append(*change)

    monkeypatch.setattr(world.ctx.appender, "append", overtaken)
    away(world, table.host, 29)
    world.work()
    assert hours_left(world, table) == 24


def test_holiday_just_after_an_outage_saves_the_turn(lite):
    table = ExampleGameFactory(api=lite.api, turn_seconds=3600, holidays=True)
    lite.work()
    lite.skip(hours=2)
    away(lite, table.host, 5)
    lite.pass_time(days=4)
    assert table.types()[3:] == ["extended", "holiday"]


def test_allowance_is_for_any_year_and_a_retry_costs_nothing(world):
    ann = PlayerFactory(api=world.api)

    def refused(until):
        return ann.refused("PUT", "/me/holiday", {"until": until})

    assert refused(shift(world.ctx.now(), 31 * DAY)) == (409, "holiday_too_long")
    for wrong in ("2026-02-01", "soon", "9999-12-31T23:59:59-10:00"):
        assert refused(wrong) == (422, "invalid_field")
    for _ in range(2):
        holiday = ann.call("PUT", "/me/holiday", {"until": "2026-03-26T14:00:00+02:00"})
    assert holiday == {"until": "2026-03-26T12:00:00.000Z", "days_left": 5, "days_a_year": 30}
    assert len(world.sql("SELECT * FROM holidays")) == 1
    world.pass_time(days=300)
    assert refused(shift(world.ctx.now(), 6 * DAY)) == (409, "holiday_too_long")
    world.pass_time(days=75)
    assert away(world, ann, 15)["days_left"] == 0
    ann.call("DELETE", "/me")
    assert world.sql("SELECT * FROM holidays") == []


def test_untimed_seat_cannot_be_claimed_for_its_days_away(lite):
    table = GameFactory(api=lite.api, holidays=True)
    bob, claim = table.players[1], f"{table.path}/claim"
    away(lite, table.host, 20)
    lite.pass_time(days=49)
    assert bob.refused("POST", claim, {"seat": 0}) == (409, "too_soon")
    lite.pass_time(days=1)
    assert bob.post(claim, {"seat": 0})["status"] == "finished" and table.verdict() == "valid"


def test_verifier_refuses_a_timeout_on_holiday_and_a_holiday_where_none_is_allowed(lite):
    table = GameFactory(api=lite.api, turn_seconds=DAY, holidays=True)
    away(lite, table.host, 5)
    record = table.host.get(f"{table.path}/record")
    events = record["events"]
    late = {"type": "timed_out", "at": shift(lite.ctx.now(), 2 * DAY), "data": {"seat": 0}}
    assert "deadline had not passed" in check(forged(record, [*events, late])).problem
    del events[0]["data"]["holidays"]
    assert "allows no holidays" in check(forged(record, events)).problem


@pytest.mark.parametrize("seed", range(20))
def test_no_pattern_of_holidays_gains_a_second_at_the_table(seed):
    random, present, now, away_until = Random(seed), 0, 0, 0
    match = MatchFactory(turn_seconds=100, holidays=True, on_timeout="forfeit")
    while not match.ended:
        if random.random() < 0.1:
            began, away_until = now, now + random.choice([0, 0, 1, 7, 30])
        known = {"p0": Span(at(began), at(away_until))} if away_until > now else {}
        match = after(match, CatchUp(), seconds=now, away=known)
        present, now = present + (now >= away_until), now + 1
        match = after(match, RunClock(), seconds=now, away=known)
    assert present == 100


def test_both_verifiers_accept_a_claim_of_a_seat_that_was_idle_before_its_holiday(lite):
    table = GameFactory(api=lite.api, holidays=True)
    ann, bob = table.players
    lite.pass_time(days=31)
    ann.call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 10 * DAY)})
    lite.pass_time(days=1)
    bob.post(f"{table.path}/claim", {"seat": 0})
    assert table.verdict() == "valid"
    assert gofish_verify.verify(bob.get(f"{table.path}/record"))["winners"] == [1]
