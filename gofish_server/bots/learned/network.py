"""A small neural network. It reads each rank, then the whole position, then each rank again in
that light. From there it scores the asks, and foresees the books and the winner."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np

from ...engine import RANKS, Rules
from .features import Features
from .tables import Array

Network = dict[str, Array]
Role = Literal["player", "judge"]
POOLING = np.float32(0.25)
FORBIDDEN = np.float32(-1e4)


@dataclass(frozen=True, slots=True)
class Thought:
    """Each layer's output. `scores` is by game, and then by rank and opponent in one axis.

    `books` has the viewer's books still to come, by rank and game. `win` is its chance, by game.
    """

    first: Array
    summary: Array
    whole: Array
    second: Array
    review: Array
    verdict: Array
    offers: Array
    asks: Array
    scores: Array
    books: Array
    win: Array


def family(rules: Rules, seats: int) -> str:
    """Games that are played so differently have their own networks."""
    if rules.book_size == 2:
        return "pairs"
    if rules.hand_over == "one" or not rules.must_hold:
        return "loose"
    return "two_seats" if seats == 2 else "more_seats"


@cache
def load_network(name: str, role: Role) -> Network:
    path = files(__package__) / "weights" / f"{name}_{role}.npz"
    with path.open("rb") as file, np.load(file) as layers:
        return {layer: layers[layer].astype("f4") for layer in layers}


def think(network: Network, seen: Features) -> Thought:
    first = _cut(_through(seen.ranks, network["first"]))
    summary = np.hstack([first.sum(0) * POOLING, seen.position])
    whole = _cut(summary @ network["whole"])
    second = _through(first, network["second"])
    second += whole @ network["context"]
    _cut(second)
    review = np.hstack([second.sum(0) * POOLING, whole])
    verdict = _cut(review @ network["verdict"])
    offers = second[seen.rank, seen.game]
    asks = _through(seen.asks, network["ask"])
    asks += offers @ network["offer"]
    _cut(asks)
    scores = np.full((len(whole), len(RANKS), len(asks)), FORBIDDEN)
    scored = _through(asks, network["score"])[..., 0]
    scores[seen.game, seen.rank] = np.where(seen.allowed, scored, FORBIDDEN).T
    return Thought(
        *(first, summary, whole, second, review, verdict, offers, asks),
        scores=scores.reshape(len(whole), -1),
        books=_through(second, network["books"])[..., 0] * seen.ranks[..., 0],
        win=0.5 + 0.5 * np.tanh((verdict @ network["win"])[:, 0] / 2),
    )


def _through(inputs: Array, weights: Array) -> Array:
    outputs: Array = inputs.reshape(-1, len(weights)) @ weights
    return outputs.reshape(*inputs.shape[:-1], weights.shape[1])


def _cut(sums: Array) -> Array:
    # Against a row of zeros, NumPy takes a much quicker path than against a plain 0.
    cut: Array = np.maximum(sums, np.zeros(sums.shape[-2:], sums.dtype), out=sums)
    return cut
