"""Proximal policy optimisation, with advantages from a critic that sees every hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc import flatten

from .networks import Array, Network, forward, untrained
from .playing import Practice

_DECISIONS_A_STEP = 1024
_PASSES = 2
_CRITIC_RATE = 0.002
_MOST_CHANGE = 0.2  # In the chance of an ask, in one round.
_REWARD_FOR_VARIETY = 0.002
_CREDIT_KEPT = 0.7  # Of a surprise, for each decision further back.

# One network sums up each rank, and the other judges those sums with the position.
Critic = tuple[Network, Network]


class Learner:
    def __init__(self, policy: Network, example: Practice, random: np.random.Generator) -> None:
        of_rank, of_position = example.ranks.shape[-1], example.positions.shape[-1]
        critic = (
            untrained([of_rank, 32, 12], random),
            untrained([12 + of_position, 64, 32, 1], random),
        )
        self.policy, self._critic, self._random = _Adam(policy), _Adam(critic), random

    def learn(self, games: Sequence[Practice], rate: float) -> None:
        """At a rate of 0, only the critic learns."""
        asks, offered, chosen, positions, ranks = (
            np.concatenate([getattr(game, name) for game in games])
            for name in ("asks", "offered", "chosen", "positions", "ranks")
        )
        values = _values(self._critic.weights, positions, ranks)
        gains = _advantages(games, values)
        returns, gains = values + gains, (gains - gains.mean()) / gains.std()
        starts = offered.cumsum() - offered
        before = _log_chances(self.policy.weights, asks, offered)[np.arange(len(chosen)), chosen]
        for batch in self._batches(len(chosen)):
            error = partial(_error, positions[batch], ranks[batch], returns[batch])
            self._critic.step(error, _CRITIC_RATE)
            if rate:
                rows, real = _padded(starts[batch], offered[batch])
                played = asks[rows[real]], offered[batch], chosen[batch]
                self.policy.step(partial(_regret, *played, before[batch], gains[batch]), rate)

    def _batches(self, decisions: int) -> Iterator[Array]:
        for _ in range(_PASSES):
            shuffled = self._random.permutation(decisions)
            yield from np.array_split(shuffled, 1 + decisions // _DECISIONS_A_STEP)


class _Adam:
    """autograd's own can't keep its averages from one round to the next."""

    def __init__(self, weights: Any) -> None:
        self.weights = weights
        self._flat, self._unflatten = flatten(weights)
        self._mean, self._square = np.zeros((2, len(self._flat)), "f4")
        self._steps = 0

    def step(self, loss: Callable[[Any], Array], rate: float) -> None:
        slope = flatten(grad(loss)(self.weights))[0]
        self._steps += 1
        self._mean += max(0.1, 1 / self._steps) * (slope - self._mean)
        self._square += max(0.001, 1 / self._steps) * (slope**2 - self._square)
        self._flat = self._flat - rate * self._mean / (np.sqrt(self._square) + 1e-8)
        self.weights = self._unflatten(self._flat)


def _values(critic: Critic, positions: Array, ranks: Array) -> Array:
    each = forward(critic[0], ranks.reshape(-1, ranks.shape[-1]))
    summed = anp.sum(anp.reshape(each, (*ranks.shape[:2], -1)), axis=1) / 4
    return forward(critic[1], anp.concatenate([summed, positions], axis=1))[:, 0]


def _error(positions: Array, ranks: Array, returns: Array, critic: Critic) -> Array:
    return anp.mean((_values(critic, positions, ranks) - returns) ** 2)


def _advantages(games: Sequence[Practice], values: Array) -> Array:
    """By how much each decision turned out better than the critic expected."""
    expected, gains = values.tolist(), []
    for game in reversed(games):
        following, gain = game.reward, 0.0
        for _ in game.chosen:
            value = expected.pop()
            gain = following - value + _CREDIT_KEPT * gain
            gains.append(gain)
            following = value
    return np.array(gains[::-1], "f4")


def _padded(starts: Array, offered: Array) -> tuple[Array, Array]:
    """Each decision's row numbers, padded to one length, and which of them are real."""
    places = np.arange(offered.max())
    real = places < offered[:, None]
    return (starts[:, None] + places) * real, real


def _log_chances(policy: Network, asks: Array, offered: Array) -> Array:
    rows, real = _padded(offered.cumsum() - offered, offered)
    scores = forward(policy, asks)[:, 0][rows] - np.float32(1000) * ~real
    scores = scores - anp.max(scores, axis=1, keepdims=True)
    return scores - anp.log(anp.sum(anp.exp(scores), axis=1, keepdims=True))


def _regret(
    asks: Array, offered: Array, chosen: Array, before: Array, gains: Array, policy: Network
) -> Array:
    logs = _log_chances(policy, asks, offered)
    ratio = anp.exp(logs[np.arange(len(chosen)), chosen] - before)
    held_back = anp.clip(ratio, 1 - _MOST_CHANGE, 1 + _MOST_CHANGE)
    variety = -anp.sum(anp.exp(logs) * logs, axis=1)
    return -anp.mean(anp.minimum(ratio * gains, held_back * gains) + _REWARD_FOR_VARIETY * variety)
