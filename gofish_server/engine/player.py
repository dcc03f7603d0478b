"""One seat at the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from .hand import Hand


@dataclass(slots=True)
class Player:
    """A hand, and the books laid from it in order."""

    seat: int
    hand: Hand = field(default_factory=Hand)
    books: tuple[str, ...] = ()

    @property
    def score(self) -> int:
        return len(self.books)

    def receive(self, card: str, book_size: int) -> str | None:
        """Take a card. If it completes a book, lay that down and return its rank."""
        if self.hand.add(card) < book_size:
            return None
        rank = card[0]
        self.hand.take(rank, book_size)
        self.books += (rank,)
        return rank

    def copy(self) -> Self:
        return type(self)(self.seat, self.hand.copy(), self.books)

    def to_json(self) -> dict[str, Any]:
        return {"seat": self.seat, "hand": self.hand.to_json(), "books": list(self.books)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["seat"], Hand.from_json(data["hand"]), tuple(data["books"]))
