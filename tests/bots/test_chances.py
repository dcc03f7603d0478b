from collections import Counter
from dataclasses import replace
from itertools import islice
from math import comb
from random import Random

import pytest
from hypothesis import given, settings

from gofish_server.bots import Observation, SeenAsk, catch_chances
from gofish_server.engine import PRESETS, Ask, Deck, Game
from tests.bots.positions import dealt, look_alike, positions, unseen_places
from tests.support.strategies import setups


def chances(game):
    return catch_chances(Observation.of(game))


def catches(game, ask):
    return ask.rank in game.players[ask.target].hand


def brute_force(game):
    """Replay on the engine every choice of ranks for the unseen cards that have left the stock."""
    deck = game.to_json()["deck"]
    places = [place for place in unseen_places(game) if place < len(deck) - len(game.stock)]
    pool = unseen_places(game)
    caught, total = Counter(), 0

    def fill(deck, depth, ways):
        nonlocal total
        if depth < len(places):
            here = places[depth]
            spots = {deck[spot][0]: spot for spot in pool[depth:]}
            copies = Counter(deck[spot][0] for spot in pool[depth:])
            for rank, spot in spots.items():
                swapped = deck.copy()
                swapped[here], swapped[spot] = deck[spot], deck[here]
                fill(swapped, depth + 1, ways * copies[rank])
        elif twin := look_alike(game, deck):
            total += ways
            caught.update({ask: ways for ask in game.legal_asks() if catches(twin, ask)})

    fill(deck, 0, 1)
    return {ask: caught[ask] / total for ask in game.legal_asks()}


def test_the_first_ask_is_hypergeometric():
    found = chances(dealt("KKK7722", "3456899", "3456TJQ"))
    for rank, unseen in (("K", 1), ("7", 2)):
        exact = 1 - comb(45 - unseen, 7) / comb(45, 7)
        assert [found[Ask(1, rank)], found[Ask(2, rank)]] == pytest.approx([exact] * 2, abs=1e-3)


@pytest.mark.parametrize(
    "game",
    [
        dealt("K7", "23", stock="29", asks=[(1, "K"), (0, "3")]),
        dealt("K7", "K3", stock="29", asks=[(1, "K"), (1, "7"), (0, "3")], hand_over="one"),
        dealt("K7", "23", stock="59", asks=[(1, "K"), (0, "2")], book_size=2),
        dealt(
            "K",
            "2",
            stock="52",
            asks=[(1, "7"), (0, "2")],
            must_hold=False,
            lucky_fish_keeps_turn=False,
        ),
        dealt("K", "2", stock="529", asks=[(1, "K"), (0, "2"), (0, "2")]),
        dealt("K", "2", "3", stock="59", asks=[(2, "K"), (0, "3")], pass_to="asked"),
    ],
)
def test_small_games_agree_with_brute_force(game):
    exact, found = brute_force(game), chances(game)
    assert found == pytest.approx(exact, abs=0.005)
    assert all((found[ask] in (0, 1)) == (exact[ask] in (0, 1)) for ask in exact)


def test_a_card_is_certain_when_nothing_else_could_fill_a_hand():
    # Seat 1 has none of twelve ranks, so its one card is an ace, though it never asked for one.
    ranks = "23456789TJQK"
    game = dealt("2", "A", must_hold=False)
    seen = Observation.of(game)
    misses = tuple(SeenAsk(0, 1, rank, "stock_empty", 0, None, ()) for rank in ranks)
    assert catch_chances(replace(seen, asks=misses)) == {ask: ask.rank == "A" for ask in seen.legal}
    assert 0 < catch_chances(replace(seen, asks=misses[1:]))[Ask(1, "A")] < 1


@pytest.mark.parametrize("preset", ["standard", "catch-only"])
def test_with_two_seats_and_no_stock_all_is_certain(preset):
    endings = 0
    for seed in range(10):
        game = Game(Deck.from_seed(str(seed)), 2, PRESETS[preset])
        for observation in positions(game):
            if not observation.stock:
                endings += 1
                assert set(catch_chances(observation).values()) == {1}
    assert endings >= 5


@settings(max_examples=20)
@given(setups())
def test_what_is_called_certain_is_true_under_any_rules(setup):
    game = Game(*setup)
    for observation in islice(positions(game), 0, 120, 17):
        found = catch_chances(observation)
        assert tuple(found) == observation.legal
        for ask, chance in found.items():
            assert 0 < chance < 1 or chance == catches(game, ask)


def test_the_chances_are_calibrated():
    random, bands = Random(0), [[], [], [], []]
    for seed in range(150):
        game = Game(Deck.from_seed(str(seed)), 2 + seed % 2)
        next(islice(positions(game), random.randrange(35), None))
        for ask, chance in chances(game).items():
            if 0 < chance < 1:
                bands[min(3, int(chance * 5))].append((chance, catches(game, ask)))
    for band in bands:
        surprise = sum(caught - chance for chance, caught in band)
        deviation = sum(chance * (1 - chance) for chance, _ in band) ** 0.5
        assert len(band) > 20 and abs(surprise) < 3 * deviation
