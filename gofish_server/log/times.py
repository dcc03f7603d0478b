"""Times are UTC text with milliseconds, which sorts in time order in Python and in SQL."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

DAY = 24 * 60 * 60
_UNITS = (("day", DAY), ("hour", 3600), ("minute", 60))


class Span(NamedTuple):
    began_at: str
    ended_at: str


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


@lru_cache(maxsize=256)  # One ask wants its deadline several times.
def shift(at: str, seconds: float) -> str:
    return stamp(datetime.fromisoformat(at) + timedelta(seconds=seconds))


def seconds_between(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


def seconds_outside(pauses: Iterable[Span], start: str, end: str) -> float:
    """How much of the time from `start` to `end` falls in none of the pauses."""
    clipped = [(max(began, start), min(ended, end)) for began, ended in pauses]
    return seconds_between(start, end) - sum(max(0, seconds_between(*each)) for each in clipped)


def spoken_time(at: str) -> str:
    return f"{at[:10]} {at[11:19]} UTC"


def spoken_span(seconds: float) -> str:
    """A length of time in its largest whole unit, rounded: "3 days"."""
    for unit, size in _UNITS:
        if seconds >= size:
            return counted(round(seconds / size), unit)
    return counted(round(seconds), "second")


def exact_span(seconds: int) -> str:
    """A length of time that a rule depends on: "1 minute 30 seconds"."""
    parts = []
    for unit, size in (*_UNITS, ("second", 1)):
        count, seconds = divmod(seconds, size)
        parts += [counted(count, unit)] if count else []
    return " ".join(parts) or "0 seconds"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
