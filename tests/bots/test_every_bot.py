import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from gofish_server.bots import BOTS, Observation
from gofish_server.engine import PRESETS, Deck, Game
from tests.bots.positions import look_alike, positions, unseen_places
from tests.support.strategies import setups

each_bot = pytest.mark.parametrize("name", BOTS)

PLAY_AND_PRINT = """
from gofish_server.bots import BOTS, Observation, catch_chances
from gofish_server.engine import PRESETS, Deck, Game
for make in BOTS.values():
    for seats, rules in ((2, "standard"), (4, "standard"), (3, "one-card")):
        game, bot = Game(Deck.from_seed("cod"), seats, PRESETS[rules]), make("a text seed")
        while game.turn is not None:
            seen = Observation.of(game)
            print(ask := bot.choose(seen), len(seen.asks) == 12 and catch_chances(seen))
            game.ask(game.turn, ask.target, ask.rank)
"""


@each_bot
@settings(max_examples=30)
@given(setup=setups())
def test_it_plays_any_rules_seats_and_deck_to_the_end(name, setup):
    game = Game(*setup)
    asked = sum(1 for _ in positions(game, BOTS[name](1)))  # The engine refuses an illegal ask.
    assert game.result and len(game.history) == asked


def test_the_same_seeds_give_the_same_games_in_any_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY_AND_PRINT], env=os.environ | {"PYTHONHASHSEED": hashing}
        )
        for hashing in "12"
    )
    assert first == second and first.count(b"\n") > 300


@each_bot
def test_the_seed_matters(name):
    opening = Observation.of(Game(Deck.from_seed("tuna"), 2))
    assert len({BOTS[name](seed).choose(opening) for seed in range(20)}) > 1


@each_bot
@pytest.mark.parametrize(("seats", "preset"), [(2, "standard"), (4, "standard"), (3, "pairs")])
def test_its_choice_stays_when_only_hidden_cards_change(name, seats, preset):
    random, changed = Random(0), 0
    game = Game(Deck.from_seed("hake"), seats, PRESETS[preset])
    for observation in islice(positions(game), 0, 30, 3):
        twin = game
        for _ in range(15):
            deck = twin.to_json()["deck"]
            one, other = random.sample(unseen_places(twin), 2)
            deck[one], deck[other] = deck[other], deck[one]
            swapped = look_alike(game, deck)
            if swapped and swapped.players[game.turn] == game.players[game.turn]:
                twin = swapped
        changed += twin.players != game.players
        assert BOTS[name](7).choose(Observation.of(twin)) == BOTS[name](7).choose(observation)
    assert changed >= 5
