"""What a game was created with, and who can sit in it."""

from dataclasses import dataclass
from typing import Self

from ..engine import CARDS, Rules
from .events import Json

LOG_VERSION = 1
TIMEOUTS_TO_FORFEIT = 3
# Coming and going must not grow a log, or the work of checking one, without end.
MAX_LOBBY_EVENTS = 250


@dataclass(frozen=True, slots=True)
class Occupant:
    """A person (their id) or a bot (its name and settings)."""

    player: str | None = None
    bot: Json | None = None

    def to_json(self) -> Json:
        return {"bot": self.bot} if self.bot else {"player": self.player}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(bot=data["bot"]) if data.get("bot") else cls(player=data["player"])


@dataclass(frozen=True, slots=True)
class Terms:
    """The `created` event. `order` is set in a rematch, whose seats are reserved."""

    host: str
    capacity: int
    rules: Rules
    turn_seconds: int | None
    on_timeout: str
    commitment: str
    seed: str | None = None
    deck: tuple[str, ...] | None = None
    rematch_of: str | None = None
    order: tuple[Occupant, ...] = ()

    @property
    def deal(self) -> str:
        return "fair" if self.seed is None and self.deck is None else "open"

    @property
    def deck_size(self) -> int:
        return len(CARDS if self.deck is None else self.deck)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        deck = data.get("deck")
        return cls(
            host=data["host"],
            capacity=data["seats"],
            rules=Rules(**data["rules"]),
            turn_seconds=data["turn_seconds"],
            on_timeout=data["on_timeout"],
            commitment=data["commitment"],
            seed=data.get("seed"),
            deck=None if deck is None else tuple(deck),
            rematch_of=data.get("rematch_of"),
            order=tuple(map(Occupant.from_json, data.get("order", ()))),
        )
