"""Rulings through an upgrade from 1.1.0, with a node of that release still serving."""

import pytest

from tests.factories import GameFactory, PlayerFactory
from tests.support.server import eventually, gofish, python
from tests.support.variants import released_copy
from tests.support.world import World

OLD_READER = """
import sys
from gofish_server.client import Client
print(len(next(Client(*sys.argv[1:]).feed())[0]))
"""


@pytest.mark.slow
def test_rulings_of_a_node_that_knows_no_order_for_them(servers, database_url, tmp_path):
    source = released_copy(tmp_path / "1.1.0", "9bef6cb")
    old = servers.start(database_url=database_url, source=source, workers=1)
    ann, bob, judy, reader = PlayerFactory.create_batch(4, api=old.api)
    where = ["--data-dir", str(tmp_path / "data"), "--database-url", database_url]
    for player, role in ((judy, "arbiter"), (reader, "reader")):
        assert gofish("players", "role", player.id, role, *where, source=source).returncode == 0

    def play(void):
        table = GameFactory(api=old.api, host=ann, guests=[bob], rated=True, visibility="public")
        bob.post(f"{table.path}/resign")
        # If the old node has passed over a void, the new one goes back for it within 30 seconds.
        eventually(lambda: ann.get(f"/players/{ann.id}/stats")["rated_games"] == 1, 45)
        if void:
            judy.post(f"{table.path}/void", {"text": "Unfair"})
        return table.id

    before = play(void=True)
    cursor = reader.get("/feed")["cursor"]
    assert World(tmp_path / "data", database_url).gofish("db", "upgrade")[0] == 0
    during = play(void=True)
    new = servers.start(database_url=database_url, workers=1)
    upgraded = reader.on(new.api)
    eventually(lambda: len(upgraded.get("/feed", after=cursor)["rulings"]) == 2)
    after = play(void=False)

    page = upgraded.get("/feed", after=cursor)
    assert {ruling["game"] for ruling in page["rulings"]} == {before, during}
    assert {event["game"] for event in page["events"]} == {during, after}
    assert reader.get("/feed", after=cursor)["events"] == page["events"]
    events = len(upgraded.get("/feed")["events"])
    assert python(OLD_READER, new.url, reader.token, source=source) == f"{events}\n"
    stats = ann.on(new.api).get(f"/players/{ann.id}/stats")
    assert (stats["games"], stats["rated_games"]) == (1, 1)

    running = GameFactory(api=old.api, host=ann, guests=[bob], visibility="public")
    judy.on(new.api).post(f"{running.path}/award", {"winners": [1], "text": "Ann peeked"})
    assert bob.refused("POST", f"{running.path}/resign") == (409, "game_void")
    assert running.on(new.api).view()["awarded"] == [1]
    assert " failed" not in old.log.read_text() + new.log.read_text()
