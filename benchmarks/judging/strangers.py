"""Full-memory players for the arena. They share no code with the expert or with its training."""

from collections import Counter
from random import Random

from gofish_server.bots import Observation, SeenAsk
from gofish_server.engine import RANKS, Ask


class Patient:
    """Takes any sure catch. Otherwise it goes round its ranks, asking for the one that it has left
    longest, from whoever has drawn most cards since they were last seen to lack it.

    Each one plays a single game.
    """

    def __init__(self, seed: int) -> None:
        self._random, self._read = Random(seed), 0
        self._holds: set[tuple[int, str]] = set()
        self._drawn: Counter[int] = Counter()
        self._lacked_at: dict[tuple[int, str], int] = {}
        self._asked_at: dict[tuple[int, str], int] = {}

    def choose(self, observation: Observation) -> Ask:
        for ask in observation.asks[self._read :]:
            self._note(ask)
        if sure := [ask for ask in observation.legal if (ask.target, ask.rank) in self._holds]:
            return self._random.choice(sure)

        def appeal(ask: Ask) -> tuple[bool, int, int, float]:
            since = self._drawn[ask.target] - self._lacked_at.get((ask.target, ask.rank), -99)
            cards = min(since, observation.hand_sizes[ask.target])
            last = self._asked_at.get((observation.seat, ask.rank), -1)
            return cards > 0, -last, cards, self._random.random()

        return max(observation.legal, key=appeal)

    def _note(self, ask: SeenAsk) -> None:
        self._read += 1
        self._asked_at[ask.seat, ask.rank] = self._read
        self._holds.add((ask.seat, ask.rank))
        self._lacks(ask.target, ask.rank)
        if ask.book:
            self._lacks(ask.seat, ask.book)
        elif ask.outcome == "fished":
            self._drawn[ask.seat] += 1
        for refill in ask.refills:
            self._drawn[refill.seat] += refill.count

    def _lacks(self, seat: int, rank: str) -> None:
        self._holds.discard((seat, rank))
        self._lacked_at[seat, rank] = self._drawn[seat]


class _Attentive(Patient):
    """Remembers as `Patient` does, and takes any sure catch, but makes its own guesses."""

    def choose(self, observation: Observation) -> Ask:
        ask = super().choose(observation)
        order = self._order(observation)
        if (ask.target, ask.rank) in self._holds:
            return ask

        def appeal(ask: Ask) -> tuple[bool, int, int, float]:
            since = self._drawn[ask.target] - self._lacked_at.get((ask.target, ask.rank), -99)
            cards = min(since, observation.hand_sizes[ask.target])
            return cards > 0, -order.index(ask.rank), cards, self._random.random()

        return max(observation.legal, key=appeal)

    def _order(self, observation: Observation) -> list[str]:
        """Every rank, the most wanted first."""
        raise NotImplementedError


class Impulsive(_Attentive):
    """Guesses the rank of the card that came to it last."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._cards: list[str] = []

    def _order(self, observation: Observation) -> list[str]:
        new = [card for card in observation.hand if card not in self._cards]
        self._random.shuffle(new)
        self._cards = new + [card for card in self._cards if card in observation.hand]
        return [*(card[0] for card in self._cards), *RANKS]


class Orderly(_Attentive):
    """Guesses its way up its sorted hand, from the rank that it asked for last, and round again."""

    def _order(self, observation: Observation) -> list[str]:
        own = [ask.rank for ask in observation.asks if ask.seat == observation.seat]
        start = RANKS.index(own[-1]) + 1 if own else 0
        return [*RANKS[start:], *RANKS[:start]]
