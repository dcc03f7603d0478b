"""Proximal policy optimisation. Foreseeing each rank's book teaches far more than the win alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gofish_server.bots.learned.features import Features
from gofish_server.bots.learned.network import POOLING, Network, think
from gofish_server.bots.learned.tables import Array, Tables

from .playing import Moment, chances_of

_MOMENTS_A_STEP = 768
_MOST_CHANGE = 0.2  # In the chance of an ask, in one round.
# What is kept of a surprise for each moment further back: in forecasts, and in credit for an ask.
_FORECAST_KEPT, _CREDIT_KEPT = 0.75, 0.5
_WIN_WEIGHT, _BOOKS_WEIGHT = 2.0, 2.0


@dataclass(frozen=True, slots=True)
class Lesson:
    """Moments, with what should have been foreseen, and how much better each ask did than that."""

    seen: Features
    chosen: Array
    chance: Array
    gain: Array
    win: Array
    books: Array


def untrained(example: Features, random: np.random.Generator) -> Network:
    rank, whole, ask = 48, 96, 48
    shapes = {
        "first": (example.ranks.shape[-1], rank),
        "whole": (rank + example.position.shape[-1], whole),
        "second": (rank, rank),
        "context": (whole, rank),
        "verdict": (rank + whole, ask),
        "ask": (example.asks.shape[-1], ask),
        "offer": (rank, ask),
        "score": (ask, 1),
        "books": (rank, 1),
        "win": (ask, 1),
    }
    return {
        name: random.normal(0, inputs**-0.5 if units > 1 else 0.02, (inputs, units)).astype("f4")
        for name, (inputs, units) in shapes.items()
    }


def in_hindsight(
    moments: Sequence[Moment], tables: Tables, viewers: Array, book_worth: float
) -> Lesson:
    """Of finished games. An ask gains by the chance of winning, and `book_worth` for each book."""
    everyone = np.arange(len(viewers))
    # Row 0 is the win, and the others are the books of each rank.
    later = np.vstack([tables.wins()[everyone, viewers], tables.books[everyone, viewers].T])
    worth = np.array([1] + [book_worth] * (len(later) - 1), "f4")
    errors, credit = np.zeros_like(later), np.zeros(len(viewers), "f4")
    targets, gains = [], []
    for moment in reversed(moments):
        games, foreseen = moment.games, np.vstack([moment.win, moment.books + moment.laid])
        surprise = later[:, games] - foreseen
        errors[:, games] = error = surprise + _FORECAST_KEPT * errors[:, games]
        credit[games] = worth @ surprise + _CREDIT_KEPT * credit[games]
        later[:, games] = foreseen
        targets.append(np.vstack([moment.win, moment.books]) + error)
        gains.append(credit[games])
    target, gain = np.hstack(targets[::-1]), np.hstack(gains[::-1])
    starts = np.cumsum([0, *(len(moment.games) for moment in moments)])
    seen = [moment.seen for moment in moments]
    return Lesson(
        Features(
            ranks=np.concatenate([each.ranks for each in seen], 1),
            position=np.concatenate([each.position for each in seen]),
            asks=np.concatenate([each.asks for each in seen], 1),
            allowed=np.concatenate([each.allowed for each in seen], 1),
            game=np.hstack([each.game + start for each, start in zip(seen, starts, strict=False)]),
            rank=np.hstack([each.rank for each in seen]),
        ),
        chosen=np.hstack([moment.chosen for moment in moments]),
        chance=np.hstack([moment.chance for moment in moments]),
        gain=(gain - gain.mean()) / (gain.std() + 1e-6),
        win=target[0],
        books=target[1:],
    )


def in_parts(lesson: Lesson, random: np.random.Generator) -> Iterator[Lesson]:
    """Shuffled, a step's worth at a time."""
    seen, total = lesson.seen, len(lesson.win)
    counts = np.bincount(seen.game, minlength=total)
    ends = counts.cumsum()
    for part in np.array_split(random.permutation(total), 1 + total // _MOMENTS_A_STEP):
        game = np.repeat(np.arange(len(part)), counts[part])
        offers = np.arange(len(game)) + (ends[part] - counts[part].cumsum())[game]
        yield Lesson(
            Features(
                *(seen.ranks.take(part, 1), seen.position[part], seen.asks.take(offers, 1)),
                *(seen.allowed.take(offers, 1), game, seen.rank[offers]),
            ),
            *(lesson.chosen[part], lesson.chance[part], lesson.gain[part], lesson.win[part]),
            lesson.books[:, part],
        )


def slopes(network: Network, lesson: Lesson, variety: float) -> Network:
    """The gradient of the loss, summed over the moments. `variety` rewards an open mind."""
    seen, thought = lesson.seen, think(network, lesson.seen)
    slope: Network = {}

    def back(layer: str, inputs: Array, outputs: Array, *, further: bool = True) -> Array:
        flat, weights = outputs.reshape(-1, outputs.shape[-1]), network[layer]
        slope[layer] = inputs.reshape(-1, len(weights)).T @ flat
        return np.dot(flat, weights.T).reshape(inputs.shape) if further else flat

    chances, moments = chances_of(thought.scores), np.arange(len(lesson.win))
    ratio = chances[moments, lesson.chosen] / lesson.chance
    push = lesson.gain * ratio * ((ratio - 1) * np.sign(lesson.gain) < _MOST_CHANGE)
    logs = np.log(chances)
    scores = chances * (push[:, None] + variety * (logs - (chances * logs).sum(1, keepdims=True)))
    scores[moments, lesson.chosen] -= push
    scored = scores.reshape(len(moments), len(seen.ranks), -1)[seen.game, seen.rank].T
    asks = back("score", thought.asks, (scored * seen.allowed)[..., None])
    asks *= thought.asks > 0
    back("ask", seen.asks, asks, further=False)

    win = _WIN_WEIGHT * (thought.win - lesson.win)
    verdict = back("win", thought.verdict, win[:, None]) * (thought.verdict > 0)
    width = thought.second.shape[-1]
    pooled, whole = np.hsplit(back("verdict", thought.review, verdict), [width])
    books = _BOOKS_WEIGHT * (thought.books - lesson.books) * seen.ranks[..., 0]
    second = back("books", thought.second, books[..., None])
    second += pooled * POOLING
    second[seen.rank, seen.game] += back("offer", thought.offers, asks.sum(0))
    second *= thought.second > 0
    whole = (whole + back("context", thought.whole, second.sum(0))) * (thought.whole > 0)
    first = back("second", thought.first, second)
    first += back("whole", thought.summary, whole)[:, :width] * POOLING
    first *= thought.first > 0
    back("first", seen.ranks, first, further=False)
    return slope


class Optimiser:
    """Adam, in the axes along which each layer's gradient varies independently (SOAP)."""

    def __init__(self, network: Network) -> None:
        self.network = {name: layer.copy() for name, layer in network.items()}
        self._steps = 0
        self._mean = {name: np.zeros_like(layer) for name, layer in network.items()}
        self._square = {name: np.zeros_like(layer) for name, layer in network.items()}
        self._spreads = {
            name: [np.zeros((size, size), "f4") for size in layer.shape]
            for name, layer in network.items()
        }
        self._axes: dict[str, list[Array]] = {}

    def step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        quickly, slowly = max(0.1, 1 / self._steps), max(0.01, 1 / self._steps)
        for name, slope in slopes.items():
            spreads, mean, square = self._spreads[name], self._mean[name], self._square[name]
            for spread, now in zip(spreads, (slope @ slope.T, slope.T @ slope), strict=True):
                spread += slowly * (now - spread)
            if self._steps < 10 or self._steps % 40 == 0:
                self._axes[name] = [np.linalg.eigh(spread)[1] for spread in spreads]
            left, right = self._axes[name]
            mean += quickly * (slope - mean)
            square += slowly * ((left.T @ slope @ right) ** 2 - square)
            move = left.T @ mean @ right / (np.sqrt(square) + 1e-3)
            self.network[name] -= rate * (left @ np.clip(move, -1, 1) @ right.T)
