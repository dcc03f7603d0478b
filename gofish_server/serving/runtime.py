"""Keeping one slow disk, database or client from stalling a worker's event loop."""

import errno
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.threadpool import ThreadPool
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import BadRequest, RequestTimeout

from ..support.pacing import paced
from ..support.runtime import Runtime, Stalled
from .pool import Pool

BODY_SECONDS = 10
SEND_SECONDS = 30
_BYTES_A_SECOND = 100_000  # The slowest upload that is waited for.
_PIECE = 64 * 1024


class GeventRuntime(Runtime):
    report_seconds = 2

    def __init__(self) -> None:
        # Not gevent's own pool, which slow DNS look-ups for webhooks could fill.
        self._disk = ThreadPool(1)
        self._pool = Pool()
        self._soon: list[Callable[[], object]] = []

    def offload(self, call: Callable[[], object]) -> None:
        def attempt() -> Exception | None:
            try:
                call()
            except Exception as error:  # The pool would print it.
                return error
            return None

        if error := self._disk.apply(attempt):
            raise error

    def soon(self, call: Callable[[], object]) -> None:
        """Back to back they take about half the time, since the processor's caches stay warm."""
        if not self._soon:
            gevent.spawn(self._run_soon)
        self._soon.append(call)

    def _run_soon(self) -> None:
        calls, self._soon = self._soon, []
        for call in calls:
            call()

    def wait_until_idle(self) -> None:
        gevent.idle()

    def time_limit(self, seconds: float) -> Any:
        return gevent.Timeout(seconds, Stalled)

    def compute(self, who: str, work: Callable[..., bytes], *arguments: object) -> bytes:
        return self._pool.run(who, work, *arguments)


class _TimedBody:
    """One deadline for the whole body, however it is dripped."""

    def __init__(self, body: IO[bytes]) -> None:
        self._body = body

    def read(self, size: int) -> bytes:
        # The loop's own timer, here and below, costs a fraction of a `gevent.Timeout`.
        alarm = gevent.get_hub().loop.timer(BODY_SECONDS + size / _BYTES_A_SECOND)
        alarm.start(gevent.getcurrent().throw, RequestTimeout, update=True)
        try:
            if size <= _PIECE:
                return self._body.read(size)
            starts = paced(range(0, size, _PIECE))
            return b"".join(self._body.read(min(_PIECE, size - start)) for start in starts)
        except ParseException:  # Chunks that make no sense.
            raise BadRequest from None
        finally:
            alarm.close()


class _TimedAnswer:
    """Drops a client that takes no piece for `SEND_SECONDS`. Making a piece may take any time."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces = pieces
        self._sending = gevent.get_hub().loop.timer(SEND_SECONDS)

    def __iter__(self) -> Iterator[bytes]:
        drop = gevent.getcurrent().throw, OSError(errno.ECONNRESET, "too slow")
        for piece in self._pieces:
            self._sending.start(*drop, update=True)
            yield piece
            self._sending.stop()
        # For what ends the answer, or is all of one with no body.
        self._sending.start(*drop, update=True)

    def close(self) -> None:
        self._sending.close()
        if hasattr(self._pieces, "close"):
            self._pieces.close()


def guarded(app: WSGIApplication) -> WSGIApplication:
    """Fair to quick clients, and firm with slow ones."""

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Or a client whose next request is always ready would keep the worker to itself.
        gevent.sleep(0)
        environ["wsgi.input"] = _TimedBody(environ["wsgi.input"])
        if environ["PATH_INFO"].endswith("/stream"):
            # Its pieces are made here, and a proxy's connection may have been another caller's.
            gevent.getcurrent().gr_context = None
            # A greenlet keeps every page of stack that it has touched. Setting up runs deep and
            # waiting doesn't, so setting up on another spares each open stream those pages.
            return _TimedAnswer(gevent.spawn(app, environ, start_response).get())
        answer = app(environ, start_response)
        # Answers that were committed together are then sent back to back, on warm caches.
        gevent.sleep(0)
        return _TimedAnswer(answer)

    return respond
