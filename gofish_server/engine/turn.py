"""What the engine reports. These values name hidden cards: they are not for showing as they are."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

Outcome = Literal["caught", "lucky_fish", "fished", "stock_empty"]
Reason = Literal["all_books", "first_out", "stock_empty", "stalemate"]


def _to_json(value: Any) -> Any:
    if isinstance(value, _Value):
        return value.to_json()
    return [_to_json(item) for item in value] if isinstance(value, tuple) else value


def _from_json(value: Any) -> Any:
    if isinstance(value, dict):  # Refill is the only value that nests in another.
        return Refill.from_json(value)
    return tuple(map(_from_json, value)) if isinstance(value, list) else value


@dataclass(frozen=True, slots=True)
class _Value:
    def to_json(self) -> dict[str, Any]:
        return {field.name: _to_json(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{name: _from_json(value) for name, value in data.items()})


@dataclass(frozen=True, slots=True)
class Ask(_Value):
    target: int
    rank: str


@dataclass(frozen=True, slots=True)
class Refill(_Value):
    """Cards drawn into an empty hand, and the books that they made."""

    seat: int
    cards: tuple[str, ...]
    books: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Opening(_Value):
    """The deal: each seat's cards as dealt, and the (seat, rank) books laid during it."""

    hands: tuple[tuple[str, ...], ...]
    books: tuple[tuple[int, str], ...]
    refills: tuple[Refill, ...]
    next: int | None


@dataclass(frozen=True)
class Turn(_Value):
    """One ask and all that followed. `book` is from the catch or the draw, not from a refill."""

    seat: int
    target: int
    rank: str
    outcome: Outcome
    given: tuple[str, ...]
    drawn: str | None
    book: str | None
    refills: tuple[Refill, ...]
    next: int | None


def new_turn(**fields: object) -> Turn:
    """`Turn(...)`, without setting each frozen field by a slow call. Replay makes one an ask."""
    turn = object.__new__(Turn)
    object.__setattr__(turn, "__dict__", fields)
    return turn


@dataclass(frozen=True, slots=True)
class Result(_Value):
    """How a game ended. `scores` is the number of books, by seat."""

    reason: Reason
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    scores: tuple[int, ...]
