"""A bot in a league, and one that is suspended."""

import httpx

from gofish_server.client import Client
from tests.factories import GameFactory, arbiter_of


def test_league_games_are_signed_and_another_key_is_warned_of(lite, caplog):
    teacher, ann, bob, spare = (
        Client("http://fish.test", transport=httpx.WSGITransport(lite.app)) for _ in range(4)
    )
    accounts = [each.sign_up(name) for each, name in ((teacher, "T"), (ann, "Ann"), (bob, "Bob"))]
    ann.token = ann.request("POST", "/me/tokens", {"scope": "play", "device": "Bot"})["token"]
    made = teacher.create_league("4B")
    for player in (ann, bob):
        player.join_league(f"<{teacher.league_link(made)}>.")
    league = teacher.start_league(made["id"])["id"]
    assert [each["id"] for each in ann.my_leagues()] == [league] and not teacher.my_pairings(league)
    (pairing,) = ann.my_pairings(league)

    statuses = [each.play_pairing(league, pairing["id"])["status"] for each in (ann, ann, bob)]
    assert statuses == ["lobby", "lobby", "active"]
    spare.sign_in(accounts[2]["recovery_code"])
    game = spare.play_pairing(league, pairing["id"])["id"]

    def ask(client):
        view = client.view(game)
        client.ask(view, view["you"]["legal"]["targets"][0], view["you"]["legal"]["ranks"][0])

    seated = {each.view(game)["you"]["seat"]: each for each in (ann, bob)}
    for _ in range(6):
        ask(seated[ann.view(game)["turn"]])
    assert "device's key" not in caplog.text
    spare.resign(game)
    assert "device's key" in caplog.text

    record = ann.record(game)
    seats = lite.api.post("/records/replay", record)["authorship"]
    assert [sum(seat[kind] for seat in seats) for kind in ("signed", "other_key", "unsigned")] == [
        6,
        1,
        0,
    ]
    assert [event["type"] for event in record["events"] if "entropy" in event["data"]] == [
        "cut",
        "joined",
    ]
    assert ann.my_pairings(league) == []


def test_suspended_player_can_come_back_to_a_running_game(lite):
    table = GameFactory(api=lite.api)
    act = {"player": table.host.id, "act": "suspend", "reason": "Rude"}
    arbiter_of(lite).post("/moderation/acts", act)
    ann = Client("http://fish.test", transport=httpx.WSGITransport(lite.app))
    ann.token = table.host.token
    assert ann.join(table.id)["you"]["seat"] == 0
