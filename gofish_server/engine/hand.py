"""The cards that one seat holds."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from .cards import RANKS, sort_cards
from .deck import Deck


class Hand:
    """Cards keyed by rank.

    >>> hand = Hand(["KS", "2C", "KD"])
    >>> hand["K"], hand["7"], "2" in hand, len(hand)
    (('KD', 'KS'), (), True, 3)
    """

    __slots__ = ("_by_rank",)

    def __init__(self, cards: Iterable[str] = ()) -> None:
        self._by_rank: dict[str, tuple[str, ...]] = {}
        for card in Deck(cards).cards:
            self.add(card)

    @property
    def cards(self) -> tuple[str, ...]:
        return sort_cards(chain.from_iterable(self._by_rank.values()))

    @property
    def ranks(self) -> tuple[str, ...]:
        return tuple(filter(self._by_rank.__contains__, RANKS))

    def add(self, card: str) -> int:
        """Add a card, and return how many of its rank are now held."""
        held = self._by_rank.get(card[0])
        self._by_rank[card[0]] = held = tuple(sorted((*held, card))) if held else (card,)
        return len(held)

    def take(self, rank: str, most: int = 4) -> tuple[str, ...]:
        """Remove up to `most` cards of a rank, lowest suit first."""
        held = self._by_rank.pop(rank, ())
        if len(held) > most:
            self._by_rank[rank] = held[most:]
        return held[:most]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._by_rank = self._by_rank.copy()
        return twin

    def to_json(self) -> list[str]:
        return list(self.cards)

    @classmethod
    def from_json(cls, data: Iterable[str]) -> Self:
        return cls(data)

    def __getitem__(self, rank: str) -> tuple[str, ...]:
        return self._by_rank.get(rank, ())

    def __iter__(self) -> Iterator[str]:
        """The ranks held, lowest first, as a mapping gives its keys."""
        return iter(self.ranks)

    def __contains__(self, rank: object) -> bool:
        return rank in self._by_rank

    def __bool__(self) -> bool:
        return bool(self._by_rank)

    def __len__(self) -> int:
        """The number of cards."""
        return sum(map(len, self._by_rank.values()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self._by_rank == other._by_rank

    def __repr__(self) -> str:
        return f"Hand({list(self.cards)})"
