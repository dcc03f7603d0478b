"""Times are UTC text with milliseconds, which sorts in time order in Python and in SQL."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

DAY = 24 * 60 * 60
MAX_TURN_SECONDS = 14 * DAY
# A leap ahead may be a wrong system clock until it has lasted this long.
DOUBT_SECONDS = 10 * 60


class Span(NamedTuple):
    began_at: str
    ended_at: str


def system_clock() -> datetime:
    return datetime.now(UTC)


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def read_time(text: str) -> str:
    """An ISO 8601 date or time, as we store it. With no offset it is UTC."""
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise ValueError("should be a time like 2027-08-14T18:00:00+02:00") from None
    if not 2000 <= moment.year < 3000:
        raise ValueError("should be in this millennium")
    return stamp(moment.replace(tzinfo=moment.tzinfo or UTC))


@lru_cache(maxsize=256)  # One ask wants its deadline several times.
def shift(at: str, seconds: float) -> str:
    return stamp(datetime.fromisoformat(at) + timedelta(seconds=seconds))


def seconds_between(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


def seconds_outside(pauses: Iterable[Span], start: str, end: str) -> float:
    """How much of the time from `start` to `end` falls in none of the pauses."""
    clipped = [(max(began, start), min(ended, end)) for began, ended in pauses]
    return seconds_between(start, end) - sum(max(0, seconds_between(*each)) for each in clipped)


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same time, in order and apart."""
    apart: list[Span] = []
    for span in sorted(spans):
        if apart and span.began_at <= apart[-1].ended_at:
            apart[-1] = Span(apart[-1].began_at, max(apart[-1].ended_at, span.ended_at))
        else:
            apart.append(span)
    return apart


@cache
def known_zones() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text().split())
