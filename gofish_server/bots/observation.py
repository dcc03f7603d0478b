"""What one seat may know. It holds plain values only, so no hidden card can be reached from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol, Self

from ..engine import Ask, Game, Refill, Rules


@dataclass(frozen=True, slots=True)
class SeenRefill:
    seat: int
    count: int
    books: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SeenAsk:
    """An ask as an onlooker saw it. `given` is a count."""

    seat: int
    target: int
    rank: str
    outcome: str
    given: int
    book: str | None
    refills: tuple[SeenRefill, ...]


# Each observation repeats the whole history, and finding an ask is quicker than making it.
_seen = lru_cache(maxsize=4096)(SeenAsk)


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """`hand_sizes` and `books` are by seat. `opening_books` are the (seat, rank) laid in the deal."""

    seat: int
    rules: Rules
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    books: tuple[tuple[str, ...], ...]
    stock: int
    opening_books: tuple[tuple[int, str], ...]
    opening_refills: tuple[SeenRefill, ...]
    asks: tuple[SeenAsk, ...]
    legal: tuple[Ask, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        """What the seat to play knows."""
        if game.turn is None:
            raise ValueError("The game has ended, so no seat is to play.")
        return cls(
            seat=game.turn,
            rules=game.rules,
            hand=game.players[game.turn].hand.cards,
            hand_sizes=tuple(len(player.hand) for player in game.players),
            books=tuple(player.books for player in game.players),
            stock=len(game.stock),
            opening_books=game.opening.books,
            opening_refills=_counted(game.opening.refills),
            asks=tuple(
                _seen(
                    t.seat, t.target, t.rank, t.outcome, len(t.given), t.book, _counted(t.refills)
                )
                for t in game.history
            ),
            legal=game.legal_asks(),
        )

    @classmethod
    def from_api(cls, view: Mapping[str, Any], events: Iterable[Mapping[str, Any]]) -> Self:
        """The same, from a seated player's view of a running game and its events."""
        past = [event for event in events if event["seq"] <= view["seq"]]
        (started,) = (event["data"] for event in past if event["type"] == "started")
        asks = [event["data"] for event in past if event["type"] == "asked"]
        legal = view["you"]["legal"]
        return cls(
            seat=view["you"]["seat"],
            rules=Rules.from_json(view["rules"]),
            hand=tuple(view["you"]["hand"]),
            hand_sizes=tuple(seat["cards"] for seat in view["seats"]),
            books=tuple(tuple(seat["books"]) for seat in view["seats"]),
            stock=view["stock"],
            opening_books=tuple((book["seat"], book["rank"]) for book in started["books"]),
            opening_refills=_read(started),
            asks=tuple(
                SeenAsk(
                    a["seat"], a["target"], a["rank"], a["outcome"], a["given"], a["book"], _read(a)
                )
                for a in asks
            ),
            legal=tuple(
                Ask(target, rank) for target in legal["targets"] for rank in legal["ranks"]
            ),
        )


class Bot(Protocol):
    """Made as `Class(seed)`. The same seed and observations must give the same asks."""

    def choose(self, observation: Observation) -> Ask:
        """One of `observation.legal`."""


def _counted(refills: tuple[Refill, ...]) -> tuple[SeenRefill, ...]:
    return tuple(SeenRefill(r.seat, len(r.cards), r.books) for r in refills) if refills else ()


def _read(data: Mapping[str, Any]) -> tuple[SeenRefill, ...]:
    return tuple(SeenRefill(r["seat"], r["count"], tuple(r["books"])) for r in data["refills"])
