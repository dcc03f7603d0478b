"""Times are UTC text with milliseconds, which sorts in time order in Python and in SQL."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

DAY = 24 * 60 * 60


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


@lru_cache(maxsize=256)  # One ask wants its deadline several times.
def shift(at: str, seconds: float) -> str:
    return stamp(datetime.fromisoformat(at) + timedelta(seconds=seconds))


def seconds_between(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


def spoken_time(at: str) -> str:
    return f"{at[:10]} {at[11:19]} UTC"


def spoken_span(seconds: float) -> str:
    """A length of time in its largest whole unit, rounded: "3 days"."""
    for unit, size in (("day", DAY), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return counted(round(seconds / size), unit)
    return counted(round(seconds), "second")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
