"""Win rates from the arena's games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Showing:
    """One bot in one game. A tie divides `win` among the winners."""

    win: float
    decisions: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    win_rate: float
    interval: tuple[float, float]
    ms_per_decision: float


def standings(bots: Sequence[str], games: Iterable[Sequence[Showing]]) -> list[Standing]:
    by_bot = zip(*games, strict=True)
    return [_standing(bot, showings) for bot, showings in zip(bots, by_bot, strict=True)]


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """At 95%. Shared wins vary less than whole ones, so ties make it a little too wide."""
    pull = _Z95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))


def _standing(bot: str, showings: Sequence[Showing]) -> Standing:
    rate = fsum(showing.win for showing in showings) / len(showings)
    decisions = sum(showing.decisions for showing in showings)
    seconds = sum(showing.seconds for showing in showings)
    return Standing(
        bot, rate, wilson_interval(rate, len(showings)), 1000 * seconds / max(1, decisions)
    )
