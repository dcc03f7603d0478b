import json
from pathlib import Path

import pytest

from gofish_server.engine import Deck, Game, Rules

LINES = (Path(__file__).parents[1] / "data" / "conformance.jsonl").read_text().splitlines()


def test_worked_example():
    cards = "KD KC KH 2C KS 9C 7C 3D 5C 3H 2S JS 4D QS 7H 2D"
    game = Game(Deck(cards.split()))
    asks = [(0, 1, "K"), (0, 1, "7"), (0, 1, "5"), (1, 0, "2"), (1, 0, "9")]
    turns = [game.ask(*ask) for ask in asks]
    assert [(t.outcome, t.given, t.drawn, t.book, t.next) for t in turns] == [
        ("caught", ("KC",), None, "K", 0),
        ("lucky_fish", (), "7H", None, 0),
        ("fished", (), "2D", None, 1),
        ("caught", ("2D", "2S"), None, None, 1),
        ("stock_empty", (), None, None, 0),
    ]


@pytest.mark.parametrize("line", range(len(LINES)))
def test_conformance_game(line):
    case = json.loads(LINES[line])
    deck = Deck(case["deck"]) if "deck" in case else Deck.from_seed(case["seed"])
    game = Game(deck, case["seats"], Rules.from_json(case["rules"]))
    for seat, target, rank, *expected in case["asks"]:
        turn = game.ask(seat, target, rank)
        assert [turn.outcome, len(turn.given), turn.book, turn.next] == expected
    assert [list(player.hand.cards) for player in game.players] == case["hands"]
    assert [list(player.books) for player in game.players] == case["books"]
    assert (game.result.reason, list(game.result.winners)) == (case["reason"], case["winners"])
