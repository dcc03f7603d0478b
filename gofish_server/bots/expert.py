"""The strongest bot."""

from random import Random

from ..engine import Ask
from .observation import Observation
from .tracking import RANK_INDEX, estimate


class ExpertBot:
    """Tracks every card from the whole history, and weighs a catch against what it gives away."""

    def __init__(self, seed: int | str = 0) -> None:
        self._random = Random(seed)

    def choose(self, observation: Observation) -> Ask:
        cards = estimate(observation)
        shown = cards.hands[observation.seat].shown
        scores = []
        for ask in observation.legal:
            rank = RANK_INDEX[ask.rank]
            lean = 0.1 * cards.held[rank] + 0.1 * bool(shown[rank])
            scores.append(cards.chance(ask.target, rank) + lean)
        best = max(scores)
        return self._random.choice(
            [ask for ask, score in zip(observation.legal, scores, strict=True) if score == best]
        )
