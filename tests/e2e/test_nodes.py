"""Several real servers on one database act as one."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

from tests.factories import GameFactory, PlayerFactory
from tests.support.api import Api, refusal
from tests.support.receiver import Receiver
from tests.support.server import eventually
from tests.support.streams import Follower


def test_game_streams_and_clocks_outlive_a_killed_node(servers, database_url):
    nodes = [servers.spawn(database_url=database_url, min_turn_seconds=1) for _ in range(2)]
    doomed, survivor = (node.wait() for node in nodes)
    table = GameFactory(api=survivor.api, seed="tuna")
    both = GameFactory(api=doomed.api, turn_seconds=1, on_timeout="forfeit")
    follower = Follower(table.id, table.host.on(doomed.api), table.host)
    eventually(lambda: follower.statuses)

    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(table.host.on(doomed.api).events, table.id, after=3, wait=25)
        event = table.step()["event"]
        assert poll.result() == [event]
    table.play(10)
    eventually(lambda: len(follower.events) == 14)
    eventually(lambda: both.view()["status"] == "finished")
    assert both.types().count("timed_out") == 1

    orphan = GameFactory(api=doomed.api, turn_seconds=2, on_timeout="forfeit")
    doomed.kill()
    clock = Follower(orphan.id, orphan.host.on(survivor.api))
    table.play()
    for each in (follower, clock):
        each.join(30)
        assert each.statuses[-1] == 204
    assert follower.events == table.events()
    assert [event["type"] for event in clock.events][-3:] == ["timed_out", "forfeited", "finished"]


def test_revoking_a_token_ends_its_waits_on_another_node(servers, database_url):
    one, other = (
        node.wait() for node in [servers.spawn(database_url=database_url) for _ in range(2)]
    )
    table = GameFactory(api=one.api)
    phone = Api(other.api.http, **one.api.post("/tokens", {"code": table.host.recovery_code}))
    follower = Follower(table.id, phone)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(phone.send, "GET", f"{table.path}/events", after=3, wait=25)
        eventually(lambda: follower.events)
        (token,) = (each for each in table.host.get("/me/tokens")["tokens"] if not each["current"])
        table.host.call("DELETE", f"/me/tokens/{token['id']}")
        assert refusal(poll.result()) == (401, "bad_token")
    follower.join(20)
    assert follower.statuses == [200, 401]


def test_crash_costs_no_game_and_no_notice(servers, database_url, receiver):
    server = servers.start(database_url=database_url, min_turn_seconds=1, webhook_allow="127.0.0.1")
    bob = PlayerFactory(api=server.api)
    bob.call("PUT", "/me/webhook", {"url": receiver.url})
    receiver.status = 500
    table = GameFactory(api=server.api, guests=[bob], turn_seconds=4, on_timeout="forfeit")
    eventually(lambda: bob.get("/me/webhook")["last_error"])
    server.kill()
    receiver.status, receiver.requests = 204, []
    time.sleep(4)
    server.start()
    eventually(lambda: len(table.types()) > 3)
    assert table.types()[3] == "extended"
    assert json.loads(eventually(lambda: receiver.requests)[0].body)["type"] == "game_started"


def test_receivers_that_hang_hold_up_no_ask_and_no_other_receiver(servers, receiver):
    server = servers.start(webhook_allow="127.0.0.1")
    receiver.answering.clear()
    stuck = PlayerFactory.create_batch(60, api=server.api)
    for player in stuck:
        player.call("PUT", "/me/webhook", {"url": receiver.url})
    tables = [
        GameFactory(api=server.api, host=stuck[first], guests=stuck[first + 1 : first + 6], seats=6)
        for first in range(0, 60, 6)
    ]
    with Receiver() as healthy:
        eventually(lambda: len(receiver.requests) >= 60)
        bob = PlayerFactory(api=server.api)
        bob.call("PUT", "/me/webhook", {"url": healthy.url})
        GameFactory(api=server.api, guests=[bob])
        tables[1].play(5)
        eventually(lambda: healthy.requests)
    # None of them has been given up on yet, so nothing waited for their places.
    assert {player.get("/me/webhook")["last_error"] for player in stuck} == {None}
    assert len(receiver.requests) == 60
    receiver.answering.set()
    tables[0].host.post(f"{tables[0].path}/disputes", {"seq": 1, "reason": "Hm"})
    eventually(lambda: len(receiver.requests) > 60)
