"""Checks the record of a game of Go Fish. It needs Python 3.9 or later, and makes no connection.

    python3 gofish_verify.py FILE --key SERVERS_KEY

FILE is a record, a kept replay or a case file. Exits 0 if it is valid; 1 if it is not; 2 if it
can't be read; 3 if it is consistent, but unfinished, short of its seal, or checked with no key.
"""

# Written from docs/proof.md and docs/rules.md, as a test of those pages, and sharing no code with
# the server. Where the two disagree, fix the page first, and this from the page. MIT licence.

from __future__ import annotations

import argparse
import hashlib
import json
import re
import sys
from collections import Counter
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

Json = dict[str, Any]
Point = tuple[int, int, int, int]

MAX_BYTES = 32 * 2**20
RANKS = "23456789TJQKA"
AUTHORSHIPS = ("signed", "other_key", "unsigned", "server")
LOBBY_TYPES = ("joined", "cut", "left", "cancelled", "started")
PLAY_TYPES = ("asked", "timed_out", "extended", "holiday", "forfeited", "finished")
DAY = 86_400_000


class BadError(Exception):
    """The message is the check that failed."""


class UnreadableError(Exception):
    """Not a record, or one from a later version."""


def need(condition: object, what: str) -> None:
    if not condition:
        raise BadError(what)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def millis(at: str) -> int:
    return round(datetime.strptime(at, "%Y-%m-%dT%H:%M:%S.%f%z").timestamp() * 1000)


# Ed25519, as in RFC 8032. Checking handles no secret, so it needs no library and no even timing.
P = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P


def add(one: Point, other: Point) -> Point:
    a, b = (
        (one[1] - one[0]) * (other[1] - other[0]) % P,
        (one[1] + one[0]) * (other[1] + other[0]) % P,
    )
    c, d = 2 * D * one[3] * other[3] % P, 2 * one[2] * other[2] % P
    e, f, g, h = b - a, d - c, d + c, b + a
    return e * f % P, g * h % P, f * g % P, e * h % P


def times(scalar: int, point: Point) -> Point:
    total = (0, 1, 1, 0)
    while scalar:
        total = add(total, point) if scalar & 1 else total
        point, scalar = add(point, point), scalar >> 1
    return total


def point_at(encoded: bytes, is_key: bool = False) -> Point:
    odd, y = divmod(int.from_bytes(encoded, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    x = pow(square, (P + 3) // 8, P)
    x = x if x * x % P == square else x * pow(2, (P - 1) // 4, P) % P
    # OpenSSL takes a key in any of its spellings, but R only in the usual one.
    need(x * x % P == square and (is_key or (y < P and (x or not odd))), "a point on the curve")
    x = x if x % 2 == odd else P - x
    return x, y, 1, x * y % P


def is_signature(key: bytes, signature: bytes, message: bytes) -> bool:
    r, s = signature[:32], int.from_bytes(signature[32:], "little")
    k = int.from_bytes(hashlib.sha512(r + key + message).digest(), "little") % ORDER
    x, y, z, _ = times(s, point_at(b"\x58" + b"\x66" * 31))
    x2, y2, z2, _ = add(point_at(r), times(k, point_at(key, is_key=True)))
    return s < ORDER and (x * z2 - x2 * z) % P == 0 == (y * z2 - y2 * z) % P


def signs(signed: Json, *words: object) -> bool:
    text = " ".join("-" if word is None else str(word) for word in words)
    if not re.fullmatch("[0-9a-f]{64} [0-9a-f]{128}", signed["key"] + " " + signed["signature"]):
        return False
    try:
        return is_signature(
            bytes.fromhex(signed["key"]), bytes.fromhex(signed["signature"]), text.encode()
        )
    except BadError:
        return False


def occupant(data: Json) -> Json:
    return {"player": data["player"]} if data.get("player") else {"bot": data["bot"]}


def in_play(rules: Json) -> list[str]:
    ranks, suits = RANKS[: rules.get("ranks", 13)], "CDHS"[: rules.get("copies", 4)]
    return [rank + suit for rank in ranks for suit in suits]


def hand_size(rules: Json, seats: int) -> int:
    size, cards = 7 if seats <= 3 else 5, len(in_play(rules))
    while cards < 52 and 2 * size * seats > cards:
        size -= 1
    need(rules["hand_size"] or size, "everyone gets a card")
    return int(rules["hand_size"] or size)


class Cards:
    """docs/rules.md. Suits decide nothing that the log shows, so only ranks are kept."""

    def __init__(self, deck: list[str], seats: int, rules: Json) -> None:
        self.rules, self.stock = rules, [card[0] for card in deck]
        self.hands: list[Counter[str]] = [Counter() for _ in range(seats)]
        self.books, self.turn, self.fruitless = [0] * seats, 0, 0
        self.ended: str | None = None
        size = hand_size(rules, seats)
        need(len(set(deck)) == len(deck) >= size * seats, "the deck covers the deal")
        laid = [(n % seats, self.take(n % seats, [self.stock.pop(0)])) for n in range(size * seats)]
        books = [{"seat": seat, "rank": ranks[0]} for seat, ranks in laid if ranks]
        self.dealt = {"books": books, **self.settle()}

    def take(self, seat: int, ranks: list[str]) -> list[str]:
        hand, laid = self.hands[seat], list[str]()
        for rank in ranks:
            hand[rank] = (hand[rank] + 1) % self.rules["book_size"]
            laid += [] if hand[rank] else [rank]
        self.books[seat] += len(laid)
        return laid

    def ending(self) -> str | None:
        holding = sum(any(hand.values()) for hand in self.hands)
        if not self.stock and holding < 2:
            return "all_books"
        if self.rules["end"] == "first_out" and holding < len(self.hands):
            return "first_out"
        return "stock_empty" if self.rules["end"] != "all_books" and not self.stock else None

    def settle(self) -> Json:
        refills = []
        while not self.ending() and not any(self.hands[self.turn].values()):
            if self.stock:
                count = min(self.rules["refill"], len(self.stock))
                books = self.take(self.turn, [self.stock.pop(0) for _ in range(count)])
                refills.append({"seat": self.turn, "count": count, "books": books})
            else:
                self.turn = (self.turn + 1) % len(self.hands)
        self.ended = self.ending() or (
            "stalemate" if self.fruitless >= self.rules["stall_limit"] else None
        )
        return {"refills": refills, "next": None if self.ended else self.turn}

    def ask(self, seat: int, target: int, rank: str) -> Json:
        rules, mine, theirs = self.rules, self.hands[seat], self.hands[target]
        need(any(theirs.values()) or self.stock, "the target is still in")
        need(mine[rank] or not rules["must_hold"], "the asker holds the rank")
        given = theirs[rank] if rules["hand_over"] == "all" else min(1, theirs[rank])
        drawn = self.stock.pop(0) if self.stock and not given else None
        theirs[rank] -= given
        book = next(iter(self.take(seat, [drawn] if drawn else [rank] * given)), None)
        lucky = drawn == rank and rules["lucky_fish_keeps_turn"]
        if not (given or lucky or (book and rules["book_keeps_turn"])):
            self.turn = target if rules["pass_to"] == "asked" else (seat + 1) % len(self.hands)
        self.fruitless = 0 if drawn or book else self.fruitless + 1
        outcome = (
            "caught" if given else "lucky_fish" if lucky else "fished" if drawn else "stock_empty"
        )
        return {"outcome": outcome, "given": given, "book": book, **self.settle()}


class Counts:
    """What can be followed while the deal is secret."""

    def __init__(self, started: Json, rules: Json) -> None:
        seats = len(started["seats"])
        size = hand_size(rules, seats)
        self.book_size, self.held, self.stock = (
            rules["book_size"],
            [size] * seats,
            len(in_play(rules)) - size * seats,
        )
        self.ranks = {card[0] for card in in_play(rules)}
        for book in started["books"]:
            self.gain(book["seat"], 0, 0, [book["rank"]])
        self.settle(started)

    def gain(self, seat: int, given: int, drawn: int, books: list[str]) -> None:
        need(self.ranks.issuperset(books), "a book's rank is in play")
        self.held[seat] += given + drawn - len(books) * self.book_size
        self.stock -= drawn
        need(self.held[seat] >= 0 and self.stock >= 0, "no count is below zero")

    def settle(self, data: Json) -> None:
        for refill in data["refills"]:
            self.gain(refill["seat"], 0, refill["count"], refill["books"])
        need(data["next"] is None or self.held[data["next"]], "the next seat has cards")

    def ask(self, data: Json) -> None:
        outcome, given = data["outcome"], data["given"]
        need((outcome == "caught") == (given > 0), "only a catch gives cards")
        need(outcome != "stock_empty" or not self.stock, "the stock is empty")
        if outcome in ("caught", "lucky_fish") and self.stock > 1 and not data["refills"]:
            need(data["next"] in (data["seat"], None), "the turn stays")
        self.gain(data["target"], -given, 0, [])
        self.gain(
            data["seat"],
            given,
            outcome in ("fished", "lucky_fish"),
            [data["book"]] if data["book"] else [],
        )
        self.settle(data)


class Log:
    """docs/proof.md: a method for each type of event, which checks it and moves the game on."""

    def __init__(self, record: Json) -> None:
        self.game, self.events = record["game"], record["events"]
        self.setup: Json = {}
        self.cards: Cards | None = None
        self.turn: int | None = None
        self.late: int | None = None
        self.owed: tuple[str, int, str | None] | None = None
        self.closed: str | None = None
        self.seats: list[Json] = []
        self.counts: list[dict[str, int]] = []
        self.keys: dict[str | None, str | None] = {}
        self.away: dict[int | None, int] = {}
        self.cutters: set[str] = set()
        self.answered: set[str | None] = set()
        self.out: set[int] = set()
        self.strikes: Counter[int] = Counter()
        self.seq = self.at = self.last_move = self.waited_from = self.deadline = 0

    def read(self, event: Json) -> None:
        kind, data = event["type"], event["data"]
        if kind not in ("created", *LOBBY_TYPES, *PLAY_TYPES):
            raise UnreadableError("it has a type of event from a later version")
        need(not self.closed, "nothing follows the end")
        need(millis(event["at"]) >= self.at, "time never runs back")
        self.seq, self.at = event["seq"], millis(event["at"])
        need(
            kind in (PLAY_TYPES if self.counts else LOBBY_TYPES if self.setup else ("created",)),
            "its place",
        )
        need("entropy" not in data or kind in ("joined", "cut", "started"), "no entropy here")
        need(self.seq <= 250 or kind not in ("joined", "cut", "left"), "the lobby is not too long")
        need(not self.ending() or kind == "finished", "the game has ended")
        owed, self.owed = self.owed, None
        need(not owed or (kind, data["seat"], data.get("cause")) == owed, "what follows a timeout")
        need(owed or data.get("cause") != "timeout", "a timeout came first")
        getattr(self, kind)(data)

    def created(self, data: Json) -> None:
        if data["version"] not in (1, 2, 3):
            raise UnreadableError("its log is of a later version")
        newer = data.get("holidays") or (data.get("challenged") and not data.get("order"))
        need(data["version"] >= 2 or not newer, "version 2")
        rules, cards = data["rules"], in_play(data["rules"])
        need(("ranks" in rules) == ("copies" in rules) == (data["version"] == 3), "version 3")
        need(rules.get("ranks", 13) in range(4, 14), "4 to 13 ranks")
        need(rules.get("copies", 4) in (4, rules["book_size"]), "copies that make a book")
        need(set(data.get("deck") or []) <= set(cards), "the deck's cards are in play")
        dealt = hand_size(rules, data["seats"]) * data["seats"]
        need(dealt <= len(data.get("deck") or cards), "the deal fits the seats")
        self.setup = data
        self.joined({"player": data["host"], "key": data.get("key")})

    def joined(self, data: Json) -> None:
        who, order = occupant(data), self.setup.get("order")
        need(len(self.seats) < self.setup["seats"], "a seat is free")
        need("bot" in who or who not in self.seats, "one seat each")
        need(not order or self.seats.count(who) < order.count(who), "the seat is theirs")
        self.seats.append(who)
        self.keys[who.get("player")] = data.get("key")
        self.answered.add(who.get("player"))

    def cut(self, data: Json) -> None:
        need(
            occupant(data) in self.seats and data["player"] not in self.cutters,
            "seated, and a first cut",
        )
        self.cutters.add(data["player"])

    def left(self, data: Json) -> None:
        who = occupant(data)
        need(who.get("player") != self.setup["host"], "the host stays")
        if data["seat"] is None:
            offered = who in (self.setup.get("order") or []) or data["player"] in self.setup.get(
                "challenged", []
            )
            need(offered and data["player"] not in self.answered, "an open offer")
            self.answered.add(data["player"])
        else:
            need(self.seating()[data["seat"]] == who, "their seat")
            self.seats.remove(who) if self.setup.get("order") else self.seats.pop(data["seat"])

    def seating(self) -> list[Json]:
        order = self.setup.get("order")
        waiting, seated = list(self.seats), list[Json]()
        for who in order or []:
            seated += [waiting.pop(waiting.index(who))] if who in waiting else []
        return seated + waiting

    def cancelled(self, data: Json) -> None:
        need(data["player"] in (None, self.setup["host"]), "the host cancels")
        self.closed = "cancelled"

    def deck(self) -> list[str] | None:
        if self.setup.get("deck"):
            return list(self.setup["deck"])
        seed = self.setup.get("seed")
        if seed is None:
            secret = next(
                (e["data"]["secret"] for e in self.events if e["type"] == "finished"), None
            )
            if secret is None or sha256(secret) != self.setup["commitment"]:
                return None
            entropy = [
                e["data"]["entropy"] for e in self.events[: self.seq] if e["data"].get("entropy")
            ]
            seed = sha256(":".join(["deal", secret, *entropy]))
        return sorted(in_play(self.setup["rules"]), key=lambda card: sha256(f"{seed}:{card}"))

    def started(self, data: Json) -> None:
        self.seats = self.seating()
        need(data["seats"] == self.seats and len(self.seats) >= 2, "the lobby's seats")
        if deck := self.deck():
            self.cards = Cards(deck, len(self.seats), self.setup["rules"])
            need(self.cards.dealt.items() <= data.items(), "the deal")
        else:
            self.tally = Counts(data, self.setup["rules"])
        self.counts = [dict.fromkeys(AUTHORSHIPS, 0) for _ in self.seats]
        self.begin_turn(data["next"])

    def begin_turn(self, seat: int | None) -> None:
        self.late = self.late if seat == self.turn else None
        self.turn, self.last_move, self.repaid_to = seat, self.seq, self.at
        self.waited_from = max(self.at, self.away.get(seat, 0))
        seconds = self.setup["turn_seconds"]
        self.deadline = self.waited_from + seconds * 1000 if seconds else 0

    def is_in(self, seat: int) -> bool:
        """Whether a person still plays that seat."""
        return (
            seat in range(len(self.seats)) and "player" in self.seats[seat] and seat not in self.out
        )

    def is_opponent(self, seat: int) -> bool:
        return seat != self.turn and "player" in self.seats[seat]

    def asked(self, data: Json) -> None:
        seat, target, rank = data["seat"], data["target"], data["rank"]
        need(
            seat == self.turn and target != seat and target in range(len(self.seats)),
            "the turn and the target",
        )
        need(rank in [card[0] for card in in_play(self.setup["rules"])], "a rank in play")
        by = "player" if self.is_in(seat) else "bot"
        by = "stand_in" if seat in self.out else "timeout" if seat == self.late else by
        need(data["by"] == by and (by == "player" or not data.get("planned")), "who asks")
        if self.cards:
            need(self.cards.ask(seat, target, rank).items() <= data.items(), "the outcome")
        else:
            self.tally.ask(data)
        if data.get("signed"):
            need(by == "player" and not data.get("planned"), "only a player's own ask is signed")
            self.check_signature(data, self.last_move, "gofish-ask/1", target, rank)
        self.count(data, by == "player")
        if by == "player":
            self.strikes[seat] = 0
        self.begin_turn(data["next"])
        self.owed = ("asked", seat, None) if self.late is not None else None

    def check_signature(self, data: Json, earliest: int, prefix: str, *move: object) -> None:
        signed, seq = data["signed"], data["signed"]["seq"]
        need(earliest <= seq < self.seq, "the signature is for this turn")
        need(
            signs(
                signed, prefix, self.game, seq, self.events[seq - 1]["hash"], data["seat"], *move
            ),
            "the signature",
        )

    def count(self, data: Json, by_player: bool) -> None:
        signed, own = data.get("signed"), self.keys.get(self.seats[data["seat"]].get("player"))
        kind = "unsigned" if not signed else "signed" if signed["key"] == own else "other_key"
        self.counts[data["seat"]][kind if by_player else "server"] += 1

    def timed_out(self, data: Json) -> None:
        seat = data["seat"]
        need(
            seat == self.turn and self.is_in(seat) and self.deadline and self.at >= self.deadline,
            "time was up",
        )
        self.late = seat
        self.strikes[seat] += 1
        forfeits = self.setup["on_timeout"] == "forfeit" or self.strikes[seat] >= 3
        self.owed = ("forfeited", seat, "timeout") if forfeits else ("asked", seat, None)

    def extended(self, data: Json) -> None:
        need(self.deadline and millis(data["deadline"]) > self.deadline, "a later deadline")
        need(data["cause"] in ("player", "downtime"), "a known cause")
        if data["cause"] == "downtime":
            need(self.repaid_to < millis(data["until"]) <= self.at, "new downtime, in this turn")
            self.repaid_to = millis(data["until"])
        else:
            need(self.is_opponent(data["by"]), "an opponent's gift")
        self.deadline = millis(data["deadline"])

    def holiday(self, data: Json) -> None:
        seat, until = data["seat"], millis(data["until"]) if data["until"] else self.at
        need(
            self.setup.get("holidays") and self.is_in(seat) and 0 <= until - self.at <= 366 * DAY,
            "a holiday",
        )
        if seat == self.turn:
            moved = until - max(self.at, self.away.get(seat, 0))
            self.waited_from += moved
            if self.deadline and self.at < self.deadline:
                self.deadline += moved
        self.away[seat] = until

    def forfeited(self, data: Json) -> None:
        seat, cause = data["seat"], data["cause"]
        need(
            self.is_in(seat) and cause in ("resigned", "timeout", "idle"), "a seat that is still in"
        )
        if cause == "idle":
            need(not self.deadline and seat == self.turn, "its turn, with no clock")
            need(self.is_opponent(data["by"]), "an opponent's claim")
            idle = max(self.at, self.away.get(seat, 0)) - self.waited_from
            need(idle >= data["idle_seconds"] * 1000, "idle for long enough")
        if data.get("signed"):
            need(cause == "resigned", "only a resignation is signed")
            self.check_signature(data, 1, "gofish-resign/1")
        if cause == "resigned":
            self.count(data, True)
        self.out.add(seat)
        self.late = None

    def ending(self) -> str | None:
        if self.counts and self.turn is None:
            return self.cards.ended if self.cards else "unknown"
        people = [seat for seat in range(len(self.seats)) if self.is_in(seat)]
        return (
            "forfeit"
            if self.counts and (len(self.seats) - len(self.out) < 2 or not people)
            else None
        )

    def finished(self, data: Json) -> None:
        need(sha256(data["secret"]) == self.setup["commitment"], "the secret")
        laid = self.cards.books if self.cards else []
        books = {seat: count for seat, count in enumerate(laid) if seat not in self.out}
        winners = [seat for seat in books if books[seat] == max(books.values())]
        need((data["reason"], data["winners"]) == (self.ending(), winners), "the ending")
        self.closed = "finished"


def check_link(event: Json, seq: int, previous: str) -> None:
    body = {name: event[name] for name in ("seq", "type", "at", "data")}
    need(len(event) == 5 and event["seq"] == seq, "five fields, and no gap")
    need(
        event["hash"] == sha256(previous + json.dumps(body, sort_keys=True, separators=(",", ":"))),
        "the hash",
    )


def check_receipt(record: Json, receipt: Json) -> None:
    need(
        signs(receipt, "gofish-receipt/1", record["game"], receipt["seq"], receipt["hash"]),
        "the receipt's signature",
    )
    need(
        receipt["game"] == record["game"] and 1 <= receipt["seq"] <= len(record["events"]),
        "the receipt's event",
    )
    need(record["events"][receipt["seq"] - 1]["hash"] == receipt["hash"], "the receipt's hash")


def check_rulings(record: Json, seats: int) -> None:
    for number, ruling in enumerate(record.get("rulings", []), 1):
        need(
            ruling["number"] == number and ruling["key"] == record["receipt"]["key"],
            "a ruling's number and key",
        )
        effect = "void" if ruling["void"] else "stands"
        words = [ruling[name] for name in ("number", "dispute", "seq", "decision")]
        words += [effect, ruling["arbiter"], ruling["at"], ruling["text_hash"]]
        version, winners = 1, ruling.get("winners")
        if winners is not None:
            need(all(seat in range(seats) for seat in winners), "a ruling's winners are seats")
            version, words = 2, [*words, ",".join(map(str, winners))]
        need(
            signs(ruling, f"gofish-ruling/{version}", record["game"], *words),
            "a ruling's signature",
        )
        text = ruling["text"]
        need(
            text is None or "\ufffd" in text or sha256(text) == ruling["text_hash"],
            "a ruling's text",
        )


def sealed_at(record: Json) -> str | None:
    seal, receipt, players = record.get("seal"), record["receipt"], record["players"]
    if seal is None:
        return None
    names = sha256(json.dumps(players, sort_keys=True, separators=(",", ":"), ensure_ascii=False))
    words = record["game"], receipt["hash"], names, len(record.get("rulings", [])), seal["at"]
    if seal["key"] == receipt["key"] and signs(seal, "gofish-seal/1", *words):
        return str(seal["at"])
    need(any("\ufffd" in name for name in players.values()), "the seal on the names and rulings")
    return None


def outcome(record: Json) -> Json:
    rulings, last = record.get("rulings", []), record["events"][-1]
    if any(ruling["void"] for ruling in rulings):
        return {"void": True, "awarded": None, "winners": []}
    awarded = next((each["winners"] for each in reversed(rulings) if each.get("winners")), None)
    played = last["data"]["winners"] if last["type"] == "finished" else []
    return {"void": False, "awarded": awarded, "winners": awarded or played}


def verify(record: Json, keys: Collection[str] = (), kept: Iterable[Json] = ()) -> Json:
    """The verdict on a record, given the server's keys that you trust and the receipts that you kept."""
    log, previous = Log(record), record["game"]
    seq: int | None = 1
    try:
        need(record["events"], "it has events")
        for seq, event in enumerate(record["events"], 1):
            check_link(event, seq, previous)
            log.read(event)
            previous = event["hash"]
        if record["receipt"]["seq"] != log.seq:
            seq = min(log.seq, record["receipt"]["seq"]) + 1
            raise BadError("the receipt is for the last event")
        check_receipt(record, record["receipt"])
        need(not keys or record["receipt"]["key"] in keys, "it is signed by a key that you gave")
        for receipt in kept:
            seq = log.seq + 1
            seq = min(receipt["seq"], seq)
            check_receipt(record, receipt)
        seq = None
        check_rulings(record, len(log.seats))
        as_of = sealed_at(record)
    except (BadError, LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        why = str(error) if isinstance(error, BadError) else "it is written as a server writes it"
        return {
            "verdict": "invalid",
            "bad_seq": seq,
            "seats": None,
            "why": why,
            "as_of": None,
            "winners": [],
        }
    whole = keys and log.closed == "finished" and (as_of or not log.setup.get("sealed"))
    found = {"verdict": "valid" if whole else "consistent", "bad_seq": None, "seats": log.counts}
    return {**found, "why": None, "as_of": as_of, **outcome(record)}


def one_meaning(pairs: list[tuple[str, Any]]) -> Json:
    if len(found := dict(pairs)) < len(pairs):
        raise UnreadableError("a key appears twice in one object")
    return found


def read(path: str) -> Json:
    """A JSON object, in any Unicode encoding, alone or as the record in a web page."""
    with open(path, "rb") as file:
        raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise UnreadableError("it is larger than 32 MB")
    text = raw.decode(json.detect_encoding(raw), "replace").lstrip("\ufeff \t\r\n")
    if text.startswith("<"):
        embedded = re.findall(r'<script [^<>]{0,40}id="record"[^<>]{0,40}>([^<]*)', text)
        if len(embedded) != 1:
            raise UnreadableError("it is a web page that does not hold exactly one record")
        text = embedded[0]
    found = json.loads(text, object_pairs_hook=one_meaning)
    if not isinstance(found, dict):
        raise UnreadableError("it is not a JSON object")
    return found


def read_record(path: str) -> Json:
    record = read(path)
    if record.get("format") not in ("gofish-record/1", "gofish-record/2"):
        raise UnreadableError("its format is not gofish-record/1 or gofish-record/2")
    for name, kind in {"game": str, "players": dict, "events": list, "receipt": dict}.items():
        if not isinstance(record.get(name), kind):
            raise UnreadableError(f'it has no "{name}" of the right type')
    return record


def result_in_words(record: Json, found: Json) -> str:
    if found["void"]:
        return "The game is void, so nobody won."
    who, as_of = [f"seat {seat}" for seat in found["winners"]], found["as_of"]
    seats: list[Json] = next(
        (e["data"]["seats"] for e in record["events"] if e["type"] == "started"), []
    )
    for place, seat in enumerate(found["winners"] if as_of and seats else []):
        name = record["players"].get(seats[seat].get("player"), "a bot")
        who[place] = f"{name!s:.64} (seat {seat})"
    winners = " and ".join(who)
    result = f"{winners} {'tied' if who[1:] else 'won'}" if who else "the game has no result"
    result = f"a ruling gave the game to {winners}" if found["awarded"] else result
    return f"As of {as_of}, {result}." if as_of else f"Unless a ruling was left off, {result}."


def in_words(record: Json, found: Json, keys: Collection[str]) -> list[str]:
    if found["verdict"] == "invalid":
        where = f"At seq {found['bad_seq']}, this" if found["bad_seq"] else "This"
        return [f"NOT VALID. {where} check fails: {found['why']}."]
    key = record["receipt"]["key"]
    aloud = " ".join(f"{int(key[start : start + 4], 16):05}" for start in range(0, 24, 4))
    counts = (
        "{signed} signed, {other_key} with another key, {unsigned} unsigned, {server} by the server"
    )
    unchecked = {
        "who signed it. Give your server's key with --key": not keys,
        "the rest of an unfinished game": record["events"][-1]["type"] != "finished",
        "the names, and whether rulings were left off. It has no seal that can be checked": not found[
            "as_of"
        ],
        f"any ruling after {found['as_of']}. A fresh copy of the record would have it": found[
            "as_of"
        ],
        "anything in the file but the record, such as what a web page shows": True,
    }
    return [
        f"VALID: game {record['game']} is finished, follows from its deal, and is signed."
        if found["verdict"] == "valid"
        else f"CONSISTENT: nothing is wrong in game {record['game']}, but not all could be checked.",
        result_in_words(record, found),
        f"It is signed by {key}.",
        f"To compare that key aloud: {aloud}.",
        *(f"Moves of seat {n}: {counts.format(**seat)}." for n, seat in enumerate(found["seats"])),
        *(f"Not checked: {what}." for what, applies in unchecked.items() if applies),
    ]


def say(line: str) -> None:
    """Nothing in a name may act on the terminal."""
    plain = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    print(plain.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def public_key(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise argparse.ArgumentTypeError("a key is 64 hex digits, as listed at /api/v1/server")
    return text.lower()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--key", type=public_key, action="append", default=[], help="a key to trust"
    )
    parser.add_argument("--receipt", action="append", default=[], help="a receipt that you kept")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    given = parser.parse_args()
    path, kept = given.file, []
    try:
        for path in given.receipt:
            receipt = read(path)
            kept.append(receipt.get("receipt", receipt))
        record = read_record(path := given.file)
        found = verify(record, given.key, kept)
    except (UnreadableError, OSError, ValueError, RecursionError) as error:
        print(f"This checker can't read {path}: {error}.", file=sys.stderr)
        return 2
    for line in [json.dumps(found)] if given.json else in_words(record, found, given.key):
        say(line)
    return {"valid": 0, "invalid": 1, "consistent": 3}[found["verdict"]]


if __name__ == "__main__":
    sys.exit(main())
