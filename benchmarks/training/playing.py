"""Practice games, kept as arrays to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from gofish_server.bots import Observation, SimpleBot
from gofish_server.bots.features import ask_features, position_features
from gofish_server.bots.tracking import Estimate, estimate
from gofish_server.engine import RANKS, Deck, Game

from .networks import Array, Network, forward

# The rest are against the policy itself, so that beating `simple` is not all that pays.
_SHARE_AGAINST_SIMPLE = 0.9
# A lead in books counts a little too: it tells a near miss from a rout.
_WORTH_OF_A_BOOK = 0.02


@dataclass(frozen=True)
class Practice:
    """One game. `asks` has a row for each ask on offer; the rest have one for each decision."""

    asks: Array
    offered: Array
    chosen: Array
    positions: Array
    ranks: Array
    reward: float
    won: float
    against_simple: bool


def practise(policy: Network, tables: Sequence[int], seeds: Sequence[str]) -> list[Practice]:
    """A game for each seed, at one of these sizes of table. Those with no decision are dropped."""
    return [game for seed in seeds if (game := _play(policy, tables, Random(seed)))]


def _play(policy: Network, tables: Sequence[int], random: Random) -> Practice | None:
    game = Game(Deck.shuffled(random), random.choice(tables))
    me = random.randrange(len(game.players))
    against_simple = random.random() < _SHARE_AGAINST_SIMPLE
    simple = SimpleBot(random.getrandbits(64))
    decisions: list[tuple[Any, ...]] = []
    while game.result is None:
        seen = Observation.of(game)
        if seen.seat != me and against_simple:
            ask = simple.choose(seen)
        elif len(seen.legal) == 1:
            ask = seen.legal[0]
        else:
            cards = estimate(seen)
            position = position_features(seen, cards)
            rows = np.array(
                [each + position for each in ask_features(seen, cards, list(seen.legal))], "f4"
            )
            scores = forward(policy, rows)[:, 0]
            (chosen,) = random.choices(range(len(rows)), np.exp(scores - scores.max()).tolist())
            if seen.seat == me:
                hands = _open_hands(game, seen, cards)
                decisions.append((rows, len(rows), chosen, position, hands))
            ask = seen.legal[chosen]
        game.ask(seen.seat, ask.target, ask.rank)
    if not decisions:
        return None
    asks, offered, choices, positions, ranks = zip(*decisions, strict=True)
    books, winners = game.result.scores, game.result.winners
    won = (me in winners) / len(winners)
    lead = books[me] - max(books[:me] + books[me + 1 :])
    return Practice(
        asks=np.concatenate(asks),
        offered=np.array(offered),
        chosen=np.array(choices),
        positions=np.array(positions, "f4"),
        ranks=np.array(ranks, "f4").reshape(len(ranks), len(RANKS), -1),
        reward=won + _WORTH_OF_A_BOOK * lead,
        won=won,
        against_simple=against_simple,
    )


def _open_hands(game: Game, seen: Observation, cards: Estimate) -> list[float]:
    """Where each rank really is. Only the critic sees this, to tell a lucky deal from a good ask."""
    others = [player for player in game.players if player.seat != seen.seat]
    mine = cards.hands[seen.seat].shown
    booked = {rank for books in seen.books for rank in books}
    recent = {ask.rank: age for age, ask in enumerate(seen.asks[-6:], 1) if ask.seat == seen.seat}
    numbers: list[float] = []
    for index, rank in enumerate(RANKS):
        theirs = [len(player.hand[rank]) for player in others]
        numbers += (
            rank in booked,
            cards.held[index] > 0,
            cards.held[index] / 2,
            mine[index] > 0,
            recent.get(rank, 0) / 6,
            any(theirs),
            max(theirs) / 2,
            sum(theirs) / 2,
            max([cards.chance(player.seat, index) for player in others]),
        )
    return numbers
