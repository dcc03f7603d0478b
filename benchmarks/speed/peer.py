"""The same game on the `eventsourcing` library, whose settings come from the environment.

It uses our engine, and does less than the server: no token, chain, receipt or projection.
"""

from typing import Any
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from flask import Flask, request

from gofish_server.engine import Deck, Game, Rules


class GoFish(Aggregate):
    @event("Dealt")
    def __init__(self, seed: str, seats: int, rules: dict[str, Any]) -> None:
        self.game = Game(Deck.from_seed(seed), seats, Rules.from_json(rules))

    @event("Asked")
    def ask(self, seat: int, target: int, rank: str) -> None:
        self.game.ask(seat, target, rank)


games: Application[UUID] = Application()
app = Flask(__name__)


def _view(found: GoFish) -> dict[str, Any]:
    game = found.game
    return {
        "id": str(found.id),
        "seats": [{"cards": len(player.hand), "books": player.books} for player in game.players],
        "stock": len(game.stock),
        "turn": game.turn,
        "hand": game.players[game.turn or 0].hand.cards,
    }


@app.post("/api/v1/games")
def create() -> tuple[dict[str, Any], int]:
    found = GoFish(**request.get_json())
    games.save(found)
    return _view(found), 201


@app.get("/api/v1/games/<uuid:game>")
def resume(game: UUID) -> dict[str, Any]:
    return _view(games.repository.get(game))


@app.post("/api/v1/games/<uuid:game>/asks")
def ask(game: UUID) -> tuple[dict[str, Any], int]:
    found: GoFish = games.repository.get(game)
    body = request.get_json()
    found.ask(found.game.turn or 0, body["target"], body["rank"])
    games.save(found)
    return _view(found), 201
