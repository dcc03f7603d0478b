"""Offering, accepting and declining another game."""

from tests.factories import ExampleGameFactory, GameFactory, PlayerFactory


def test_rematch_rotates_seats_and_waits_for_everyone(world):
    table = GameFactory(api=world.api, seats=3, rules="pairs", turn_seconds=600, seed="tuna")
    ann, bob, cy = table.players
    path = f"{table.path}/rematch"
    assert ann.refused("POST", path) == (409, "not_finished")
    world.finish(table)
    new = cy.post(path)
    assert (new["status"], new["deal"], new["rules"], new["turn_seconds"]) == (
        "lobby",
        "fair",
        table.view()["rules"],
        600,
    )
    assert cy.post(path) == new and table.view()["rematch"] == new["id"]
    assert (ann.get("/me/games")["games"][0]["id"], ann.get("/me/games")["games"][0]["seat"]) == (
        new["id"],
        None,
    )
    stranger = PlayerFactory(api=world.api)
    assert stranger.refused("POST", f"/games/{new['id']}/join", {"invite": new["invite"]}) == (
        403,
        "seat_reserved",
    )
    assert ann.post(path)["status"] == bob.post(path, {"join": False})["status"] == "lobby"
    started = bob.post(path, {"entropy": "again"})
    assert (started["id"], started["status"]) == (new["id"], "active")
    assert [seat["name"] for seat in started["seats"]] == ["Bob", "Cy", "Ann"]
    assert world.gofish("db", "check")[0] == 0


def test_rematch_can_start_without_those_who_did_not_agree(lite):
    table = lite.finish(GameFactory(api=lite.api, seats=3, rules="one-card"))
    ann, bob, cy = table.players
    new = ann.post(f"{table.path}/rematch")["id"]
    bob.post(f"{table.path}/rematch")
    assert [seat["name"] for seat in ann.post(f"/games/{new}/start")["seats"]] == ["Bob", "Ann"]
    assert cy.post(f"{table.path}/rematch")["you"] is None
    assert cy.get("/me/games", status="active")["games"] == []


def test_declining_a_rematch_clears_it_and_the_last_to_decline_cancels_it(world):
    table = world.finish(GameFactory(api=world.api, seats=3, rules="one-card"))
    ann, bob, cy = table.players
    path = f"/games/{ann.post(f'{table.path}/rematch')['id']}"
    declined = bob.post(f"{path}/leave")
    assert (declined["status"], declined["invited"]) == ("lobby", [cy.id])
    assert bob.post(f"{path}/leave") == declined
    assert bob.get("/me/games", status="lobby")["games"] == []
    assert bob.post(f"{table.path}/rematch")["you"], "he may change his mind"
    bob.post(f"{path}/leave")
    assert bob.get("/me/games", status="lobby")["games"] == []
    cy.call("DELETE", "/me")
    assert [frame["text"] for frame in ann.get(f"{path}/replay")["frames"][1:]] == [
        "Bob declined.",
        "Bob joined.",
        "Bob left.",
        "A former player declined.",
        "The rematch was cancelled because nobody else wanted it.",
    ]
    assert world.gofish("db", "check")[0] == 0


def test_cancelled_rematch_can_be_asked_for_again(lite):
    table = ExampleGameFactory(api=lite.api)
    ann, bob = table.players
    ann.post(f"{table.path}/resign")
    ann.post(f"/games/{ann.post(f'{table.path}/rematch')['id']}/cancel")
    assert table.view()["rematch"] is None
    again = bob.post(f"{table.path}/rematch")
    assert (again["status"], again["rematch_of"], table.view()["rematch"]) == (
        "lobby",
        table.id,
        again["id"],
    )
    assert ann.post(f"{table.path}/rematch")["status"] == "active"


def test_player_who_has_declined_twice_gets_no_third_offer_but_may_make_one(world):
    table = ExampleGameFactory(api=world.api)
    ann, bob = table.players
    ann.post(f"{table.path}/resign")
    for _ in range(2):
        bob.post(f"/games/{ann.post(f'{table.path}/rematch')['id']}/leave")
    assert ann.refused("POST", f"{table.path}/rematch") == (409, "rematch_declined")
    bob.post(f"{table.path}/rematch")
    assert ann.post(f"{table.path}/rematch")["status"] == "active"


def test_player_who_is_left_out_cannot_watch_by_asking_for_a_rematch(lite):
    table = GameFactory(api=lite.api, seats=3)
    ann, bob, cy = table.players
    for player in (bob, cy):
        player.post(f"{table.path}/resign")
    ann.call("PUT", f"/me/blocks/{bob.id}")
    ann.post(f"{table.path}/rematch")
    assert cy.post(f"{table.path}/rematch")["status"] == "active"
    assert bob.refused("POST", f"{table.path}/rematch", {}) == (403, "seat_reserved")
