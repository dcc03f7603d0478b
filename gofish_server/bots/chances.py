"""The chance that each ask would catch."""

from ..engine import Ask
from .observation import Observation
from .tracking import RANK_INDEX, estimate


def catch_chances(observation: Observation) -> dict[Ask, float]:
    """For each legal ask, the probability that the target holds the rank."""
    cards = estimate(observation)
    return {
        ask: min(1.0, max(0.0, cards.chance(ask.target, RANK_INDEX[ask.rank])))
        for ask in observation.legal
    }
