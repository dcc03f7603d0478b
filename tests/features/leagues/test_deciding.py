"""The organiser's rulings on pairings, a set end, and final standings."""

from gofish_server.support.times import shift
from tests.factories import arbiter_of
from tests.support.leagues import League


def request(league, pairing, winner=None, **more):
    body = {"winner": winner, "text": "Because", **more}
    return "PUT", f"{league.path}/pairings/{pairing['id']}/result", body


def decide(league, pairing, winner=None, **more):
    """The pairing afterwards. It is sent twice, as after a lost answer."""
    first, again = (league.organiser.call(*request(league, pairing, winner, **more)) for _ in "12")
    assert first == again
    return next(each for each in first["pairings"] if each["id"] == pairing["id"])


def line(league, player, *fields):
    found = next(each for each in league.get()["standings"] if each["player"] == player)
    return [found[name] for name in fields]


def test_game_is_awarded_corrected_and_played_again_until_the_standings_are_final(world):
    league = League(world, 2)
    (pairing,) = league.pairings("open")
    a, b = pairing["players"]
    table = league.deal(pairing)
    assert decide(league, pairing, a)["result"] == {"how": "awarded", "winners": [a]}
    assert decide(league, pairing, b)["game"] == table.id and table.view()["awarded"] == [1]
    assert league.points() == {a: 0, b: 1} and line(league, a, "lost", "missed") == [1, 0]
    assert (league.get()["status"], league.get()["final"]) == ("finished", False)

    opened = decide(league, pairing, game=table.id)
    assert (opened["status"], opened["reason"]["text"]) == ("open", "Because")
    assert table.view()["void"] and league.get()["status"] == "active"
    fresh = league.decide(pairing, a)
    late = request(league, pairing, game=table.id)
    assert league.organiser.refused(*late) == (409, "pairing_changed")
    assert league.points() == {a: 1, b: 0}
    assert league.organiser.post(f"{league.path}/end")["final"]
    assert league.organiser.refused(*request(league, pairing)) == (409, "league_closed")
    assert not fresh.view()["void"] and world.gofish("db", "check")[0] == 0


def test_pairing_with_no_game_is_given_missed_voided_and_opened(lite):
    league = League(lite, 4, round_days=1)
    pairing, later = league.pairings("open")[0], league.pairings("later")[0]
    a, b = pairing["players"]
    lobby = league.come(pairing, 1)["id"]
    for winner, more, its_line in (
        (a, {}, [0, 1, 0]),
        (a, {"no_show": True}, [0, 1, 1]),
        (b, {"no_show": True}, [1, 0, 0]),
        (None, {"no_show": True}, [0, 1, 1]),
        (None, {"void": True}, [0, 0, 0]),
    ):
        assert decide(league, pairing, winner, **more)["status"] == "decided"
        assert line(league, b, "points", "lost", "missed") == its_line
    assert league.players[b].view(lobby)["status"] == "cancelled"
    assert decide(league, pairing)["closes_at"]
    decide(league, later, void=True)
    assert decide(league, later)["status"] == "later"
    table = league.deal(pairing)
    refused = league.organiser.refused
    assert refused(*request(league, pairing, a, no_show=True)) == (409, "already_started")
    assert refused(*request(league, pairing, league.organiser.id)) == (422, "invalid_field")
    assert decide(league, pairing, void=True)["result"]["how"] == "void" and table.view()["void"]
    league.players[a].post(f"{league.path}/withdraw")
    assert refused(*request(league, pairing)) == (409, "pairing_closed")


def test_nobody_in_the_draw_decides_a_pairing(lite):
    league, judy = League(lite, 3, organiser_plays=True), arbiter_of(lite)
    pairing = next(p for p in league.pairings("open") if league.organiser.id not in p["players"])
    giving = request(league, pairing, pairing["players"][0])
    player = league.players[pairing["players"][0]]
    assert player.refused(*giving) == (403, "not_organiser")
    lite.gofish("players", "role", player.id, "arbiter")
    assert league.organiser.refused(*giving) == player.refused(*giving) == (403, "own_game")
    judy.call(*giving)
    assert league.points()[player.id] == 1


def test_reasons_reach_only_the_two_players_and_can_be_blocked_and_removed(world):
    league, judy = League(world, 3), arbiter_of(world)
    pairing = league.pairings("open")[0]
    a, b = (league.players[each] for each in pairing["players"])
    (other,) = (each for each in league.players.values() if each not in (a, b))

    def seen_by(player):
        found = next(p for p in player.get(league.path)["pairings"] if p["id"] == pairing["id"])
        return found["reason"] and (found["reason"]["text"], found["reason"]["hidden"])

    b.call("PUT", f"/me/blocks/{league.organiser.id}")
    for has_game in (False, True):
        if has_game:
            decide(league, pairing)
            league.deal(pairing)
        world.skip(seconds=1)
        id_ = decide(league, pairing, a.id)["reason"]["id"]
        assert list(map(seen_by, (a, b, other))) == [("Because", None), (None, "withheld"), None]
        a.post("/reports", {"message": id_, "reason": "Rude"})
        act = {"act": "remove_message", "player": league.organiser.id, "reason": "Rude"}
        world.gofish("players", "role", b.id, "arbiter")
        assert b.refused("POST", "/moderation/acts", act | {"message": id_}) == (403, "own_game")
        world.gofish("players", "role", b.id, "player")
        judy.post("/moderation/acts", act | {"message": id_})
        assert seen_by(a) == seen_by(league.organiser) == (None, "removed")


def test_league_ends_at_its_set_time_and_is_final_a_week_later(lite):
    league, ending = League(lite, 3), lambda seconds: {"ends_at": shift(lite.ctx.now(), seconds)}
    teacher, path, (first, second, _) = league.organiser, league.path, league.pairings("open")
    assert teacher.refused("PUT", f"{path}/end", ending(-1)) == (422, "invalid_field")
    teacher.call("PUT", f"{path}/end", ending(3600))
    teacher.call("PUT", f"{path}/pause")
    lite.pass_time(hours=2)
    resumed = teacher.call("DELETE", f"{path}/pause")
    assert (resumed["status"], resumed["ends_at"]) == ("active", None)

    teacher.call("PUT", f"{path}/end", ending(3600))
    league.come(first, 0)
    lite.pass_time(hours=2)
    assert league.get()["status"] == "finished" and league.points()[first["players"][0]] == 1
    assert decide(league, second)["status"] == "open"
    table = league.decide(second, second["players"][0])
    assert not league.get()["final"]
    lite.pass_time(days=7)
    teacher.post(f"{table.path}/void", {"text": "Too late to play again"})
    assert league.get()["final"] and not league.pairings("open")


def test_nobody_misses_a_round_that_the_end_came_before(lite):
    league = League(lite, 5, round_days=3)
    first, second = league.pairings("open")
    league.decide(first, first["players"][0])
    league.organiser.call("PUT", f"{league.path}/end", {"ends_at": shift(lite.ctx.now(), 3600)})
    lite.pass_time(hours=2)
    at_the_end = league.lines("player", "points", "missed")
    assert {player for player, _, missed in at_the_end if missed} == {*second["players"]}
    assert sum(missed for *_, missed in at_the_end) == 2
    decide(league, first)
    league.decide(league.between(*first["players"]), first["players"][0])
    assert league.lines("player", "points", "missed") == at_the_end


def test_void_opens_no_game_against_a_deleted_account(lite):
    league = League(lite, 3)
    pairings = league.pairings("open")
    tables = [league.decide(each, each["players"][0]) for each in pairings]
    assert league.get()["status"] == "finished"
    (gone,) = {*pairings[0]["players"]} - {*pairings[1]["players"]}
    league.players[gone].call("DELETE", "/me")
    decide(league, pairings[1])
    league.organiser.post(f"{tables[0].path}/void", {"text": "It was unfair"})
    assert [each["id"] for each in league.pairings("open")] == [pairings[1]["id"]]
