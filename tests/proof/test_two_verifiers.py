"""The server's verifier and the one written from the manual, against the vectors and each other."""

import copy
import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.engine import Rules
from gofish_server.match import commands
from gofish_server.match.autoplay import bot_entry
from gofish_server.match.plans import Plan
from gofish_server.match.signing import is_signature
from gofish_server.match.state import Match
from gofish_server.proof import gofish_verify
from gofish_server.proof.findings import as_json
from gofish_server.proof.receipts import Signer
from gofish_server.proof.records import read_record
from gofish_server.proof.verdicts import verify
from gofish_server.support.problems import Problem
from gofish_server.support.times import Span, shift
from tests.proof import vectors
from tests.support.matches import after, at
from tests.support.records import forged
from tests.support.variants import ROOT

PUBLISHED = json.loads(vectors.FILE.read_text())
TRUSTED = [PUBLISHED["keys"]["server"]["public"]]
FIELDS = ("verdict", "bad_seq", "seats")


def first(record, keys=TRUSTED, kept=None):
    read = read_record(json.dumps(record).encode())
    found = as_json(read, report := verify(read, keys, kept))
    if found["verdict"] == "invalid":
        seq = re.match(r"at seq (\d+)", found["problem"])
        return "invalid", seq and int(seq[1]), None
    seats = [{kind: seat[kind] for kind in gofish_verify.AUTHORSHIPS} for seat in found["seats"]]
    return found["verdict"], None, seats if report.match.last_move else []


def second(record, keys=TRUSTED, kept=None):
    found = gofish_verify.verify(record, keys, [kept] if kept else [])
    return tuple(found[name] for name in FIELDS)


def test_published_vectors_are_current_and_their_signatures_follow_from_their_keys():
    assert vectors.FILE.read_text() == vectors.text(), "run: python -m tests.proof.vectors"
    for each in PUBLISHED["signatures"]:
        pair = PUBLISHED["keys"][each["by"]]
        key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(pair["private"]))
        assert key.public_key().public_bytes_raw().hex() == pair["public"]
        assert key.sign(each["text"].encode()).hex() == each["signature"]


@pytest.mark.parametrize("case", PUBLISHED["records"], ids=lambda case: case["name"])
def test_both_reach_the_published_verdict(case):
    for verifier in (first, second):
        assert verifier(case["record"], kept=case["kept"]) == tuple(case[name] for name in FIELDS)
    if "winners" in case:
        read = read_record(json.dumps(case["record"]).encode())
        for found in (as_json(read, verify(read, TRUSTED)), gofish_verify.verify(case["record"])):
            assert (found["winners"], found["as_of"]) == (case["winners"], case["as_of"])


def test_one_file_verifier_agrees_with_openssl_on_signatures():
    random = Random(0)
    for _ in range(20):
        signer = Signer(Ed25519PrivateKey.from_private_bytes(random.randbytes(32)))
        true = bytes.fromhex(signer.public_key + signer.sign("text"))
        flipped = (int.from_bytes(true) ^ 1 << random.randrange(768)).to_bytes(96)
        s_again = int.from_bytes(true[64:], "little") + gofish_verify.ORDER
        for raw in (true, flipped, true[:64] + s_again.to_bytes(32, "little")):
            signed = {"key": raw[:32].hex(), "signature": raw[32:].hex()}
            assert gofish_verify.signs(signed, "text") == (raw == true)
            assert is_signature(**signed, text="text") == (raw == true)


def test_one_file_verifier_agrees_with_openssl_on_other_spellings_of_a_point():
    """A loser could sign with one, to make an honest record look forged."""
    spellings = [y + odd for y in (1, gofish_verify.P + 1) for odd in (0, 2**255)]
    points = [each.to_bytes(32, "little").hex() for each in spellings]
    for key, r in product(points, points):
        signed = {"key": key, "signature": r + "00" * 32}
        assert gofish_verify.signs(signed, "text") == (r == points[0])
        assert is_signature(**signed, text="text") == (r == points[0])


def test_no_event_before_a_signature_can_change_even_with_the_others_dropped():
    true = PUBLISHED["records"][0]["record"]
    for seq in range(1, 7):
        changes = {earlier: {"signed": None} for earlier in (4, 5, 6)}
        changes[seq] = changes.get(seq, {}) | {"unheard_of": 1}
        lie = vectors.forged(true, changes)
        assert first(lie) == second(lie) == ("invalid", 7, None)


def test_both_accept_the_released_records():
    files = sorted(ROOT.glob("tests/release/frozen/*/records/*.json"))
    assert files
    for record in (json.loads(file.read_bytes()) for file in files):
        keys = [record["receipt"]["key"]]
        assert first(record, keys) == second(record, keys)
        assert first(record, keys)[0] != "invalid"


def random_table(random):
    people = ["ann", "bob", "spare"][: random.randint(2, 3)]
    bots = (bot_entry("simple"),) * random.randint(0, 2)
    rules = Rules(
        hand_size=random.choice([None, 2, 9]),
        book_size=random.choice([4, 2]),
        must_hold=random.random() < 0.8,
        hand_over=random.choice(["all", "one"]),
        lucky_fish_keeps_turn=random.random() < 0.5,
        book_keeps_turn=random.random() < 0.5,
        pass_to=random.choice(["left", "asked"]),
        refill=random.randint(1, 7),
        end=random.choice(["all_books", "stock_empty", "first_out"]),
        stall_limit=10,
    )
    if random.random() < 0.4:
        copies, hand_size = random.choice([rules.book_size, 4]), random.choice([None, 2])
        rules = replace(rules, ranks=random.randint(5, 13), copies=copies, hand_size=hand_size)
    create = commands.Create(
        "ann",
        len(people) + len(bots),
        rules,
        bots,
        turn_seconds=random.choice([None, 600, 600]),
        on_timeout=random.choice(["auto_ask", "auto_ask", "forfeit"]),
        challenged=tuple(people[1 : random.randint(1, 3)]),
        holidays=random.random() < 0.7,
        key=vectors.KEYS["ann"].public_key,
    )
    match = after(Match("random", random.randbytes(32).hex()), create, commands.CutDeck("ann", "c"))
    for player in reversed(people[1:]):
        join = commands.Join(player, player, random.choice([None, vectors.KEYS[player].public_key]))
        comes_back = not match.seats[len(people) + len(bots) - 2 :] and random.random() < 0.5
        match = after(match, *[join, commands.Leave(player)] * comes_back, join)
    return match


def random_game(random):
    match, now, away = random_table(random), 0, {}
    for _ in range(random.choice([15, 300])):
        if match.ended:
            break
        now += random.choice([1, 30, 400, 700])
        mover, anyone = match.seats[match.turn].player, random.choice(match.players)
        ask, facts = random.choice(match.game.legal_asks()), {}
        if random.random() < 0.1:
            away[anyone] = Span(at(now), at(now + random.randint(1, 900)))
        elif random.random() < 0.1:
            away.pop(anyone, None)
        elif random.random() < 0.1:
            facts = {"plans": {mover: Plan(match.seq, ((ask.target, ask.rank),))}}
        elif random.random() < 0.3:
            facts = {"pauses": [(now - 20, now - 1)]}
        by = random.choice([mover, mover, "forger", None])
        options = {
            vectors.ask(match, mover, ask.target, ask.rank, by): 30,
            commands.RunClock(): 25,
            commands.GiveTime(anyone, match.seq, 60): 3,
            commands.Claim(anyone, match.turn, 420): 2,
            vectors.resignation(match, anyone, by): 0.3,
        }
        (command,) = random.choices(list(options), list(options.values()))
        with suppress(Problem):
            match = after(match, command, seconds=now, away=away, **facts)
    return vectors.written(match)


def edited(record, random):
    """One event dropped, doubled, moved in time or given another seat or count, and all signed again."""
    events = copy.deepcopy(record["events"])
    for event in events:
        event["data"].pop("signed", None)  # Or the next signature would catch every edit.
    kind = random.choice(sorted({event["type"] for event in events[1:]}))
    index = random.choice([n for n, event in enumerate(events) if event["type"] == kind])
    event, how = events[index], random.randrange(4)
    numbers = [name for name, value in event["data"].items() if type(value) is int]
    if how == 0 and numbers:
        name = random.choice(numbers)
        event["data"][name] = int(not event["data"][name])
    elif how == 1:
        event["at"] = shift(events[index - 1]["at"], random.choice([0, 0, -1]))
    else:
        events[index : index + 1] = [event, event] if how == 2 else []
    return forged(record, events, vectors.SERVER)


def test_both_agree_on_random_games_and_on_edits_of_them():
    met, verdicts = set(), set()
    for number in range(30):
        random = Random(number)
        record = random_game(random)
        found = first(record)
        assert found == second(record) and found[0] != "invalid", number
        for event in record["events"]:
            met |= {event["type"], event["data"].get("cause"), *event["data"]}
        for _ in range(4):
            lie = edited(record, random)
            found = first(lie)
            assert found == second(lie), (number, gofish_verify.verify(lie)["why"])
            verdicts.add(found[0])
    assert met >= {"timed_out", "holiday", "challenged", "order", "planned", "left", "signed"}
    assert met >= {"downtime", "player", "idle", "timeout", "resigned"}
    assert verdicts == {"valid", "consistent", "invalid"}
