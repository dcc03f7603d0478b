"""Whom the words in a chat, a dispute and a ruling reach, and how they are taken away."""

import pytest

from gofish_server.core.actor import OPERATOR
from gofish_server.features.disputes import arbiters
from tests.factories import GameFactory, PlayerFactory, arbiter_of
from tests.support.api import Table
from tests.support.records import check

SAID = {"Chatted", "Disputed", "Replied"}


def speak(player, table):
    """Say something by every path. Returns the dispute."""
    player.send("POST", f"{table.path}/messages", {"text": "Chatted"})
    case = player.post(f"{table.path}/disputes", {"seq": 3, "reason": "Disputed"})
    return player.post(f"/disputes/{case['id']}/replies", {"text": "Replied"})


def read_by(player, table, words=SAID):
    """Those of the words that are in anything that the player can fetch."""
    pages = ["/messages", "/disputes", "/rulings", "/record"]
    paths = ["/disputes", "/reports", "/me/export", "/me/games"] + [table.path + p for p in pages]
    found = "".join(player.send("GET", path).text for path in paths)
    return {word for word in words if word in found}


def act(arbiter, what, player, **more):
    body = {"act": what, "player": player.id, "reason": "Why", **more}
    return arbiter.send("POST", "/moderation/acts", body)


def manage(world, pupil, manager):
    value = f"'{manager.id}'" if manager else "NULL"
    world.sql(f"UPDATE players SET manager_id = {value} WHERE id = '{pupil.id}'")


def test_among_strangers_a_dispute_is_read_by_its_author_and_by_arbiters_who_dont_play(
    world, receiver
):
    playing, judy = arbiter_of(world, "Ann"), arbiter_of(world)
    table = GameFactory(api=world.api, host=playing, visibility="public")
    bob = table.players[1]
    playing.call("PUT", "/me/webhook", {"url": receiver.url})
    case = speak(bob, table)
    assert read_by(bob, table) == read_by(judy, table) == {"Disputed", "Replied"}
    playing.post("/reports", {"message": case["id"], "reason": "To get a copy"})
    assert read_by(playing, table) == set()
    assert playing.get(f"/disputes/{case['id']}")["hidden"] == "withheld"
    assert act(playing, "remove_message", bob, message=case["id"]).json()["code"] == "own_game"
    world.work()
    assert receiver.kinds() == ["dispute"]


def test_a_pupils_table_hides_earlier_words_and_a_release_shows_no_complaint(world):
    table, teacher = GameFactory(api=world.api), PlayerFactory(api=world.api)
    ann, bob = table.players
    speak(ann, table)
    assert read_by(bob, table) == SAID
    manage(world, bob, teacher)
    assert read_by(bob, table) == set() and bob.get("/me/games")["games"][0]["messages"] == 0
    assert bob.get(f"{table.path}/messages", writer=ann.id)["messages"] == []
    for player in (ann, bob):
        assert player.refused("POST", f"{table.path}/messages", {"text": "Hi"})[1] == "phrases_only"
    ann.post(f"{table.path}/messages", {"text": "Good luck!"})
    assert read_by(bob, table, {'"text":"Good luck!"'})
    bob.post(f"{table.path}/disputes", {"seq": 2, "reason": "Complained"})
    manage(world, bob, None)
    assert read_by(ann, table, {"Complained"}) == set()


def test_a_suspended_players_words_reach_only_arbiters(lite, receiver):
    table, judy = GameFactory(api=lite.api), arbiter_of(lite)
    ann, bob = table.players
    case = speak(bob, table)
    act(judy, "suspend", bob)
    ann.call("PUT", "/me/webhook", {"url": receiver.url})
    bob.post(f"/disputes/{case['id']}/replies", {"text": "Meanwhile"})
    bob.post(f"{table.path}/disputes", {"seq": 2, "reason": "Meanwhile"})
    lite.work()
    assert read_by(ann, table, SAID | {"Meanwhile"}) == set()
    assert {"reply", "dispute"}.isdisjoint(receiver.kinds()) and read_by(judy, table, {"Meanwhile"})
    act(judy, "reinstate", bob)
    assert read_by(ann, table, SAID | {"Meanwhile"}) == SAID


def test_a_blocker_cannot_write_to_the_one_whom_they_block(world, receiver):
    table = GameFactory(api=world.api, seats=3)
    ann, bob, cy = table.players
    bob.call("PUT", "/me/webhook", {"url": receiver.url})
    ann.call("PUT", f"/me/blocks/{bob.id}")
    speak(ann, table)
    world.work()
    assert (read_by(bob, table), read_by(cy, table), receiver.kinds()) == (set(), SAID, [])
    ann.call("PUT", f"/me/blocks/{cy.id}")
    assert ann.refused("POST", f"{table.path}/messages", {"text": "Hi"}) == (403, "blocked")


def test_an_arbiter_removes_a_reason_and_a_reply_and_the_dispute_stays(world):
    table, judy = GameFactory(api=world.api), arbiter_of(world)
    ann, bob = table.players
    case = speak(bob, table)
    ann.post("/reports", {"message": case["replies"][0]["id"], "reason": "Unkind"})
    (report,) = judy.get("/reports")["reports"]
    assert (report["kind"], report["text"], report["player"]["id"]) == (
        "dispute",
        "Replied",
        bob.id,
    )
    for message in (report["message"], case["id"]):
        assert act(judy, "remove_message", ann, message=message).status_code == 422
        assert act(judy, "remove_message", bob, message=message).status_code == 204
    assert read_by(ann, table) == read_by(bob, table) == {"Chatted"}
    assert judy.get("/disputes", status="open")["disputes"][0]["hidden"] == "removed"


@pytest.mark.parametrize("by_earlier_release", [False, True])
def test_a_disputes_words_are_erased_with_their_account(world, by_earlier_release):
    table, judy = GameFactory(api=world.api), arbiter_of(world)
    ann, bob = table.players
    speak(bob, table)
    bob.call("DELETE", "/me")
    if by_earlier_release:
        world.sql("UPDATE disputes SET reason = 'Disputed'", "UPDATE replies SET text = 'Replied'")
    assert read_by(ann, table) == read_by(judy, table) == set()
    if by_earlier_release:
        world.work()
    assert world.sql("SELECT reason FROM disputes UNION SELECT text FROM replies") == [("",)]


@pytest.mark.parametrize("cause", ["block", "suspension", "removal", "erasure"])
def test_an_organisers_ruling_has_the_same_protection_and_still_verifies(world, cause):
    judy = arbiter_of(world)
    olga, ann, bob = (PlayerFactory(api=world.api) for _ in range(3))
    league = olga.post("/leagues", {"name": "Club"})
    path = f"/leagues/{league['id']}"
    for player in (ann, bob):
        player.post(f"{path}/join", {"invite": league["invite"]})
    olga.post(f"{path}/start")
    (pairing,) = ann.get("/me/games")["pairings"]
    views = [player.post(f"{path}/pairings/{pairing['id']}/play") for player in (ann, bob)]
    table = Table(views[0]["id"], None, [ann, bob])
    case = speak(ann, table)
    ruled = olga.post(f"/disputes/{case['id']}/ruling", {"decision": "upheld", "text": "Ruled"})
    message = ruled["rulings"][0]["id"]
    assert read_by(ann, table, {"Ruled"})
    if cause == "block":
        ann.call("PUT", f"/me/blocks/{olga.id}")
    elif cause == "suspension":
        act(judy, "suspend", olga)
    elif cause == "removal":
        ann.post("/reports", {"message": message, "reason": "Unkind"})
        act(judy, "remove_message", olga, message=message)
    else:
        olga.call("DELETE", "/me")
    assert read_by(ann, table, {"Ruled"}) == set()
    found = check(ann.get(f"{table.path}/record"), ann.get("/server")["keys"])
    assert (found.rulings[0].decision, found.rulings[0].text) == ("upheld", None)


def test_a_block_does_not_silence_the_servers_arbiters(lite):
    table, judy = GameFactory(api=lite.api), arbiter_of(lite)
    table.host.call("PUT", f"/me/blocks/{judy.id}")
    case = speak(table.host, table)
    judy.post(f"/disputes/{case['id']}/ruling", {"decision": "rejected", "text": "Ruled"})
    assert read_by(table.host, table, {"Ruled"})


@pytest.mark.parametrize("with_dispute", [False, True])
def test_a_void_that_another_overtakes_voids_nothing_twice(
    world, receiver, monkeypatch, with_dispute
):
    table, examine = GameFactory(api=world.api), arbiters.examine
    case = speak(table.host, table)
    table.players[1].call("PUT", "/me/webhook", {"url": receiver.url})

    def overtaken(*arguments):
        game = examine(*arguments)
        monkeypatch.setattr(arbiters, "examine", examine)
        table.step()
        arbiters.void(world.ctx, OPERATOR, table.id, "First")
        return game

    monkeypatch.setattr(arbiters, "examine", overtaken)
    if with_dispute:
        arbiters.rule(world.ctx, OPERATOR, case["id"], "Second", "upheld", True)
    else:
        arbiters.void(world.ctx, OPERATOR, table.id, "Second")
    world.work()
    assert len(table.host.get(f"{table.path}/rulings")["rulings"]) == 1 + with_dispute
    assert receiver.kinds().count("voided") == 1 and world.gofish("db", "check")[0] == 0


def test_a_voided_games_audit_says_so(lite):
    table = GameFactory(api=lite.api).play(1)
    before = table.host.get(f"{table.path}/audit/4")
    assert not before["void"] and "void" not in before["explanation"]
    lite.gofish("disputes", "void", table.id, "Spoilt")
    audit = table.host.get(f"{table.path}/audit/4")
    assert audit["void"] and audit["verdict"] == "valid" and "void" in audit["explanation"]
    assert "played to its end" not in audit["explanation"]
    assert lite.gofish("audit", table.id, 4)[1].startswith("Seq 4 is valid. The game is void.")
