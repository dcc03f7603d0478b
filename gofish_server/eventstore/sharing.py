"""Requests that look something up at the same moment share one trip to the database."""

import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

_MOST_KEYS = 100

Found = Mapping[str, Sequence[Any]]


class _Trip:
    def __init__(self, key: str) -> None:
        self.keys = {key}
        self.over = threading.Event()
        self.found: Found | None = None


class SharedLookup:
    """A trip takes no more keys once it has set out, so nobody gets rows from before they asked."""

    def __init__(self, find: Callable[[Collection[str]], Found]) -> None:
        self._find = find
        self._boarding: _Trip | None = None
        self._latest: _Trip | None = None

    def wait_if_busy(self) -> bool:
        """Whether a trip was under way."""
        trip = self._latest
        return trip is not None and not trip.over.is_set() and trip.over.wait()

    def rows(self, key: str) -> Sequence[Any] | None:
        """None if the trip was another caller's, and failed."""
        if (trip := self._boarding) and len(trip.keys) < _MOST_KEYS:
            trip.keys.add(key)
        # Looking again does the work of a lock: a trip that is still boarding will see the key.
        if trip and key in trip.keys and trip is self._boarding:
            trip.over.wait()
        else:
            trip = self._boarding = self._latest = _Trip(key)
            self._lead(trip)
        return None if trip.found is None else trip.found.get(key, ())

    def _lead(self, trip: _Trip) -> None:
        try:
            try:
                time.sleep(0)  # Lets in those who are ready now, and waits for nobody.
            finally:
                if self._boarding is trip:
                    self._boarding = None
            trip.found = self._find(trip.keys.copy())
        finally:
            trip.over.set()
