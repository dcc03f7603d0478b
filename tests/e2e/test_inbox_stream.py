from datetime import UTC, datetime, timedelta

import pytest

from gofish_server.client import ApiError, Client
from tests.factories import ExampleGameFactory, LobbyFactory, PlayerFactory


def test_one_stream_follows_all_of_a_players_games_across_nodes(servers, database_url):
    one = servers.start(database_url=database_url)
    two = servers.start(database_url=database_url)
    table = ExampleGameFactory(api=one.api)
    ann, bob = table.players
    auth = {"Authorization": f"Bearer {bob.token}"}
    with two.api.http.stream("GET", "/api/v1/me/stream", headers=auth) as response:
        lines = (line for line in response.iter_lines() if line.startswith(("data", "event")))

        def told(game, seq):
            return next(lines) == f'data: {{"game":"{game}","seq":{seq}}}'

        ExampleGameFactory(api=one.api, host=ann)
        ann.ask(table.id, 1, "K")
        assert told(table.id, 4)
        offer = ann.post("/games", {"seats": 2, "challenge": [bob.id]})["id"]
        assert told(offer, 1)
        lobby = LobbyFactory(api=one.api, guests=[bob], seats=3)
        assert told(lobby.id, 2)
        lobby.host.post(f"{lobby.path}/remove", {"player": bob.id})
        assert told(lobby.id, 3)
        ann.post(f"{table.path}/resign")
        assert told(table.id, 6)
        ann.post(f"{table.path}/messages", {"text": "Good game"})
        assert next(lines) == "event: news" and told(table.id, 6)
        bob.call("DELETE", "/session")
        assert list(lines) == []


def test_python_client_has_what_long_games_need(servers):
    server = servers.start()
    old = ExampleGameFactory(api=server.api, guests=[PlayerFactory(api=server.api, name="Bob")])
    with Client(server.url, old.host.token) as ann, Client(server.url, old.players[1].token) as bob:
        changes = bob.follow()
        assert next(changes) == old.id
        plan = {"challenge": [ann.opponents()[0]["id"]], "holidays": True, "turn_seconds": 3600}
        game = ann.create_game(**plan)["id"]
        assert next(changes) == game and bob.join(game)["status"] == "active"
        until = bob.holiday(datetime.now(UTC) + timedelta(days=2))["until"]
        assert ann.view(game)["seats"][1]["away_until"] == until
        assert bob.holiday(None)["until"] is None

        bob.line_up(bob.view(old.id), [(0, "K")])
        ann.ask(ann.view(old.id), 1, "5")
        assert "5" in bob.knowledge(old.id)[0]["holds"] and ann.view(old.id)["seats"][1]["books"]
        bob.say(old.id, "Ha!")
        assert [each["text"] for each in ann.messages(old.id)] == ["Ha!"]
        assert ann.request("PUT", f"/me/blocks/{old.players[1].id}") is None
        bob.request("DELETE", "/session")
        with pytest.raises(ApiError, match="revoked"):
            list(changes)
