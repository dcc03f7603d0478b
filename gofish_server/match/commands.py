"""All that can be asked of a match, and what a decision may know besides the match."""

from dataclasses import dataclass, field

from ..engine import Rules
from ..times import Span
from .events import Bot, Occupant, OnTimeout


@dataclass(frozen=True, slots=True)
class Facts:
    """Loaded before deciding. Each command's service fills in those that it needs."""

    now: str
    bot_seed: str = field(default="", repr=False)
    # The latest moment at which asks are known to have been taken, and the times when they weren't.
    alive_at: str = ""
    pauses: tuple[Span, ...] = ()
    # The limit on the player's open games, if they have reached it.
    game_limit_reached: int | None = None


@dataclass(frozen=True, slots=True)
class Create:
    host: str
    seats: int
    rules: Rules = field(default_factory=Rules)
    bots: tuple[Bot, ...] = ()
    turn_seconds: int | None = None
    on_timeout: OnTimeout = "auto_ask"
    seed: str | None = None
    deck: tuple[str, ...] | None = None
    rematch_of: str | None = None
    order: tuple[Occupant, ...] = ()


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    entropy: str | None = None


@dataclass(frozen=True, slots=True)
class CutDeck:
    player: str
    entropy: str


@dataclass(frozen=True, slots=True)
class SetBots:
    player: str
    bots: tuple[Bot, ...]


@dataclass(frozen=True, slots=True)
class Start:
    player: str
    entropy: str | None = None


@dataclass(frozen=True, slots=True)
class Leave:
    """Give up a seat in the lobby, or decline a rematch's. If the host leaves, it is cancelled."""

    player: str


@dataclass(frozen=True, slots=True)
class Cancel:
    player: str


@dataclass(frozen=True, slots=True)
class ExpireLobby:
    allowed_seconds: float


@dataclass(frozen=True, slots=True)
class MakeAsk:
    """`seq` is the last event that the player saw, which is what makes a retry recognisable.

    `rank` is None if it could not be read. The engine refuses that, in its turn among the refusals.
    """

    player: str
    target: int
    rank: str | None
    seq: int


@dataclass(frozen=True, slots=True)
class Resign:
    player: str


@dataclass(frozen=True, slots=True)
class Claim:
    """Otherwise anyone could keep an untimed game's deal secret for ever."""

    player: str
    seat: int
    allowed_seconds: int


@dataclass(frozen=True, slots=True)
class GiveTime:
    """`seq` is as in an ask. With no `seconds`, the gift is one turn."""

    player: str
    seq: int
    seconds: int | None = None


@dataclass(frozen=True, slots=True)
class RunClock:
    """Give back the time when nobody could ask, then time out a player who is still late."""


Command = (
    Create
    | Join
    | CutDeck
    | SetBots
    | Start
    | Leave
    | Cancel
    | ExpireLobby
    | MakeAsk
    | Resign
    | Claim
    | GiveTime
    | RunClock
)
