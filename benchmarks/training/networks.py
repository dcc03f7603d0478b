"""Networks as arrays, and the files that the expert reads them from."""

import json
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import autograd.numpy as anp
import numpy as np

Array = Any  # A NumPy array, or autograd's stand-in for one.
# For each layer, its weights by input and unit, and its biases.
Network = list[tuple[Array, Array]]


def forward(network: Network, inputs: Array) -> Array:
    for depth, (weights, biases) in enumerate(network):
        inputs = anp.dot(inputs * (inputs > 0) if depth else inputs, weights) + biases
    return inputs


def untrained(sizes: Sequence[int], random: np.random.Generator) -> Network:
    """`sizes` has the number of inputs, and then of each layer's units."""
    return [
        (random.normal(0, inputs**-0.5, (inputs, units)).astype("f4"), np.zeros(units, "f4"))
        for inputs, units in pairwise(sizes)
    ]


def read(path: Path) -> Network:
    layers = [np.array(units, "f4").T for units in json.loads(path.read_text())]
    return [(layer[:-1], layer[-1]) for layer in layers]


def write(path: Path, network: Network) -> None:
    """A unit a line."""
    layers = []
    for layer in network:
        units = np.vstack(layer).T.astype(float).round(3).tolist()
        layers.append(",\n".join(json.dumps(unit, separators=(",", ":")) for unit in units))
    path.write_text("[\n[\n" + "\n],\n[\n".join(layers) + "\n]\n]\n")
