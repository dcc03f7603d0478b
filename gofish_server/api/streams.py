"""Server-Sent Events. Thousands wait at once, each with the stack of whatever wraps it."""

from collections.abc import Callable, Generator, Iterator
from itertools import chain
from typing import Generic, TypeVar

from flask import Response

T = TypeVar("T")


class _Messages(Generic[T]):
    def __init__(
        self,
        batches: Generator[T, None, None],
        encode: Callable[[T], bytes],
        on_close: Callable[[], None],
    ) -> None:
        self._batches, self._encode, self._on_close = batches, encode, on_close

    def __iter__(self) -> Iterator[bytes]:
        return chain([b"retry: 2000\n\n"], map(self._encoded, self._batches))

    def _encoded(self, batch: T) -> bytes:
        return self._encode(batch) or b": heartbeat\n\n"

    def close(self) -> None:
        self._on_close()
        self._batches.close()


def event_stream(
    batches: Generator[T, None, None], encode: Callable[[T], bytes], on_close: Callable[[], None]
) -> Response:
    """A batch that is encoded as nothing is a heartbeat."""
    return Response(
        _Messages(batches, encode, on_close),
        mimetype="text/event-stream",
        headers={"X-Accel-Buffering": "no"},
        direct_passthrough=True,
    )
