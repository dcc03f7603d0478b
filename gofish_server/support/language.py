"""Sentences in the words of whoever is reading: a request's caller, or a notice's recipient.

A message is a whole sentence, written out where it is used, so that `make messages` finds it.
Commands and logs are in English, and use `phrases` instead.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_datetime, format_time
from babel.lists import format_list
from babel.numbers import format_decimal
from babel.units import format_unit

from .catalogues import ENGLISH, Catalogue, Key, catalogue
from .phrases import UNITS, spoken_time

# The blocks that Unicode keeps for scripts that run from the right, and the mark that does so.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Reader(NamedTuple):
    """With no `zone`, times are in UTC. `plain` is for children: it names no rule's switch."""

    language: str = ENGLISH
    zone: ZoneInfo | None = None
    plain: bool = False


reader: ContextVar[Reader] = ContextVar("reader", default=Reader())  # noqa: B039


@contextmanager
def read_by(someone: Reader) -> Iterator[None]:
    token = reader.set(someone)
    try:
        yield
    finally:
        reader.reset(token)


def current() -> Catalogue:
    return catalogue(reader.get().language)


def t(text: str, /, **values: str | int) -> str:
    return _said((text, None, None), values)


def tc(context: str, text: str, /, **values: str | int) -> str:
    """For a text that is too short to say what it means."""
    return _said((text, None, context), values)


def tn(one: str, other: str, count: int, /, **values: str | int) -> str:
    """The message calls the number `{count}`."""
    return _said((one, other, None), values | {"count": count}, count)


def later(text: str) -> str:
    """Lists a message that is kept in English, for `t` to translate once there is a reader."""
    return text


def later_in(context: str, text: str) -> str:
    """As `later`, for `tc`."""
    return text


def sentences(*all_: str | None) -> str:
    return " ".join(filter(None, all_))


def _said(message: Key, values: dict[str, str | int], count: int | None = None) -> str:
    found = current()
    forms = found.forms_of(message)
    text = forms.get("other" if count is None else found.locale.plural_form(count), forms["other"])
    for name, value in values.items():
        if type(value) is not str or not value.isascii() or found.direction == "rtl":
            values[name] = _shown(value, found)
    return text.format_map(values)


def _shown(value: str | int, found: Catalogue) -> str:
    if isinstance(value, int):
        # Steps and ratings are read as labels, so only long numbers are grouped.
        return str(value) if value < 10_000 else format_decimal(value, locale=found.locale)
    # A name in another script would otherwise pull the words around it out of order.
    is_mixed = found.direction == "rtl" or (not value.isascii() and _RIGHT_TO_LEFT.search(value))
    # A phrase made of isolated parts may have no letter of its own to tell its direction by.
    start = "\u2067" if found.direction == "rtl" and "\u2068" in value else "\u2068"
    return f"{start}{value}\u2069" if is_mixed and value else value


def listed(items: Sequence[str]) -> str:
    found = current()
    if len(items) < 2:
        return "".join(items)
    return format_list([_shown(item, found) for item in items], locale=found.locale)


def side_by_side(items: Sequence[str]) -> str:
    """A list with no "and", as of scores."""
    comma = tc("between the items of a list", "{one}, {other}", one="", other="")
    return comma.join(_shown(item, current()) for item in items)


def moment(at: str) -> str:
    """To the second. An English reader who gave no zone may be a program, and gets ISO's order."""
    language, zone, _ = reader.get()
    if zone is None and language == ENGLISH:
        return spoken_time(at)
    text = format_datetime(datetime.fromisoformat(at), "medium", zone or UTC, current().locale)
    return text if zone else f"{text} UTC"


def day_and_time(at: str) -> str:
    """For a time within a few weeks."""
    zone, locale = reader.get().zone, current().locale
    if zone is None:
        return moment(at)
    local = datetime.fromisoformat(at).astimezone(zone)
    day = format_date(local, locale.datetime_skeletons["MMMMd"].pattern, locale)
    time = format_time(local, "short", zone, locale) + " UTC" * (zone.key == "UTC")
    return t(
        "{weekday} {day} at {time}", weekday=format_date(local, "EEEE", locale), day=day, time=time
    )


def span(seconds: float) -> str:
    """A length of time in its largest whole unit, rounded: "3 days"."""
    unit, size = next((each for each in UNITS if seconds >= each[1]), UNITS[-1])
    return _units(round(seconds / size), unit)


def exact_span(seconds: int) -> str:
    """A length of time that a rule depends on: "1 minute 30 seconds"."""
    parts = []
    for unit, size in UNITS:
        count, seconds = divmod(seconds, size)
        parts += [_units(count, unit)] if count else []
    return " ".join(parts) or _units(0, "second")


def _units(count: int, unit: str) -> str:
    return format_unit(count, f"duration-{unit}", locale=current().locale)
