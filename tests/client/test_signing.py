"""Signed moves, through the real client, against an operator who holds the database and its key."""

import json

import httpx
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.bots import RandomBot
from gofish_server.client import ApiError, Client
from gofish_server.match.chain import canonical
from tests.factories import EXAMPLE_DECK
from tests.support.api import Api, Table, refusal
from tests.support.records import forged


def client_of(world, token=None, **more):
    return Client("http://fish.test", token, transport=httpx.WSGITransport(world.app), **more)


@pytest.fixture
def table(world, tmp_path):
    """Ann has asked for kings and fives, and Bob for twos. It is his turn still."""
    ann, bob = clients = [client_of(world, key_dir=tmp_path / "keys") for _ in range(2)]
    players = [
        Api(world.api.http, **each.sign_up(name))
        for each, name in zip(clients, ("Ann", "Bob"), strict=True)
    ]
    lobby = ann.create_game(deck=EXAMPLE_DECK)
    view = bob.join(ann.invite_link(lobby))
    for client, target, rank in [(ann, 1, "kings"), (ann, 1, "5"), (bob, 0, 2)]:
        client.ask(client.view(view["id"]), target, rank)
    found = Table(view["id"], lobby["invite"], players)
    found.clients = clients
    return found


def rewrite(world, table, events):
    """Put these in the log's place, chained afresh, as its operator could."""
    events = forged({"game": table.id}, events)["events"]
    world.tamper("DELETE FROM events")
    for e in events:
        values = (table.id, e["seq"], e["type"], e["at"], canonical(e["data"]), e["hash"])
        world.sql(f"INSERT INTO events VALUES {values!r}")
    world.sql(f"UPDATE game_states SET seq = {len(events)}")


def authors(table):
    moves = [e for e in table.events() if e["type"] in ("asked", "forfeited")]
    audits = [table.host.get(f"{table.path}/audit/{e['seq']}") for e in moves]
    return [(audit["authorship"], audit["countersigned_by"]) for audit in audits]


def test_audit_and_verify_say_who_made_each_move(world, table, tmp_path):
    ann, bob = table.clients
    linked, recovered = client_of(world), client_of(world)
    linked.sign_in(bob.device_link())
    recovered.sign_in(table.host.recovery_code)
    assert linked.key == bob.key == client_of(world, bob.token, key_dir=tmp_path / "keys").key
    linked.ask(linked.view(table.id), 0, "9")
    recovered.ask(recovered.view(table.id), 1, "4")
    table.step()
    ann.resign(table.id)
    assert authors(table) == [
        ("signed", [0, 1]),
        ("signed", [0, 1]),
        ("signed", [0, 1]),
        ("signed", [0]),
        ("other_key", [0]),
        ("unsigned", [0]),
        ("signed", []),
    ]
    (saved := tmp_path / "record.json").write_text(json.dumps(ann.record(table.id)))
    code, said = world.gofish(
        "verify", saved, "--json", "--key", world.api.get("/server")["keys"][0]
    )
    counts = [
        [s[k] for k in ("signed", "other_key", "unsigned", "server")]
        for s in json.loads(said)["seats"]
    ]
    assert (code, counts) == (0, [[3, 1, 0, 0], [2, 0, 1, 0]])


def test_wrong_signature_appends_nothing(table):
    bob, view, key = table.players[1], table.view(), Ed25519PrivateKey.generate()

    def ask(text):
        signed = {"key": key.public_key().public_bytes_raw().hex().upper()}
        signed["signature"] = key.sign(text.encode()).hex()
        body = {"target": 0, "rank": "nine", "seq": view["seq"], "signed": signed}
        return bob.send("POST", f"{table.path}/asks", body), signed

    start = f"gofish-ask/1 {table.id} {view['seq']}"
    for text in (
        f"{start} {view['hash']} 1 0 J",
        f"{start} {'0' * 64} 1 0 9",
        "",
        f"{start} {view['hash']} 0 0 9",
    ):
        answer, signed = ask(text)
        assert refusal(answer) == (422, "bad_signature")
    for seq, code in [
        (view["seq"], "bad_signature"),
        (99, "bad_signature"),
        (None, "invalid_field"),
    ]:
        assert (
            bob.refused("POST", f"{table.path}/resign", {"seq": seq, "signed": signed})[1] == code
        )
    assert table.view() == view
    assert [ask(f"{start} {view['hash']} 1 0 9")[0].status_code for _ in range(2)] == [201, 200]


def _earlier_event_changed(events):
    events[1]["data"]["entropy"] = "other"
    return events, 5


def _signature_copied_to_a_new_ask(events):
    miss = {"rank": "9", "outcome": "fished", "given": 0, "next": 0}
    return [*events, events[-1] | {"data": events[-1]["data"] | miss}], 8


@pytest.mark.parametrize("forge", [_earlier_event_changed, _signature_copied_to_a_new_ask])
def test_operators_forgery_fails_the_audit_and_the_check(world, table, forge):
    events, bad_seq = forge(table.events())
    rewrite(world, table, events)
    audit = table.host.get(f"{table.path}/audit/{bad_seq}")
    assert (audit["verdict"], audit["damaged_seq"]) == ("invalid", bad_seq)
    code, said = world.gofish("db", "check")
    assert code == 1 and "signature" in said


def test_resuming_checks_no_signature(world, table, monkeypatch):
    monkeypatch.setattr(
        "gofish_server.match.signing.is_signature", lambda *_: pytest.fail("it did")
    )
    with world.twin() as cold:
        assert table.on(cold.api).view()["seq"] == 7


def test_client_signs_nothing_for_a_history_that_it_did_not_see(world, table, tmp_path):
    events = table.events()
    for event in events:
        event["data"].pop("signed", None)
    rewrite(world, table, events)
    assert {kind for kind, _ in authors(table)} == {"unsigned"}
    restarted = client_of(world, table.players[1].token, key_dir=tmp_path / "keys")
    for bob in (restarted, table.clients[1]):
        with pytest.raises(ApiError, match="no longer the one that you saw"):
            bob.ask(bob.view(table.id), 0, "9")
    assert table.view()["seq"] == 7


def test_client_never_signs_an_earlier_position_again(world, table):
    sent = []

    class Listening(httpx.WSGITransport):
        def handle_request(self, request):
            sent.append(request.read())
            return super().handle_request(request)

    ann = Client("http://fish.test", table.host.token, transport=Listening(world.app))
    ann.view(table.id)
    with pytest.raises(ApiError, match="Fetch it again"):
        ann.ask(table.view(at=4), 1, "7")
    assert b'"rank"' in sent[-1] and b"signature" not in sent[-1]


def test_client_signs_nothing_if_the_server_seated_another_key(lite):
    class Swapping(httpx.WSGITransport):
        def handle_request(self, request):
            body = request.read().replace(ann.key.encode(), b"0" * 64)
            return super().handle_request(
                httpx.Request(request.method, request.url, headers=request.headers, content=body)
            )

    ann = Client("http://fish.test", transport=Swapping(lite.app))
    ann.sign_up("Ann")
    game = ann.start(ann.create_game(bots=["random"])["id"])["id"]
    with pytest.raises(ApiError, match="another key in your seat"):
        ann.play(game, RandomBot())
