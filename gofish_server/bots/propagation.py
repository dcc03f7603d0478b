"""The chance of each holding, by belief propagation between ranks and slots.

Each rank's own placements are counted exactly. What is approximate is the competition between
ranks: each tells the others only its odds of filling each slot.
"""

from itertools import accumulate
from math import comb
from operator import add, mul

from .certainty import Holding
from .evidence import Claim, Evidence

_MOST_ROUNDS = 40
_SETTLED = 1e-4
_TINY = 1e-7  # Keeps finite the odds of what is forced or ruled out.


def holding_chances(evidence: Evidence) -> dict[Holding, float]:
    # The stock's places are all alike, so one entry, the last, stands for each of them.
    odds = {
        rank: [count / 52] * (evidence.slots + 1)
        for rank, count in evidence.supply.items()
        if count
    }
    chances: dict[Holding, float] = {}
    for _ in range(_MOST_ROUNDS):
        before = chances.copy()
        totals = [sum(column) for column in zip(*odds.values(), strict=True)]
        for rank, old in odds.items():
            rivals = [max(_TINY, total - own) for total, own in zip(totals, old, strict=True)]
            filled, holds = _place_rank(evidence, rank, [1 / rival for rival in rivals])
            odds[rank] = [
                min(1 / _TINY, rival * chance / max(_TINY**2, 1 - chance))
                for chance, rival in zip(filled, rivals, strict=True)
            ]
            totals = list(map(add, rivals, odds[rank]))
            chances.update(holds)
        if all(abs(chance - before.get(key, -1)) < _SETTLED for key, chance in chances.items()):
            break
    return chances


def _place_rank(
    evidence: Evidence, rank: str, weights: list[float]
) -> tuple[list[float], dict[Holding, float]]:
    """The chance that the rank fills each slot, and that each seat holds it.

    A placement of its cards counts for the product of the weights of the slots that they fill.
    """
    supply, stock, claims = evidence.supply[rank], evidence.stock, evidence.claims[rank]
    spare = supply - sum(claim.required for claim in claims)
    chains = [_chain(claim, spare, weights) for claim in claims]
    # For each seat and then the stock, the weight of having no spare card, one, two and so on.
    ways = [
        [1.0, *(sum(ending) for ending in chain)][claim.required :]
        for claim, chain in zip(claims, chains, strict=True)
    ]
    ways.append([comb(stock, count) * weights[-1] ** count for count in range(spare + 1)])
    elsewhere = _ways_elsewhere(ways, spare)
    total = sum(map(mul, ways[-1], elsewhere[-1]))
    filled = [0.0] * len(weights)
    holds = {}
    for claim, chain, own, rest in zip(claims, chains, ways, elsewhere, strict=False):
        holds[claim.seat, rank] = 1.0 if claim.proved else 1 - own[0] * rest[0] / total
        onward: list[float] = [0.0] * len(weights)
        for card in reversed(range(len(chain))):
            extra = card + 1 - claim.required
            if_last = rest[extra] if extra >= 0 else 0.0
            later = list(accumulate(reversed(onward), initial=if_last))
            onward = [0.0] * len(weights)
            for slot in claim.windows[card]:
                after = later[-slot - 2] / total
                filled[slot] += chain[card][slot] * after
                onward[slot] = weights[slot] * later[-slot - 2]
    if stock:
        in_stock = sum(n * ways[-1][n] * elsewhere[-1][n] for n in range(spare + 1)) / total
        filled[-1] = in_stock / stock
    return filled, holds


def _chain(claim: Claim, spare: int, weights: list[float]) -> list[list[float]]:
    """By card and slot, the weight of placing the cards up to that one, with it in that slot."""
    chain = []
    earlier = [1.0] * len(weights)
    for window in claim.windows[: claim.required + spare]:
        ending = [0.0] * len(weights)
        for slot in window:
            ending[slot] = weights[slot] * earlier[slot]
        chain.append(ending)
        earlier = list(accumulate(ending, initial=0.0))
    return chain


def _ways_elsewhere(ways: list[list[float]], spare: int) -> list[list[float]]:
    """For each place and each number of spare cards in it, the weight of the rest in the others."""

    def combined(first: list[float], second: list[float]) -> list[float]:
        if len(second) == 1:
            return [weight * second[0] for weight in first]
        return [sum(map(mul, first[count::-1], second)) for count in range(spare + 1)]

    nothing = [1.0] + [0.0] * spare
    before = accumulate(ways[:-1], combined, initial=nothing)
    after = list(accumulate(ways[:0:-1], combined, initial=nothing))[::-1]
    return [combined(left, right)[::-1] for left, right in zip(before, after, strict=True)]
