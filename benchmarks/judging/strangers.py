"""A full-memory player for the arena. It shares no code with the expert or with its training."""

from collections import Counter
from random import Random

from gofish_server.bots import Observation, SeenAsk
from gofish_server.engine import Ask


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
