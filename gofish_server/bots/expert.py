"""The strongest bot."""

from random import Random

from ..engine import Ask, Rules
from .features import ask_features, position_features
from .network import load_network, score_asks
from .observation import Observation
from .tracking import RANK_INDEX, Estimate, estimate


class ExpertBot:
    """Tracks the cards through the whole history, and weighs a catch against what it gives away.

    It carries nothing from one decision to the next. The seed only breaks ties.
    """

    def __init__(self, seed: int | str = 0) -> None:
        self._random = Random(seed)

    def choose(self, observation: Observation) -> Ask:
        asks = list(observation.legal)
        if len(asks) == 1:
            return asks[0]
        judge = _learned_scores if _trained_for(observation.rules) else _plain_scores
        scores = judge(observation, estimate(observation), asks)
        best = max(scores)
        return self._random.choice(
            [ask for ask, score in zip(asks, scores, strict=True) if score == best]
        )


def _trained_for(rules: Rules) -> bool:
    return rules.book_size == 4 and rules.must_hold and rules.hand_over == "all"


def _learned_scores(observation: Observation, cards: Estimate, asks: list[Ask]) -> list[float]:
    return score_asks(
        load_network("two_seats" if len(observation.hand_sizes) == 2 else "more_seats"),
        position_features(observation, cards),
        ask_features(observation, cards, asks),
    )


def _plain_scores(observation: Observation, cards: Estimate, asks: list[Ask]) -> list[float]:
    """The chance of a catch, leaning to ranks that are nearly books and that are no secret."""
    shown = cards.hands[observation.seat].shown
    scores = []
    for ask in asks:
        rank = RANK_INDEX[ask.rank]
        lean = 0.1 * cards.held[rank] + 0.1 * bool(shown[rank])
        scores.append(cards.chance(ask.target, rank) + lean)
    return scores
