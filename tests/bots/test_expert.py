import pytest
from hypothesis import given, settings

from gofish_server.bots import Observation
from gofish_server.bots.arena import Contest, play_game
from gofish_server.bots.features import ask_features, position_features
from gofish_server.bots.network import load_network, score_asks
from gofish_server.bots.standings import standings
from gofish_server.bots.tracking import RANK_INDEX, estimate
from gofish_server.engine import PRESETS, RANKS, Ask, Game
from tests.bots.positions import dealt, positions
from tests.support.strategies import setups


@pytest.mark.parametrize(
    ("opponents", "preset", "games", "least"),
    [
        (["simple"] * 3, "standard", 60, 0.5),
        (["greedy"], "standard", 60, 0.65),
        (["simple"] * 2, "one-card", 20, 0.5),
    ],
)
def test_it_wins_more_than_its_share(opponents, preset, games, least):
    contest = Contest(("expert", *opponents), games, "strength", PRESETS[preset])
    played = [play_game(contest, number) for number in range(games)]
    assert standings(contest.bots, played)[0].win_rate >= least


def test_the_tracker_remembers_an_ask_from_long_ago():
    # Seat 1 shows its kings, seat 0 draws the other two, and kings are not mentioned again.
    asks = [(1, "2"), (2, "K"), (0, "7")] + [(1, "2"), (2, "4"), (0, "7")] * 2
    game = dealt("223", "KK4", "778", stock="95JK6JK5J", asks=asks)
    cards = estimate(Observation.of(game))
    assert cards.chance(1, RANK_INDEX["K"]) == 1 > cards.chance(2, RANK_INDEX["K"])


@settings(max_examples=30)
@given(setups())
def test_what_the_tracker_calls_shown_is_held_and_every_card_is_counted(setup):
    game = Game(*setup)
    for observation in positions(game):
        cards = estimate(observation)
        for player, hand in zip(game.players, cards.hands, strict=True):
            assert all(hand.shown[RANK_INDEX[rank]] <= len(player.hand[rank]) for rank in RANKS)
            assert sum(hand.shown) + len(hand.hidden) == len(player.hand)


def test_the_network_adds_biases_and_cuts_off_below_zero():
    network = [[[1.0, 10.0, 0.5], [-1.0, 0.0, 1.0]], [[2.0, 3.0, -1.0]]]
    assert score_asks(network, [0.25], [[0.0], [4.0]]) == [2 * 3 + 3 * 1 - 1, 2 * 7 - 1]


@pytest.mark.parametrize("name", ["two_seats", "more_seats"])
def test_there_is_a_weight_for_each_feature(name):
    observation = Observation.of(dealt("223", "KK4"))
    cards = estimate(observation)
    (of_ask,) = ask_features(observation, cards, [Ask(1, "2")])
    inputs = len(of_ask) + len(position_features(observation, cards))
    for layer in load_network(name):
        assert {len(unit) for unit in layer} == {inputs + 1}
        inputs = len(layer)
    assert inputs == 1
