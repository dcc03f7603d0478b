from collections import Counter
from dataclasses import replace
from random import Random
from statistics import NormalDist

import pytest

from gofish_server.bots import GreedyBot, Observation, RandomBot, SimpleBot
from gofish_server.engine import Ask
from tests.bots.positions import dealt


def choices(make, game, times=200, **settings):
    observation = Observation.of(game)
    return Counter(make(seed, **settings).choose(observation) for seed in range(times))


def table(game, **settings):
    return SimpleBot(**settings).chances(Observation.of(game))


def test_random_makes_every_legal_ask():
    game = dealt("KK2", "345", "678")
    assert set(choices(RandomBot, game)) == set(game.legal_asks())


def test_greedy_asks_anyone_for_a_rank_it_holds_most_of():
    game = dealt("KK772", "34568", "34568", must_hold=False)
    assert set(choices(GreedyBot, game)) == {Ask(seat, rank) for seat in (1, 2) for rank in "K7"}


def test_simple_starts_from_hand_size_and_unseen_cards():
    game = dealt("KK2", "K45", "678", asks=[(1, "K")])
    assert table(game, memory_limit=0) == pytest.approx(
        {
            Ask(1, "K"): 2 * 1 / 48,
            Ask(1, "2"): 2 * 3 / 48,
            Ask(2, "K"): 3 * 1 / 48,
            Ask(2, "2"): 3 * 3 / 48,
        }
    )


def test_simple_counts_books_as_seen():
    assert table(dealt("KKK", "345", book_size=2)) == pytest.approx({Ask(1, "K"): 3 * 1 / 49})


def test_simple_caps_a_chance_at_one():
    late = replace(Observation.of(dealt("2KKK", "3456")), stock=4)
    assert SimpleBot().chances(late) == {Ask(1, "2"): 1, Ask(1, "K"): 4 * 1 / 8}


def test_simple_remembers_only_the_last_asks_and_the_later_one_wins():
    # Seat 1 asks for kings, and then seat 2 takes them from it.
    asks = [(1, "2"), (2, "K"), (1, "K"), (0, "Q")]
    game = dealt("A23", "K45", "678", stock="9TJ", asks=asks, must_hold=False)
    prior = table(game, memory_limit=0)
    assert table(game, memory_limit=1) == prior | {Ask(2, "Q"): 1}
    recent = prior | {Ask(2, "Q"): 1, Ask(2, "K"): 1, Ask(1, "K"): 0}
    assert table(game, memory_limit=2) == table(game, memory_limit=3) == recent
    assert table(game) == recent | {Ask(1, "2"): 0}


def test_simple_has_the_stated_defaults_and_refuses_negative_settings():
    assert (SimpleBot().memory_limit, SimpleBot().error_margin) == (5, 0.15)
    for settings in ({"memory_limit": -1}, {"error_margin": -0.1}):
        with pytest.raises(ValueError, match="negative"):
            SimpleBot(**settings)


def test_simple_takes_the_best_after_noise_of_the_given_deviation():
    game = dealt("2KKK", "3456")
    assert set(choices(SimpleBot, game, error_margin=0)) == {Ask(1, "2")}
    worse = choices(SimpleBot, game, 2000, error_margin=0.1)[Ask(1, "K")] / 2000
    assert worse == pytest.approx(NormalDist(8 / 48, 0.1 * 2**0.5).cdf(0), abs=0.025)


def test_simple_clamps_its_noise():
    """Clamped, wild noise leaves most chances tied at 0 or 1, and a tie is a second draw."""
    observation = Observation.of(dealt("2KKK", "3456"))
    differ = 0
    for seed in range(400):
        noise = Random(seed)
        highest = max(observation.legal, key=lambda _, noise=noise: noise.gauss(0, 1))
        differ += SimpleBot(seed, error_margin=1e6).choose(observation) != highest
    assert differ / 400 == pytest.approx(0.25, abs=0.07)
