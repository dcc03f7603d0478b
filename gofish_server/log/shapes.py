"""Checking an event that may have been written by anyone: its types, then its place in the chain."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from ..engine import RANKS
from ..engine.rules import SWITCH_CHOICES
from .deal import ENTROPY_PATTERN
from .events import BrokenLog, Event, canonical, link
from .terms import LOG_VERSION

_Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
_TIME = r"^[0-8][0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}Z$"
_Time = Annotated[str, Field(pattern=_TIME), AfterValidator(datetime.fromisoformat)]
_Entropy = Annotated[str, Field(pattern=ENTROPY_PATTERN)]
_Id = Annotated[str, Field(min_length=1, max_length=64)]
_Seat = Annotated[int, Field(ge=0, le=5)]
_Rank = Annotated[str, Field(pattern=f"^[{''.join(RANKS)}]$")]
_Seconds = Annotated[int, Field(ge=0, le=2**32)]
_COMPLAINTS = {"missing": "is missing", "extra_forbidden": "does not belong there"}


class TooNew(BrokenLog):
    """The event is in the chain, but this version doesn't know what it means."""


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")


class _Envelope(_Shape):
    model_config = ConfigDict(extra="forbid")

    seq: int
    type: Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]
    at: _Time
    data: dict[str, Any]
    hash: _Hex


class _Bot(_Shape):
    """Bounded, because a replay repeats it in every frame."""

    model_config = ConfigDict(extra="forbid")

    name: _Id
    settings: Annotated[dict[_Id, _Id | int | bool | None], Field(max_length=8)] = {}


class _Occupant(_Shape):
    player: _Id | None = None
    bot: _Bot | None = None


class _Created(_Shape):
    version: int
    host: _Id
    seats: int
    rules: Annotated[dict[str, Any], Field(min_length=len(SWITCH_CHOICES))]
    turn_seconds: _Seconds | None
    on_timeout: Literal["auto_ask", "forfeit"]
    commitment: _Hex
    seed: _Entropy | None = None
    deck: Annotated[list[str], Field(min_length=1)] | None = None
    rematch_of: _Id | None = None
    order: list[_Occupant] = []


class _Joined(_Occupant):
    entropy: _Entropy | None = None


class _Cut(_Shape):
    player: _Id
    entropy: _Entropy


class _Left(_Occupant):
    seat: _Seat | None


class _Cancelled(_Shape):
    player: _Id | None
    reason: str


class _Book(_Shape):
    seat: _Seat
    rank: _Rank


class _Refill(_Shape):
    seat: _Seat
    count: Annotated[int, Field(ge=1, le=7)]
    books: list[_Rank]


class _Started(_Shape):
    seats: list[_Occupant]
    books: list[_Book]
    refills: list[_Refill]
    next: _Seat | None
    entropy: _Entropy | None = None


class _Asked(_Shape):
    seat: _Seat
    target: _Seat
    rank: _Rank
    outcome: Literal["caught", "lucky_fish", "fished", "stock_empty"]
    given: Annotated[int, Field(ge=0, le=3)]
    book: _Rank | None
    refills: list[_Refill]
    next: _Seat | None
    by: Literal["player", "bot", "timeout", "stand_in"]


class _TimedOut(_Shape):
    seat: _Seat


class _Extended(_Shape):
    deadline: _Time
    cause: Literal["player", "downtime"]
    by: _Seat | None = None
    until: _Time | None = None


class _Forfeited(_Shape):
    seat: _Seat
    cause: Literal["resigned", "timeout", "idle"]
    by: _Seat | None = None
    idle_seconds: _Seconds | None = None


class _Finished(_Shape):
    reason: str
    winners: list[_Seat]
    secret: _Hex


_DATA: dict[str, type[_Shape]] = {
    "created": _Created,
    "joined": _Joined,
    "cut": _Cut,
    "left": _Left,
    "cancelled": _Cancelled,
    "started": _Started,
    "asked": _Asked,
    "timed_out": _TimedOut,
    "extended": _Extended,
    "forfeited": _Forfeited,
    "finished": _Finished,
}


def checked_event(raw: Any, seq: int, previous: str) -> Event:
    """The event, if it is well formed and is the chain's link number `seq`."""
    _validate(_Envelope, raw, seq)
    event = Event(**raw)
    if event.seq != seq:
        raise BrokenLog(seq, f"this event is missing or out of place (seq {event.seq} is here)")
    if not _is_plain(event.data):
        raise BrokenLog(seq, "its data has a fraction, a huge number or text that is not ASCII")
    if link(previous, seq, event.type, event.at, canonical(event.data)) != event.hash:
        raise BrokenLog(seq, "its hash does not match its content and the event before it")
    if event.type not in _DATA:
        raise TooNew(seq, f"its type, {event.type}, is unknown to this version")
    if event.type == "created" and event.data.get("version") != LOG_VERSION:
        raise TooNew(seq, "its log version is unknown to this version")
    _validate(_DATA[event.type], event.data, seq)
    if "entropy" in event.data and event.type not in ("joined", "cut", "started"):
        raise BrokenLog(seq, "it has entropy, which comes only with a join, a cut or the start")
    return event


def recheck(events: Iterable[Event], previous: str) -> Iterator[Event]:
    for event in events:
        yield checked_event(event.to_json(), event.seq, previous)
        previous = event.hash


def _validate(shape: type[_Shape], value: Any, seq: int) -> None:
    try:
        shape.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        wrong = _COMPLAINTS.get(first["type"], "is not written as a server writes it")
        what = f"its field {where!a:.60} {wrong}"
        raise BrokenLog(seq, what if where else "it is not an object") from None


def _is_plain(value: Any) -> bool:
    if isinstance(value, dict):
        return all(key.isascii() and _is_plain(item) for key, item in value.items())
    if isinstance(value, list):
        return all(map(_is_plain, value))
    if isinstance(value, str):
        return value.isascii()
    return value is None or (isinstance(value, int) and abs(value) < 2**53)
