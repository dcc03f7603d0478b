"""What an organiser can't do: when they play, when they are suspended, and with a `play` token."""

import pytest

from gofish_server.features.leagues import membership
from tests.factories import GameFactory, PlayerFactory, arbiter_of
from tests.support.api import Api
from tests.support.leagues import League, signed_in


def suspend(arbiter, player, act="suspend"):
    arbiter.post("/moderation/acts", {"player": player.id, "act": act, "reason": "Why"})


def test_play_token_reads_no_invite(lite):
    teacher = PlayerFactory(api=lite.api)
    made = teacher.post("/leagues", {"name": "4B"})
    bot, path = (
        Api(lite.api.http, **teacher.post("/me/tokens", {"scope": "play"})),
        f"/leagues/{made['id']}",
    )
    answers = [bot.get(path), bot.post(f"{path}/join"), bot.get("/me/leagues")]
    assert made["invite"] not in str(answers)


def test_link_admits_as_many_sign_ups_as_there_are_places(lite, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    teacher = PlayerFactory(api=lite.api)
    made = teacher.post("/leagues", {"name": "4B"})
    teacher.post(f"/leagues/{made['id']}/join")
    with lite.twin(signup="invited") as world:
        body = {"name": "Al", "invite": made["invite"], "invited_to": made["id"]}
        statuses = [world.api.send("POST", "/players", body).status_code for _ in range(3)]
    assert statuses == [201, 201, 403]


@pytest.mark.parametrize("role", ["player", "arbiter"])
def test_organiser_who_has_played_has_no_power_over_results(world, role):
    league, judy = League(world, 3, organiser_plays=True), arbiter_of(world)
    teacher, (a, b, c, _) = league.organiser, league.players
    world.gofish("players", "role", teacher.id, role)
    table = league.decide(league.between(a, b), a)
    case = table.host.post(f"{table.path}/disputes", {"seq": 4, "reason": "Hm"})["id"]
    ruling = f"/disputes/{case}/ruling", {"decision": "upheld", "text": "So", "void": True}
    taking_out, ending = (f"{league.path}/withdraw", {"player": c}), (f"{league.path}/end", {})
    for _ in range(2):
        for request in (ruling, (f"{table.path}/void", {"text": "So"}), taking_out, ending):
            assert teacher.refused("POST", *request)[0] == 403
        assert teacher.get("/disputes")["disputes"] == [] and not league.get()["refereeing"]
        teacher.post(f"{league.path}/withdraw")
    assert [each["id"] for each in judy.get("/disputes")["disputes"]] == [case]
    for request in (ruling, taking_out, ending):
        judy.post(*request)
    assert league.get()["status"] == "finished"


def test_suspended_organiser_can_do_nothing_and_an_arbiter_takes_over(world):
    teacher, ann = PlayerFactory.create_batch(2, api=world.api)
    running, lobby = (teacher.post("/leagues", {"name": name}) for name in ("4B", "5C"))
    path, other, judy = f"/leagues/{running['id']}", f"/leagues/{lobby['id']}", arbiter_of(world)
    cards = teacher.post(f"{path}/pupils", {"names": ["Mia", "Sam"]})["cards"]
    mia, (pairing,) = signed_in(world, cards[0]), teacher.post(f"{path}/start")["pairings"]
    game = mia.post(f"{path}/pairings/{pairing['id']}/play")["id"]
    teacher.call("PUT", f"{path}/pause")
    assert judy.refused("POST", f"{path}/take-over") == (409, "has_organiser")
    assert judy.refused("DELETE", f"{path}/pause") == (403, "not_organiser")

    suspend(judy, teacher)
    pupil = f"{path}/pupils/{mia.id}"
    for request in [
        *(("POST", f"{path}/{act}") for act in ("nudge", "end")),
        *(("POST", f"{pupil}/{act}") for act in ("card", "release")),
        *((method, f"{path}/pause") for method in ("PUT", "DELETE")),
        ("POST", f"{path}/withdraw", {"player": mia.id}),
        ("PATCH", pupil, {"name": "X"}),
        ("POST", f"{other}/start"),
        ("POST", f"{other}/pupils", {"names": ["Al"]}),
        ("PUT", f"{other}/pupils/{mia.id}"),
    ]:
        assert teacher.refused(*request) == (403, "suspended"), request
    assert teacher.get(other)["invite"] is None
    assert teacher.refused("GET", f"/games/{game}")[0] == 404
    assert ann.refused("POST", f"{other}/join", {"invite": lobby["invite"]})[0] == 409

    ann.post("/leagues", {"name": "Newer"})
    assert [each["needs_organiser"] for each in judy.get("/leagues")["leagues"]] == [1, 1, 0]
    assert [each["id"] for each in judy.get("/leagues", name="4b")["leagues"]] == [running["id"]]
    assert ann.refused("POST", f"{path}/take-over") == (403, "not_arbiter")
    for _ in range(2):
        assert judy.post(f"{path}/take-over")["invite"] not in (None, running["invite"])
    assert not judy.call("DELETE", f"{path}/pause")["paused"]
    suspend(judy, teacher, "reinstate")
    assert teacher.refused("PUT", f"{other}/pupils/{mia.id}") == (403, "not_your_pupil")
    teacher.call("DELETE", "/me")
    assert [mia.get(path)[name] for name in ("name", "status")] == ["A league", "active"]


def test_leagues_name_is_blocked_reported_and_removed_as_a_message_is(world, receiver):
    league, judy = League(world, 2), arbiter_of(world)
    (ann, bob), teacher, id_ = league.players.values(), league.organiser, league.get()["id"]
    ann.call("PUT", f"/me/blocks/{teacher.id}")
    ann.call("PUT", "/me/webhook", {"url": receiver.url})
    teacher.post(f"{league.path}/nudge")
    world.pass_time(hours=1)
    assert "nudge" not in receiver.kinds()
    (listed,), (pairing,) = ann.get("/me/leagues")["leagues"], ann.get("/me/games")["pairings"]
    assert {each["name"] for each in (ann.get(league.path), listed, pairing["league"])} == {
        "A league"
    }
    assert bob.get(league.path)["name"] == "4B"
    bob.post("/reports", {"message": id_, "reason": "Rude"})
    removal = {"player": teacher.id, "act": "remove_message", "message": id_, "reason": "Rude"}
    judy.post("/moderation/acts", removal)
    assert bob.get(league.path)["name"] == "A league"
    bob.call("PATCH", "/me", {"language": "de"})
    assert bob.get(league.path)["name"] == "Eine Liga"


def test_game_of_a_pairing_that_is_played_again_stays_with_the_same_judges(world):
    league = League(world, 3)
    pairing = league.pairings("open")[0]
    old = league.deal(pairing)
    dispute = f"/disputes/{old.host.post(f'{old.path}/disputes', {'seq': 1, 'reason': 'Hm'})['id']}"
    league.organiser.call(
        "PUT", f"{league.path}/pairings/{pairing['id']}/result", {"winner": None, "text": "Again"}
    )
    assert league.deal(pairing).id != old.id
    assert league.organiser.get(dispute)["game"] == league.organiser.view(old.id)["id"] == old.id
    (third,) = (each for id_, each in league.players.items() if id_ not in pairing["players"])
    assert world.gofish("players", "role", third.id, "arbiter")[0] == 0
    ruling = {"text": "Mine", "decision": "upheld"}
    assert third.refused("POST", f"{dispute}/ruling", ruling)[0] in (403, 404)
    friendly = GameFactory(api=world.api, host=old.host, guests=old.players[1:])
    assert league.organiser.refused("GET", friendly.path) == (404, "game_not_found")
