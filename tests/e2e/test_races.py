"""Real processes on one database."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.factories import GameFactory, LobbyFactory, PlayerFactory
from tests.support.api import any_ask
from tests.support.server import eventually


def at_once(calls):
    gate = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (gate.wait(), call())[1], calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)


def test_races_across_servers_that_started_together(servers, database_url):
    nodes = [servers.spawn(database_url=database_url) for _ in range(3)]
    apis = [node.wait().api for node in nodes]
    assert len({tuple(api.get("/server")["keys"]) for api in apis}) == 1
    ann, *others = PlayerFactory.create_batch(10, api=apis[0])

    def each(call, callers):
        moved = [caller.on(apis[i % 3]) for i, caller in enumerate(callers)]
        return at_once(
            [lambda i=i, caller=caller: call(caller, i) for i, caller in enumerate(moved)]
        )

    for round_ in range(5):
        plan = {"api": apis[0], "host": ann, "guests": others[:1], "rules": "one-card"}
        game = GameFactory(**plan)
        different = each(lambda p, i, game=game: p.ask(game.id, 1, i + 2, seq=3), [ann] * 9)
        assert statuses(different) == [201] + [409] * 8
        assert game.types().count("asked") == 1

        game = GameFactory(**plan)
        same = each(lambda p, _, game=game: p.ask(game.id, 1, "K", seq=3), [ann] * 9)
        assert statuses(same) == [200] * 8 + [201]
        assert game.types().count("asked") == 1

        lobby = LobbyFactory(api=apis[0], host=ann, visibility="public")
        joins = each(lambda p, _, lobby=lobby: p.send("POST", f"{lobby.path}/join"), others)
        assert statuses(joins) == [200] + [409] * 8
        assert lobby.types() == ["created", "joined", "started"]

        key = {"Idempotency-Key": str(round_)}
        made = each(lambda p, _, key=key: p.post("/games", {"seats": 2}, headers=key), [ann] * 6)
        assert len({view["id"] for view in made}) == 1


def test_kill_9_under_load_loses_no_acknowledged_ask(servers, database_url):
    server = servers.start(database_url=database_url, workers=2)
    tables = [GameFactory(api=server.api, seed=f"s{n}") for n in range(6)]
    acknowledged = {table.id: [] for table in tables}
    give_up = time.monotonic() + 90

    def insist(call, *arguments):
        while time.monotonic() < give_up:
            try:
                return call(*arguments)
            except httpx.TransportError:
                time.sleep(0.05)
        pytest.fail("the server never came back")

    def play(table):
        view = insist(table.view)
        while view["status"] == "active":
            player = table.players[view["turn"]]
            body = any_ask(insist(player.view, table.id))
            answer = insist(player.post, f"{table.path}/asks", body)
            acknowledged[table.id].append(answer["event"])
            view = answer["game"]

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(play, table) for table in tables]
        for asks in (50, 150):
            eventually(lambda asks=asks: sum(map(len, acknowledged.values())) > asks)
            assert not all(future.done() for future in playing)
            server.kill()
            server.start()
        for future in playing:
            future.result()
    for table in tables:
        assert [e for e in table.events() if e["type"] == "asked"] == acknowledged[table.id]
    assert tables[0].host.token not in server.log.read_text()
