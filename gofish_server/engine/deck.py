"""An ordered pile of distinct cards."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random
from typing import Self

from .cards import CARDS, is_card
from .errors import InvalidSetup


class Deck:
    """Cards in the order they will be drawn, top first.

    >>> Deck.from_seed("tuna").cards[:4]
    ('9D', '8S', '9H', '7S')
    """

    __slots__ = ("_pile",)

    def __init__(self, cards: Iterable[str]) -> None:
        pile = list(cards)
        seen = set()
        for card in pile:
            if not is_card(card):
                raise InvalidSetup(f"{card!a:.40} is not a card. Write cards like 'TD' or 'KS'.")
            if card in seen:
                raise InvalidSetup(f"The deck has {card} twice.")
            seen.add(card)
        self._pile = pile[::-1]

    @classmethod
    def from_seed(cls, seed: str) -> Self:
        """The 52 cards sorted by SHA-256 of "<seed>:<card>", which no Python version can change."""
        return cls(sorted(CARDS, key=lambda card: sha256(f"{seed}:{card}".encode()).digest()))

    @classmethod
    def shuffled(cls, random: Random) -> Self:
        return cls(random.sample(CARDS, len(CARDS)))

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(reversed(self._pile))

    def draw(self) -> str:
        """Take the top card. An empty deck raises `IndexError`."""
        return self._pile.pop()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._pile = self._pile.copy()
        return twin

    def to_json(self) -> list[str]:
        return list(self.cards)

    @classmethod
    def from_json(cls, data: Iterable[str]) -> Self:
        return cls(data)

    def __len__(self) -> int:
        return len(self._pile)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._pile == other._pile

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"
