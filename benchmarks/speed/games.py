"""Games whose asks are worked out beforehand, so that the load generator needn't think."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

from gofish_server.engine import PRESETS, Deck, Game, Rules

from .load import connect, exchange, request

CLIENTS = 16
_seeds = count()


@dataclass(frozen=True)
class Script:
    seed: str
    rules: Rules
    asks: list[tuple[int, int, str]]
    seats: int = 2


@dataclass(frozen=True)
class Prepared:
    """A dealt game on some server: the requests that play it, and the one that resumes it."""

    id: str
    asks: list[bytes]
    resume: bytes
    tokens: list[str] = field(default_factory=list)


def scripts(games: int, rules: Rules = PRESETS["standard"], at_least: int = 1) -> list[Script]:
    """Whole two-seat games of random asks."""
    found: list[Script] = []
    while len(found) < games:
        seed = str(next(_seeds))
        game, random = Game(Deck.from_seed(seed), 2, rules), Random(seed)
        while game.turn is not None:
            ask = random.choice(game.legal_asks())
            game.ask(game.turn, ask.target, ask.rank)
        if len(game.history) >= at_least:
            found.append(Script(seed, rules, [(t.seat, t.target, t.rank) for t in game.history]))
    return found


def _prepared(script: Script, game: str, tokens: list[str], seq: int) -> Prepared:
    asks = [
        request(
            "POST", f"/games/{game}/asks", tokens[seat], {"target": target, "rank": rank, "seq": at}
        )
        for at, (seat, target, rank) in enumerate(script.asks, seq)
    ]
    return Prepared(game, asks, request("GET", f"/games/{game}", tokens[0]), tokens)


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
    return _prepared(script, view["id"], tokens, view["seq"])


def on_peer(port: int, script: Script) -> Prepared:
    with connect(port) as connection:
        plan = {"seats": 2, "seed": script.seed, "rules": script.rules.to_json()}
        view = exchange(connection, request("POST", "/games", body=plan))
    return _prepared(script, view["id"], [""] * 2, 1)


def on_floor(port: int, script: Script) -> Prepared:
    return _prepared(script, "any", ["gf_" + "x" * 40] * 2, 1)


def shared_out(games: list[Prepared]) -> list[list[bytes]]:
    """The same number of asks for each client, so that all are busy to the end."""
    shares = [
        [ask for game in games[first::CLIENTS] for ask in game.asks] for first in range(CLIENTS)
    ]
    return [share[: min(map(len, shares))] for share in shares]
