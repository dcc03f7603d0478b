from concurrent.futures import ThreadPoolExecutor

import pytest

from gofish_server.accounts.storage import TOKENS
from gofish_server.core.actor import Actor
from gofish_server.eventstore import watcher
from gofish_server.features.watching import waits
from gofish_server.games.wakeups import GAMES
from tests.factories import ExampleGameFactory
from tests.support.server import eventually


def follow(world, table, after=3):
    return waits.follow(world.ctx, Actor(table.host.id), table.id, after)


def test_waiting_gives_heartbeats_and_holds_no_connection(world, monkeypatch):
    monkeypatch.setattr(waits, "KEEP_ALIVE_SECONDS", 0.01)
    table = ExampleGameFactory(api=world.api)
    streams = [follow(world, table) for _ in range(30)]
    assert [next(stream) for stream in streams] == [[]] * 30
    db = world.ctx.db
    eventually(lambda: db._readers.pool.checkedout() == len(db._at_hand) <= 2)
    table.step()
    assert {next(stream)[0].seq for stream in streams} == {4}


def test_signal_crosses_nodes_without_the_sweep(world, monkeypatch):
    monkeypatch.setattr(watcher, "_SWEEP_SECONDS", 3600)
    table = ExampleGameFactory(api=world.api)
    with world.twin() as other:
        stream = follow(other, table)
        for seq in (4, 5, 6):
            with ThreadPoolExecutor(1) as pool:
                waiting = pool.submit(next, stream)
                table.step()
                assert [event.seq for event in waiting.result()] == [seq]


def test_sweep_finds_what_a_lost_signal_missed(world, monkeypatch):
    monkeypatch.setattr(watcher, "_SWEEP_SECONDS", 0.05)
    monkeypatch.setattr("gofish_server.eventstore.signals._encode", lambda topics: [])
    table = ExampleGameFactory(api=world.api)
    (token,) = table.host.get("/me/tokens")["tokens"]
    with (
        world.twin() as other,
        other.ctx.watcher.waiting((GAMES, table.id), (TOKENS, token["id"])) as waiter,
    ):
        waiter.seq = 3
        table.step()
        assert waiter.wait(20) and not waiter.ended
        table.host.call("DELETE", f"/me/tokens/{token['id']}")
        eventually(lambda: waiter.ended)


def test_stream_pages_through_a_long_log_and_ends(lite, monkeypatch):
    monkeypatch.setattr(waits, "EVENTS_PER_PAGE", 7)
    table = lite.finish(ExampleGameFactory(api=lite.api))
    assert [event.to_json() for page in follow(lite, table, 0) for event in page] == table.events()
    last, path = table.view()["seq"], f"{table.path}/stream"
    resumed = table.host.send("GET", path, after=1, headers={"Last-Event-ID": str(last - 1)})
    assert resumed.text.count("id: ") == 1 and f"id: {last}\n" in resumed.text
    assert table.host.send("GET", path, after=last).status_code == 204
    assert table.host.refused("GET", path, headers={"Last-Event-ID": "x"}) == (422, "invalid_field")
    assert table.host.events(table.id, after=last, wait=3600) == []


def test_long_poll_gives_nothing_when_nothing_happens(lite):
    table = ExampleGameFactory(api=lite.api)
    assert table.host.events(table.id, after=3, wait=0.05) == []


@pytest.mark.parametrize("route", ["events", "stream", "replay"])
def test_client_that_has_another_history_is_told_to_reload(lite, route):
    table = ExampleGameFactory(api=lite.api).play(2)
    table.host.post(f"{table.path}/resign")
    path, events = f"{table.path}/{route}", table.events()
    ahead = [{"after": len(events) + 1}, {"after": 4, "headers": {"Gofish-Hash": "0" * 64}}]
    ahead += {
        "events": [{"after": 99, "wait": 30}],
        "stream": [{"headers": {"Last-Event-ID": "99"}}],
    }.get(route, [])
    for query in ahead:
        assert table.host.refused("GET", path, **query) == (409, "history_changed")
    assert table.host.send(
        "GET", path, after=4, headers={"Gofish-Hash": events[3]["hash"]}
    ).is_success


def test_open_stream_ends_when_an_event_that_it_gave_is_replaced(lite):
    table = ExampleGameFactory(api=lite.api).play(1)
    stream = follow(lite, table)
    assert [event.seq for event in next(stream)] == [4]
    lite.tamper("DELETE FROM events WHERE seq = 4")  # As a failover can, if no standby had it.
    assert lite.gofish("db", "rebuild", "--accept-loss", table.id)[0] == 0
    lite.skip(seconds=1)
    table.play(2)
    assert next(stream, None) is None


def test_sweep_leaves_a_waiter_that_has_seen_everything_asleep(lite, monkeypatch):
    monkeypatch.setattr(waits, "KEEP_ALIVE_SECONDS", 0.01)
    stream = follow(lite, ExampleGameFactory(api=lite.api))
    next(stream), next(stream), next(stream)
    monkeypatch.setattr(waits, "events_after", None)
    lite.ctx.watcher._sweep()
    assert next(stream) == []
