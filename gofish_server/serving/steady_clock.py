"""The time of day, guarded against a system clock that leaps ahead.

Times in a log never go backwards, so one event stamped a year ahead would put that game's deadlines
a year away for good. A clock that falls behind does no such harm, and is believed at once.
"""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime

log = logging.getLogger(__name__)

DOUBT_SECONDS = 10 * 60
_SLACK_SECONDS = 2


def _uptime() -> float:
    """Unlike `time.monotonic`, this goes on while the machine sleeps."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class SteadyClock:
    """A leap ahead is believed once it has lasted. Until then, time runs on from before it."""

    def __init__(
        self, wall: Callable[[], float] = time.time, uptime: Callable[[], float] = _uptime
    ) -> None:
        self._wall, self._uptime = wall, uptime
        # The wall clock less the uptime: as last believed, and the most ever believed.
        self._offset = self._highest = wall() - uptime()
        self._doubted_since: float | None = None

    def __call__(self) -> datetime:
        wall, uptime = self._wall(), self._uptime()
        leapt = wall - uptime > self._highest + _SLACK_SECONDS
        if leapt and self._doubted_since is None:
            self._doubted_since = uptime
            log.warning("the system clock leapt ahead; it is believed if that lasts ten minutes")
        if not leapt or uptime - (self._doubted_since or 0) >= DOUBT_SECONDS:
            self._offset, self._doubted_since = wall - uptime, None
            self._highest = max(self._highest, self._offset)
        return datetime.fromtimestamp(uptime + self._offset, UTC)
