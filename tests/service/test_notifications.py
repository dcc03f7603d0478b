import json
import re
import socket
from datetime import UTC, datetime
from ipaddress import ip_network

import pytest
from standardwebhooks import Webhook

from gofish_server.service.notifications import transport
from gofish_server.service.notifications.delivery import RETRY_SECONDS
from gofish_server.service.notifications.formats import Payload
from tests.factories import ExampleGameFactory, PlayerFactory

NOTHING = Payload({}, b"")


def subscriber(world, receiver, format="standard"):
    player = PlayerFactory(api=world.api, name="Bob")
    player.webhook = player.call("PUT", "/me/webhook", {"url": receiver.url, "format": format})
    return player


def test_each_kind_of_notice_comes_once(world, receiver):
    def heard(**span):
        world.pass_time(**span)
        assert not any(
            re.search(rb"\b[2-9TJQKA][CDHS]\b| of (clubs|diamonds|hearts|spades)", r.body)
            for r in receiver.requests
        )
        return receiver.kinds()

    bob = subscriber(world, receiver)
    table = ExampleGameFactory(api=world.api, guests=[bob], turn_seconds=3600)
    assert heard() == ["game_started"]
    for rank in "K75":
        table.host.ask(table.id, 1, rank)
    assert heard(minutes=44) == ["your_turn"]
    bob.ask(table.id, 0, "2")
    assert heard(minutes=44) == []
    assert heard(minutes=1) == ["deadline_near"]
    table.host.post(f"{table.path}/disputes", {"seq": 4, "reason": "I hold the 7C"})
    assert heard() == ["dispute"]
    table.host.post(f"{table.path}/resign")
    assert heard(days=1) == ["game_over"]
    assert world.sql("SELECT * FROM outbox") == []


def test_standard_message_passes_the_reference_verifier(lite, receiver):
    lite.time = datetime.now(UTC)
    bob = subscriber(lite, receiver)
    table = ExampleGameFactory(api=lite.api, guests=[bob])
    lite.work()
    (request,) = receiver.requests
    data = Webhook(bob.webhook["secret"]).verify(request.body, dict(request.headers))["data"]
    assert data["url"] == f"https://fish.test/games/{table.id}"
    assert data["text"] == "The cards are dealt in your Go Fish game with Ann."


@pytest.mark.parametrize("format", ["discord", "slack", "ntfy"])
def test_a_name_pings_nobody(lite, receiver, format):
    host = PlayerFactory(api=lite.api, name="@everyone <!channel> <@&1> [x](http://a.test) é")
    table = ExampleGameFactory(api=lite.api, host=host, guests=[subscriber(lite, receiver, format)])
    lite.work()
    (request,) = receiver.requests
    if format == "ntfy":
        text = request.body.decode()
        assert request.headers["Click"] == f"https://fish.test/games/{table.id}"
    elif format == "discord":
        text = json.loads(request.body)["content"]
        assert json.loads(request.body)["allowed_mentions"] == {"parse": []} and r"\[x\]" in text
    else:
        text = json.loads(request.body)["text"]
        assert "&lt;!channel&gt;" in text and "<" not in text
    assert f"/games/{table.id}" in text and "é" in text
    assert "@everyone" not in text and "<@&" not in text and "http://a.test" not in text


def test_failures_back_off_and_keep_the_message_id(world, receiver):
    bob = subscriber(world, receiver)
    ExampleGameFactory(api=world.api, guests=[bob])
    receiver.status = 500
    world.work()
    for attempts, wait in enumerate(RETRY_SECONDS, 1):
        world.pass_time(seconds=wait - 1)
        assert len(receiver.requests) == attempts
        world.pass_time(seconds=1)
    assert len({request.headers["webhook-id"] for request in receiver.requests}) == 1
    assert world.sql("SELECT * FROM outbox") == []
    assert bob.get("/me/webhook")["last_error"] == "it answered 500"


def test_test_message_says_how_it_went_and_follows_no_redirect(world, receiver):
    bob = subscriber(world, receiver)
    assert bob.post("/me/webhook/test") == {"delivered": True, "error": None}
    receiver.status = 307
    assert "redirects are not followed" in bob.post("/me/webhook/test")["error"]
    assert receiver.kinds() == ["test", "test"]
    bob.call("DELETE", "/me/webhook")
    assert bob.refused("POST", "/me/webhook/test") == (404, "no_webhook")


def test_the_address_that_was_checked_is_the_one_connected_to(receiver):
    answers = [["127.0.0.1"]]
    url = f"http://ann:p%40ss@hooks.test:{receiver.port}/a?b=c"
    transport.post(url, NOTHING, lambda host: answers.pop(), [ip_network("127.0.0.1")])
    (request,) = receiver.requests
    assert (request.path, request.headers["Host"]) == ("/a?b=c", f"hooks.test:{receiver.port}")
    assert request.headers["Authorization"] == "Basic YW5uOnBAc3M="


def test_receiver_that_never_answers_is_given_up(receiver, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.2)
    receiver.answering.clear()
    with pytest.raises(transport.NotDelivered, match="in time"):
        transport.post(receiver.url, NOTHING, None, [ip_network("127.0.0.1")])


@pytest.fixture
def no_sockets(monkeypatch):
    def forbidden(*_, **__):
        pytest.fail("the guard let a connection through")

    for name in ("socket", "create_connection", "getaddrinfo"):
        monkeypatch.setattr(socket, name, forbidden)


PUBLIC = "93.184.215.14"
INSIDE = [
    "127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1",
    "192.0.0.99", "224.0.0.1", "::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff02::1", "::ffff:10.0.0.1",
    "::10.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::",
]  # fmt: skip


@pytest.mark.parametrize("address", INSIDE)
def test_guard_refuses_inside_addresses(no_sockets, address):
    for url in (
        "https://hooks.test/",
        f"http://[{address}]/" if ":" in address else f"http://{address}/",
    ):
        with pytest.raises(transport.NotAllowed):
            transport.post(url, NOTHING, lambda host: [PUBLIC, address], [])


def test_guard_admits_public_and_allowed_addresses(no_sockets):
    addresses = [PUBLIC, "2606:4700::1", "192.168.1.7"]
    allowed = [ip_network("192.168.1.0/24")]
    assert (
        transport.permitted_addresses("https://hooks.test", lambda host: addresses, allowed)
        == addresses
    )


def test_name_that_turns_private_after_registration_is_refused(lite, no_sockets):
    bob = PlayerFactory(api=lite.api)
    lite.dns["hooks.test"] = [PUBLIC]
    bob.call("PUT", "/me/webhook", {"url": "https://hooks.test/"})
    lite.dns["hooks.test"] = ["10.0.0.1"]
    assert "private" in bob.post("/me/webhook/test")["error"]
    for url in (
        "https://hooks.test/",
        "file:///etc/passwd",
        "http://a.test/\r\nX: y",
        "http://a.test:99999",
        "http://[",
    ):
        assert bob.refused("PUT", "/me/webhook", {"url": url}) == (422, "address_not_allowed")
