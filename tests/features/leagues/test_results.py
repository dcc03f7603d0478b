"""Games that were not played: walkovers, no-shows, leavers, outages and holidays."""

import csv

import pytest

from gofish_server.features.leagues import rounds
from gofish_server.support.times import DAY, seconds_between, shift
from tests.support.leagues import League


def come(league, player, other):
    pairing = league.between(player, other)
    return league.come(pairing, pairing["players"].index(player))


def declare(world, hours_ago, hours):
    began = shift(world.ctx.now(), -3600 * hours_ago)
    assert world.gofish("outage", began, shift(began, 3600 * hours))[0] == 0


def hours_left(world, league):
    closing = (each["closes_at"] for each in league.get()["pairings"])
    return [seconds_between(world.ctx.now(), at) / 3600 for at in closing if at]


@pytest.mark.parametrize("ended_early", [False, True])
def test_no_shows_lose_and_rank_below_someone_who_came_and_lost(lite, ended_early):
    league = League(lite, 6, rounds=1, round_days=1)
    played, alone, _ = league.pairings("open")
    table = lite.finish(league.deal(played))
    while len(table.view()["result"]["winners"]) > 1:
        league.organiser.post(f"{table.path}/void", {"text": "A tie has no loser"})
        table = lite.finish(league.deal(played))
    league.come(alone, 0)
    if ended_early:
        league.organiser.post(f"{league.path}/end")
    else:
        lite.pass_time(days=1)
    fields = "place", "won", "lost", "missed"
    lines = [(1, 1, 0, 0), (2, 1, 0, 0), (3, 0, 1, 0), *[(4, 0, 1, 1)] * 3]
    assert league.lines(*fields) == lines
    text = league.organiser.send("GET", f"{league.path}/standings.csv").content.decode("utf-8-sig")
    rows = csv.DictReader(text.splitlines())
    assert [tuple(int(row[name]) for name in fields) for row in rows] == lines


def test_ending_costs_nobody_a_game_that_was_running_or_not_yet_open(lite):
    league = League(lite, 4, round_days=1)
    for pairing in league.pairings("open"):
        league.deal(pairing)
    league.organiser.post(f"{league.path}/end")
    assert league.lines("points", "lost") == [(0, 0)] * 4


def test_walkover_by_a_withdrawal_in_a_pause_outlasts_the_end(lite):
    league = League(lite, 3)
    a, b, c = league.players
    league.organiser.call("PUT", f"{league.path}/pause")
    league.players[c].post(f"{league.path}/withdraw")
    league.organiser.post(f"{league.path}/end")
    assert league.points() == {a: 1, b: 1, c: 0}


def test_winner_of_a_walkover_is_told_so(lite, receiver):
    league = League(lite, 2, round_days=1)
    a, b = league.players
    league.players[a].call("PUT", "/me/webhook", {"url": receiver.url})
    come(league, a, b)
    lite.pass_time(days=1)
    lite.pass_time(hours=1)
    assert [game["walkover"] for game in league.players[a].get("/me/games")["games"]] == ["won"]
    assert {"walkover", "lobby_closed"}.intersection(receiver.kinds()) == {"walkover"}


@pytest.mark.parametrize("undone", [False, True])
def test_walkover_that_is_undone_before_its_notice_goes_is_not_told(lite, receiver, undone):
    league = League(lite, 3)
    a, b, _ = league.players
    league.players[a].call("PUT", "/me/webhook", {"url": receiver.url})
    league.players[b].post(f"{league.path}/withdraw")
    if undone:
        path = f"{league.path}/pairings/{league.between(a, b)['id']}/result"
        league.organiser.call("PUT", path, {"winner": None, "void": True, "text": "B was ill"})
    lite.pass_time(hours=1)
    assert ("walkover" in receiver.kinds()) != undone


@pytest.mark.parametrize("paused", [False, True])
def test_taking_a_player_out_stops_their_game_and_changes_no_rating(world, paused):
    league = League(world, 3, rated=True)
    a, b, _ = league.players
    table = league.deal(league.between(a, b)).play(1)
    if paused:
        league.organiser.call("PUT", f"{league.path}/pause")
    for _ in range(2):
        league.organiser.post(f"{league.path}/withdraw", {"player": b})
    assert league.players[a].refused("POST", f"{table.path}/resign") == (409, "game_void")
    assert league.between(a, b)["result"] == {"how": "walkover", "winners": [a]}
    (ruling,) = table.host.get(f"{table.path}/rulings")["rulings"]
    assert "taken out" in ruling["text"]
    world.work()
    assert world.sql("SELECT * FROM rating_steps") == [] and world.gofish("db", "check")[0] == 0


def test_player_who_withdraws_resigns_their_running_game(lite):
    league = League(lite, 2, rated=True)
    a, b = league.players
    table = league.deal(league.between(a, b))
    league.players[b].post(f"{league.path}/withdraw")
    view = table.view()
    assert [view["seats"][seat]["player"] for seat in view["result"]["winners"]] == [a]
    assert league.points() == {a: 1, b: 0}


def test_round_that_closed_in_an_outage_opens_again_with_the_time_that_it_lost(world):
    league = League(world, 2, round_days=1)
    a, b = league.players
    come(league, a, b)
    world.pass_time(hours=30)
    declare(world, hours_ago=4, hours=1)
    assert (league.get()["status"], league.points()[a]) == ("finished", 1)
    for _ in range(2):
        declare(world, hours_ago=9, hours=4)
        assert (league.get()["status"], hours_left(world, league)) == ("active", [3])
    world.pass_time(hours=5)
    assert (league.get()["status"], league.points()[a]) == ("finished", 1)

    declare(world, hours_ago=3, hours=2)  # In the last of those three hours.
    assert hours_left(world, league) == [1]
    league.decide(league.between(a, b), b)
    assert (league.get()["status"], league.lines("player", "missed")) == (
        "finished",
        [(b, 0), (a, 0)],
    )


def test_outage_reopens_a_round_beside_the_next_but_not_for_someone_who_has_left(lite):
    league = League(lite, 4, round_days=1)
    kept, left = league.pairings("open")
    lite.pass_time(days=1)
    league.players[left["players"][0]].post(f"{league.path}/withdraw")
    declare(lite, hours_ago=2, hours=2)
    assert [each["id"] for each in league.pairings("open") if each["round"] == 1] == [kept["id"]]
    assert hours_left(lite, league) == [2, 24]


def test_outage_does_not_undo_the_organisers_ending(lite):
    league = League(lite, 4, round_days=1)
    league.get()
    lite.pass_time(days=1)
    ended = league.organiser.post(f"{league.path}/end")
    declare(lite, hours_ago=2, hours=2)
    assert league.get() == ended


def test_start_under_a_wrong_clock_moves_no_round(lite):
    league = League(lite, 4, round_days=7)
    before = league.get()
    lite.outage(days=20)
    league.get()
    lite.outage(days=-20, seconds=6)
    assert league.get() == before


@pytest.mark.parametrize("holidays", [False, True])
def test_holidays_stop_a_leagues_clocks_if_its_organiser_chose_so(lite, holidays):
    league = League(lite, 2, turn_seconds=DAY, on_timeout="forfeit", holidays=holidays)
    table = league.deal(league.pairings("open")[0])
    table.to_play().call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 5 * DAY)})
    lite.pass_time(days=2)
    assert league.get()["holidays"] == holidays == (table.view()["status"] == "active")


@pytest.mark.parametrize("days_before", [0, 3])
def test_holiday_that_begins_in_a_pause_outlasts_it(lite, days_before):
    league = League(lite, 2, turn_seconds=DAY, on_timeout="forfeit", holidays=True)
    table = league.deal(league.pairings("open")[0])
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=days_before)
    back = shift(lite.ctx.now(), 14 * DAY)
    table.to_play().call("PUT", "/me/holiday", {"until": back})
    lite.pass_time(days=1)
    league.organiser.call("DELETE", f"{league.path}/pause")
    lite.pass_time(days=5)
    assert (table.view()["status"], table.view()["deadline"]) == ("active", shift(back, DAY))


def test_gift_in_a_pause_adds_only_itself(lite):
    league = League(lite, 2, turn_seconds=DAY)
    table = league.deal(league.pairings("open")[0])
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=10)
    (giver,) = (each for each in table.players if each.id != table.to_play().id)
    giver.post(f"{table.path}/extend", {"seq": 3, "seconds": 3600})
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert table.view()["deadline"] == shift(lite.ctx.now(), DAY + 3600)


def test_server_that_stops_as_a_pause_begins_gives_that_time_back_once(lite):
    league = League(lite, 2, turn_seconds=DAY)
    table = league.deal(league.pairings("open")[0])
    lite.pass_time(hours=1)
    lite.skip(seconds=1)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.skip(days=9)
    lite.work()
    lite.pass_time(hours=1)
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert table.view()["deadline"] == shift(lite.ctx.now(), 23 * 3600)


@pytest.mark.parametrize("minutes", [1, 60])
def test_pause_just_after_a_long_outage_keeps_the_time_that_was_shown(lite, minutes):
    league = League(lite, 2, turn_seconds=60)
    table = league.deal(league.pairings("open")[0])
    table.to_play().view(table.id)
    lite.outage(days=9)
    assert table.view()["deadline"] == shift(lite.ctx.now(), 600)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(minutes=minutes)
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert table.view()["deadline"] == shift(lite.ctx.now(), 600)


@pytest.mark.parametrize(("away", "left"), [(4, 1), (14, 5)])
def test_days_of_a_pause_that_a_holiday_covers_count_once(lite, away, left):
    league = League(lite, 2, turn_seconds=DAY, holidays=True)
    table = league.deal(league.pairings("open")[0])
    table.to_play().call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), away * DAY)})
    lite.pass_time(hours=24)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=9)
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert table.view()["deadline"] == shift(lite.ctx.now(), left * DAY)


@pytest.mark.parametrize("declared_in_it", [False, True])
def test_declared_outage_that_a_pause_covers_counts_once(lite, declared_in_it):
    league = League(lite, 2, turn_seconds=DAY)
    table = league.deal(league.pairings("open")[0])
    lite.pass_time(hours=2)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(hours=5)
    if declared_in_it:
        declare(lite, 6, 4)
    league.organiser.call("DELETE", f"{league.path}/pause")
    declare(lite, 6, 4)
    assert table.view()["deadline"] == shift(lite.ctx.now(), 23 * 3600)


def test_holiday_whose_end_is_moved_in_a_pause_counts_once(lite):
    league = League(lite, 2, turn_seconds=DAY, on_timeout="forfeit", holidays=True)
    table = league.deal(league.pairings("open")[0])
    table.to_play().call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 10 * DAY)})
    lite.pass_time(hours=1)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=1)
    table.to_play().call("PUT", "/me/holiday", {"until": (back := shift(lite.ctx.now(), 20 * DAY))})
    lite.pass_time(days=3)
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert table.view()["deadline"] == shift(back, DAY)
    lite.pass_time(days=18)
    assert table.view()["status"] == "finished"


@pytest.mark.parametrize("looks_in_it", [False, True])
def test_pause_adds_nothing_to_a_turn_that_waits_for_its_player(lite, looks_in_it):
    league = League(lite, 2, turn_seconds=60)
    pairing = league.pairings("open")[0]
    league.come(pairing, 0)
    view = league.come(pairing, 1)
    absent, path = league.players[pairing["players"][0]], f"/games/{view['id']}"
    lite.pass_time(hours=1)
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=3)
    if looks_in_it:
        absent.get(path)
    lite.pass_time(hours=1)
    league.organiser.call("DELETE", f"{league.path}/pause")
    assert view["clock_waits"]
    assert absent.get(path)["deadline"] == shift(lite.ctx.now(), 60)


def test_pause_that_ends_with_its_organisers_account_is_given_back(world):
    league = League(world, 2, turn_seconds=7 * DAY)
    table = league.deal(league.pairings("open")[0])
    league.organiser.call("PUT", f"{league.path}/pause")
    world.pass_time(days=6)
    league.organiser.call("DELETE", "/me")
    world.work()
    assert table.view()["deadline"] == shift(world.ctx.now(), 7 * DAY)


def test_old_pause_does_not_bring_a_wrong_clock_into_a_log(lite):
    league = League(lite, 2, turn_seconds=DAY, holidays=True)
    table = league.deal(league.pairings("open")[0])
    table.to_play().call("PUT", "/me/holiday", {"until": shift(lite.ctx.now(), 4 * DAY)})
    league.organiser.call("PUT", f"{league.path}/pause")
    lite.pass_time(days=1)
    league.organiser.call("DELETE", f"{league.path}/pause")  # The holiday covered it.
    lite.pass_time(days=3, hours=1)
    before = table.events()
    with lite.twin() as node:
        node.skip(days=20)
        node.work()
        rounds.advance(node.ctx, league.get()["id"])
    assert table.events() == before
