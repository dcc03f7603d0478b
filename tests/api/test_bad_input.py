import pytest

from tests.factories import ExampleGameFactory, PlayerFactory
from tests.support.api import Api

BAD_BODIES = [
    ("/players", b'{"name": ', 400, "not JSON"),
    ("/players", b"[" * 30_000, 400, "nested"),
    ("/players", b'{"name": "a", "name": "b"}', 400, "twice"),
    ("/players", b'{"name": "\xff"}', 400, "UTF-8"),
    ("/players", rb'{"name": "a\ud800"}', 400, "surrogate"),
    ("/players", rb'{"\udc00": 1}', 400, "surrogate"),
    ("/players", rb'{"name": "a\u0000"}', 422, "U+0000"),
    ("/players", rb'{"name": "\u001b[2J"}', 422, "U+001B"),
    ("/players", b'{"name": "  "}', 422, "blank"),
    ("/players", b'{"name": 7}', 422, "`name` should be a valid string"),
    ("/players", b'{"nmae": "a"}', 422, "`nmae` is not a known field"),
    ("/players", b"", 422, "`name` is required"),
    ("/players", b"[]", 422, "JSON object"),
    ("/players", b'{"name": "%s"}' % (b"a" * 65), 422, "at most 64"),
    ("/players", b'{"name": "%s"}' % (b"a" * 65_536), 413, "64 KB"),
    ("/games", b'{"seats": "2"}', 422, "seats"),
    ("/games", b'{"seats": true}', 422, "seats"),
    ("/games", b'{"seats": 7}', 422, "seats"),
    ("/games", b'{"seats": NaN}', 400, "NaN"),
    ("/games", b'{"seats": 1e999}', 422, "seats"),
    ("/games", b'{"seats": %s}' % (b"9" * 5000), 400, "digits"),
    ("/games", b'{"seats": 2, "turn_seconds": 99999999999999999999}', 422, "turn_seconds"),
    ("/games", b'{"seats": 2, "turn_seconds": 59}', 422, "from 60"),
    ("/games", b'{"seats": 6, "rules": {"hand_size": 9}}', 422, "needs 54 cards"),
    ("/games", b'{"seats": 2, "rules": {"handsize": 9}}', 422, "handsize"),
    ("/games", b'{"seats": 2, "rules": {"name": 9}}', 422, "name"),
    ("/games", b'{"seats": 2, "rules": {"preset": []}}', 422, "preset"),
    ("/games", b'{"seats": 2, "rules": "poker"}', 422, "poker"),
    ("/games", b'{"seats": 2, "rules": 5}', 422, "rules"),
    ("/games", b'{"seats": 2, "deck": ["KS", "KS"]}', 422, "twice"),
    ("/games", b'{"seats": 2, "deck": ["KS", "KD"]}', 422, "deck has 2"),
    ("/games", b'{"seats": 2, "seed": "a", "deck": ["KS", "KD"]}', 422, "not both"),
    ("/games", rb'{"seats": 2, "seed": "a\n"}', 422, "seed"),
    ("{game}/asks", b'{"target": 1, "rank": true, "seq": 3}', 422, "rank"),
    ("{game}/asks", rb'{"target": 1, "rank": "\u0000", "seq": 3}', 422, "not a rank"),
    ("{game}/asks", b'{"target": 1, "rank": "K"}', 422, "`seq` is required"),
    ("{game}/asks", b'{"target": 1, "rank": "K", "seq": -1}', 422, "seq"),
    ("{game}/cut", b'{"entropy": "a:b"}', 422, "entropy"),
]


def test_bad_bodies_get_problems_that_name_the_cause(world):
    table = ExampleGameFactory(api=world.api)
    for path, body, status, cause in BAD_BODIES:
        response = table.host.send("POST", path.format(game=table.path), content=body)
        assert response.headers["Content-Type"] == "application/problem+json"
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), (
            response.text
        )
    assert table.view()["seq"] == 3


def test_bad_addresses(world):
    table = ExampleGameFactory(api=world.api)
    for query in ({"at": "x"}, {"at": 10**30}, {"as_": "9"}, {"ass": "1"}):
        assert table.host.refused("GET", table.path, **query) == (422, "invalid_field")
    assert table.host.refused("GET", table.path, at=4) == (422, "unknown_seq")
    assert table.host.refused("GET", "/me/games", cursor="\0") == (422, "invalid_cursor")
    assert table.host.refused("GET", "/games/a%00b") == (404, "not_found")
    assert table.host.refused("DELETE", "/server") == (405, "method_not_allowed")


def test_tokens_are_checked_and_stored_hashed(world):
    player = PlayerFactory(api=world.api)
    assert world.api.refused("GET", "/me") == (401, "token_required")
    assert Api(world.api.http, "gf_guess").refused("GET", "/me") == (401, "bad_token")
    stored = str(world.sql("SELECT * FROM tokens")) + str(world.sql("SELECT * FROM players"))
    assert (
        player.id in stored
        and player.token[3:] not in stored
        and player.recovery_code not in stored
    )


@pytest.mark.parametrize(
    "name", ["魚釣り", "مريم", "Zoë 🐟", "👩‍👩‍👧", "'); DROP TABLE players;--", "%s", "é" * 64]
)
def test_names_in_any_script(world, name):
    assert PlayerFactory(api=world.api, name=name).get("/me")["name"] == name
