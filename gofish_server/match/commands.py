"""All that can be asked of a match, and what a decision may know besides the match."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from ..engine import Rules
from ..support.times import Span
from .events import Bot, Occupant, OnTimeout, Signed
from .plans import Plan


@dataclass(frozen=True, slots=True)
class Declared:
    """An outage that a person declared, or a league's pause, and how many of this turn's seconds it alone took."""

    id: str
    span: Span
    lost: float
    paused: bool = False


class Facts(Struct, frozen=True):
    """Loaded before deciding. Each command's service fills in those that it needs."""

    now: str
    bot_seed: str = ""
    # The latest moment at which asks are known to have been taken, and the times when they weren't.
    alive_at: str = ""
    pauses: tuple[Span, ...] = ()
    declared: tuple[Declared, ...] = ()
    # The ends of the pauses that were long enough to be a clock that is ahead; whether one still may.
    long_outage_ends: tuple[str, ...] = ()
    in_doubt: bool = False
    # The seat to play has been waited for, so its time is not up before this.
    first_turn_due: str = ""
    # It has still not come, so its own seconds have not begun.
    clock_waits: bool = False
    # Its league has been paused since then, so no time passes.
    held_since: str | None = None
    # The limit on the player's open games, if they have reached it.
    game_limit_reached: int | None = None
    # By player: the asks that they have lined up, and the holiday that they are on.
    plans: Mapping[str, Plan] = {}
    away: Mapping[str, Span] | None = None

    __repr__ = object.__repr__  # The seed and the plans are secret.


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
    challenged: tuple[str, ...] = ()
    strangers: bool = False
    holidays: bool = False
    rated: bool = False
    league: str | None = None
    pairing: str | None = None
    pack: str | None = None
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    entropy: str | None = None
    key: str | None = None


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
    """Give up a seat in the lobby, or decline an offer of one. If the host leaves, it is cancelled."""

    player: str


@dataclass(frozen=True, slots=True)
class Remove:
    """The host sends a guest away for good, or withdraws a challenge."""

    player: str
    guest: str


@dataclass(frozen=True, slots=True)
class Cancel:
    player: str


@dataclass(frozen=True, slots=True)
class ExpireLobby:
    allowed_seconds: float


@dataclass(frozen=True, slots=True)
class CloseLobby:
    """The time for a league's pairing is over."""


@dataclass(frozen=True, slots=True)
class MakeAsk:
    """`seq` is the last event that the player saw, which is what makes a retry recognisable.

    `rank` is None if it could not be read. The engine refuses that, in its turn among the refusals.
    """

    player: str
    target: int
    rank: str | None
    seq: int
    signed: Signed | None = None


@dataclass(frozen=True, slots=True)
class Resign:
    player: str
    signed: Signed | None = None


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

    # Nobody asked for it, so it leaves a log alone while the time is in doubt.
    routine: bool = False


@dataclass(frozen=True, slots=True)
class CatchUp:
    """Make any asks that the seat to play has lined up."""


Command = (
    Create
    | Join
    | CutDeck
    | SetBots
    | Start
    | Leave
    | Remove
    | Cancel
    | ExpireLobby
    | CloseLobby
    | MakeAsk
    | Resign
    | Claim
    | GiveTime
    | RunClock
    | CatchUp
)
