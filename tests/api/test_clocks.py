import pytest

from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory
from tests.support.api import refusal

DAY = 86400


def test_clock_starts_afresh_after_each_ask(world):
    table = ExampleGameFactory(api=world.api, turn_seconds=DAY)
    assert table.view()["deadline"] == "2026-03-02T12:00:00.000Z"
    world.pass_time(hours=23, minutes=59)
    assert table.host.ask(table.id, 1, "K").json()["game"]["deadline"] == "2026-03-03T11:59:00.000Z"
    world.pass_time(hours=1)
    assert "timed_out" not in table.types()


def test_server_plays_the_whole_turn_of_a_late_player(world):
    table = GameFactory(api=world.api, seed="tuna", turn_seconds=60)
    world.pass_time(seconds=60)
    world.work()
    timed_out, *asks = table.events()[3:]
    assert (timed_out["type"], timed_out["data"]) == ("timed_out", {"seat": 0})
    assert {(ask["data"]["seat"], ask["data"]["by"]) for ask in asks} == {(0, "timeout")}
    assert table.view()["turn"] == 1
    late = table.host.ask(table.id, 1, asks[0]["data"]["rank"], seq=3)
    assert refusal(late) == (409, "stale_seq")
    audit = table.host.get(f"{table.path}/audit/4")
    assert "deadline was 2026-03-01 12:01:00 UTC" in audit["explanation"]
    assert [each["code"] for each in audit["refusals"]] == ["stale_seq"]


def test_third_timeout_in_a_row_forfeits_and_an_ask_resets_the_count(world):
    table = GameFactory(api=world.api, seed="tuna", rules="one-card", turn_seconds=60)

    def ann_is_late():
        while table.view()["turn"] == 1:
            table.step()
        world.pass_time(minutes=1)

    ann_is_late()
    ann_is_late()
    while table.step()["event"]["data"]["seat"] != 0:
        pass
    ann_is_late()
    ann_is_late()
    assert table.view()["status"] == "active"
    ann_is_late()
    assert table.types()[-3:] == ["timed_out", "forfeited", "finished"]
    assert table.view()["result"] == {"reason": "forfeit", "winners": [1]}
    assert table.verdict() == "valid"


@pytest.mark.parametrize("on_timeout", ["auto_ask", "forfeit"])
def test_every_timed_game_ends_with_nobody_there(world, on_timeout):
    table = GameFactory(api=world.api, seats=4, turn_seconds=14 * DAY, on_timeout=on_timeout)
    for _ in range(12 if on_timeout == "auto_ask" else 3):
        world.pass_time(days=14)
    assert table.verdict() == "valid"


def test_downtime_is_given_back_once(world):
    soon = GameFactory(api=world.api, turn_seconds=3600, on_timeout="forfeit")
    later, untimed = GameFactory(api=world.api, turn_seconds=14 * DAY), GameFactory(api=world.api)
    world.pass_time(minutes=20)
    world.outage(days=2)
    world.work()
    assert soon.view()["deadline"] == "2026-03-03T13:00:00.000Z"
    assert later.view()["deadline"] == "2026-03-17T12:00:00.000Z"
    assert [
        e["data"]["cause"] for e in soon.events() + later.events() if e["type"] == "extended"
    ] == ["downtime"] * 2
    assert untimed.view()["seq"] == 3
    world.pass_time(minutes=39, seconds=59)
    world.outage(minutes=1)
    assert soon.view()["deadline"] == "2026-03-03T13:10:59.000Z"
    world.pass_time(minutes=10)
    assert soon.verdict() == "valid"


def test_opponent_gives_more_time(world):
    table = GameFactory(api=world.api, turn_seconds=14 * DAY)
    bob, path = table.players[1], f"{table.path}/extend"
    assert table.host.refused("POST", path, {"seq": 3}) == (409, "not_an_opponent")
    for _ in range(2):
        assert bob.post(path, {"seq": 3, "seconds": 60})["deadline"] == "2026-03-15T12:01:00.000Z"
    assert bob.refused("POST", path, {"seq": 4}) == (409, "too_much_time")
    world.pass_time(days=14)
    assert (
        table.host.ask(table.id, 1, table.view()["you"]["legal"]["ranks"][0], seq=3).status_code
        == 201
    )
    assert table.verdict() == "consistent"
    untimed = GameFactory(api=world.api, guests=[bob])
    assert bob.refused("POST", f"{untimed.path}/extend", {"seq": 3}) == (409, "game_is_untimed")


def test_absent_seat_can_be_claimed_after_thirty_days_of_uptime(world):
    table = GameFactory(api=world.api)
    bob, path = table.players[1], f"{table.path}/claim"
    world.pass_time(days=29)
    world.outage(days=5)
    assert bob.refused("POST", path, {"seat": 0}) == (409, "too_soon")
    world.pass_time(days=1)
    assert table.host.refused("POST", path, {"seat": 1}) == (409, "not_their_turn")
    assert bob.post(path, {"seat": 0}) == bob.post(path, {"seat": 0})
    assert table.view()["seats"][0]["forfeited"] == "idle"
    assert table.verdict() == "valid"


def test_stale_lobby_expires(world):
    stale, lively = LobbyFactory.create_batch(2, api=world.api, seats=3)
    world.pass_time(days=10)
    PlayerFactory(api=world.api).post(f"{lively.path}/join", {"invite": lively.invite})
    world.pass_time(days=4)
    assert stale.events()[-1]["data"] == {"player": None, "reason": "expired"}
    assert lively.view()["status"] == "lobby"


def test_damaged_game_stops_no_other_clock(world):
    broken, sound = GameFactory.create_batch(2, api=world.api, turn_seconds=60)
    world.tamper(f"UPDATE events SET hash = 'x' WHERE seq = 3 AND game_id = '{broken.id}'")
    world.pass_time(minutes=1)
    assert "timed_out" in sound.types()
    assert broken.host.get("/me/games")["games"][0]["damaged_seq"] == 3


def test_clock_that_ran_far_ahead_for_a_moment_spoils_no_later_game(world):
    world.outage(days=365)
    world.skip(days=-365)
    table = GameFactory(api=world.api, turn_seconds=60)
    world.outage(seconds=30)
    assert table.view()["deadline"] == "2026-03-01T12:01:30.000Z"
