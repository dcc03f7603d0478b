"""A small neural network that scores asks.

A file in `weights/` is a list of layers. A layer is a list of units, and a unit is its weights and
then its bias. The first layer reads an ask's features and then the position's. docs/bots.md says
how they were trained.
"""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from operator import mul

Layer = list[list[float]]


@cache
def load_network(name: str) -> list[Layer]:
    layers: list[Layer] = json.loads((files(__package__) / "weights" / f"{name}.json").read_bytes())
    return layers


def score_asks(
    network: list[Layer], position: list[float], asks: Iterable[list[float]]
) -> list[float]:
    first, *later = network
    # The position's part of the first layer is the same for every ask, so it joins the bias once.
    shared = [*position, 1.0]
    biases = [sum(map(mul, unit[-len(shared) :], shared)) for unit in first]
    scores = []
    for features in asks:
        inputs = list(map(float, features))
        sums = [sum(map(mul, unit, inputs), bias) for unit, bias in zip(first, biases, strict=True)]
        for layer in later:
            inputs = [total if total > 0.0 else 0.0 for total in sums]
            sums = [sum(map(mul, unit, inputs), unit[-1]) for unit in layer]
        scores.append(sums[0])
    return scores
