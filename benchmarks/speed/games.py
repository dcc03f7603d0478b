"""Games whose asks are worked out beforehand, so that the load generator needn't think."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import count
from random import Random

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.engine import PRESETS, Deck, Game, Rules
from gofish_server.match.signing import ask_text

from .load import connect, exchange, request

CLIENTS = 16
_seeds = count()


@dataclass(frozen=True)
class Script:
    seed: str
    rules: Rules
    asks: list[tuple[int, int, str]]
    seats: int = 2


class Head(msgspec.Struct, frozen=True):
    seq: int = 1
    hash: str = ""


class _Answer(msgspec.Struct):
    game: Head


_ANSWER = msgspec.json.Decoder(_Answer)


@dataclass(frozen=True)
class Prepared:
    """A dealt game on some server: the requests that play it, and the one that resumes it."""

    id: str
    asks: list[bytes]
    resume: bytes
    tokens: list[str]
    head: Head


def scripts(
    games: int, rules: Rules = PRESETS["standard"], at_least: int = 1, seats: int = 2
) -> list[Script]:
    """Whole games of random asks."""
    found: list[Script] = []
    while len(found) < games:
        seed = str(next(_seeds))
        game, random = Game(Deck.from_seed(seed), seats, rules), Random(seed)
        while game.turn is not None:
            ask = random.choice(game.legal_asks())
            game.ask(game.turn, ask.target, ask.rank)
        if len(game.history) >= at_least:
            asks = [(turn.seat, turn.target, turn.rank) for turn in game.history]
            found.append(Script(seed, rules, asks, seats))
    return found


def _prepared(script: Script, game: str, tokens: list[str], head: Head) -> Prepared:
    asks = [
        request(
            "POST", f"/games/{game}/asks", tokens[seat], {"target": target, "rank": rank, "seq": at}
        )
        for at, (seat, target, rank) in enumerate(script.asks, head.seq)
    ]
    return Prepared(game, asks, request("GET", f"/games/{game}", tokens[0]), tokens, head)


def on_gofish(port: int, script: Script) -> Prepared:
    with connect(port) as connection:
        sign_up = request("POST", "/players", body={"name": "Player"})
        tokens = [exchange(connection, sign_up)["token"] for _ in range(script.seats)]
        plan = {
            "seats": script.seats,
            "seed": script.seed,
            "rules": script.rules.to_json(),
            "turn_seconds": 86400,
        }
        view = exchange(connection, request("POST", "/games", tokens[0], plan))
        for token in tokens[1:]:
            join = request("POST", f"/games/{view['id']}/join", token, {"invite": view["invite"]})
            view = exchange(connection, join)
    return _prepared(script, view["id"], tokens, msgspec.convert(view, Head))


def on_peer(port: int, script: Script) -> Prepared:
    with connect(port) as connection:
        plan = {"seats": script.seats, "seed": script.seed, "rules": script.rules.to_json()}
        view = exchange(connection, request("POST", "/games", body=plan))
    return _prepared(script, view["id"], [""] * script.seats, Head())


def on_floor(port: int, script: Script) -> Prepared:
    return _prepared(script, "any", ["gf_" + "x" * 40] * 2, Head())


def shared_out(games: list[Prepared]) -> list[list[bytes]]:
    """The same number of asks for each client, so that all are busy to the end."""
    shares = [
        [ask for game in games[first::CLIENTS] for ask in game.asks] for first in range(CLIENTS)
    ]
    return [share[: min(map(len, shares))] for share in shares]


def signing(games: list[Prepared], played: list[Script]) -> list[Generator[bytes, bytes, None]]:
    """`shared_out`, for clients that sign each ask over the hash in the answer before it."""
    key = Ed25519PrivateKey.generate()
    public, length = key.public_key().public_bytes_raw().hex(), len(shared_out(games)[0])

    def client(first: int) -> Generator[bytes, bytes, None]:
        left = length
        for game, script in zip(games[first::CLIENTS], played[first::CLIENTS], strict=True):
            head = game.head
            for seat, target, rank in script.asks[:left]:
                text = ask_text(game.id, head.seq, head.hash, seat, target, rank)
                signed = {"key": public, "signature": key.sign(text.encode()).hex()}
                body = {"target": target, "rank": rank, "seq": head.seq, "signed": signed}
                answer = yield request("POST", f"/games/{game.id}/asks", game.tokens[seat], body)
                head, left = _ANSWER.decode(answer).game, left - 1

    return [client(first) for first in range(CLIENTS)]
