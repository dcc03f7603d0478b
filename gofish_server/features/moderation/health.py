"""For the operator: whether anyone is reading players' reports."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from ...core.checks import Check, Finding, Gauge
from ...phrases import counted, spoken_span
from ...settings import Settings
from ...times import DAY, seconds_between
from .tables import reports

_LONG_WAIT_SECONDS = 2 * DAY
_OPEN = reports.c.closed_at.is_(None)


def _count_open(connection: Connection, now: str) -> int:
    return connection.scalar(select(func.count()).where(_OPEN)) or 0


def _longest_wait(connection: Connection, now: str) -> float:
    oldest = connection.scalar(select(func.min(reports.c.created_at)).where(_OPEN))
    return max(0, seconds_between(oldest or now, now))


def _check(settings: Settings, connection: Connection, now: str) -> Iterator[Finding]:
    if not (count := _count_open(connection, now)):
        yield Finding("ok", "None is open.")
        return
    wait = _longest_wait(connection, now)
    yield Finding(
        "warn" if wait > _LONG_WAIT_SECONDS else "note",
        f"{counted(count, 'report')} about players open, the oldest for {spoken_span(wait)}.",
        "See `gofish moderate reports`, or name an arbiter: `gofish players role ID arbiter`.",
    )


CHECKS = [Check("reports", of_data=_check)]
GAUGES = [
    Gauge("gofish_reports_open", "Reports about players that are not closed", _count_open),
    Gauge("gofish_reports_wait_seconds", "The age of the oldest open report", _longest_wait),
]
