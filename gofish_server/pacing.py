"""Long loops share their worker with other people's requests."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.003
_PAUSE_SECONDS = 0.00001  # Not zero, after which gevent would not look at its sockets.


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause after every few milliseconds of work on them."""
    due = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        if time.perf_counter() > due:
            time.sleep(_PAUSE_SECONDS)
            due = time.perf_counter() + _SLICE_SECONDS
        yield item
