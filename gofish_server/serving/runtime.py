"""Keeping one slow disk, database or client from stalling a worker's event loop."""

import time
from collections.abc import Callable, Iterable
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.threadpool import ThreadPool
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import BadRequest, RequestTimeout

from ..store.database import Runtime, Stalled

BODY_SECONDS = 10


class GeventRuntime(Runtime):
    def __init__(self) -> None:
        # Not gevent's own pool, which slow DNS look-ups for webhooks could fill.
        self._disk = ThreadPool(1)

    def offload(self, call: Callable[[], object]) -> None:
        def attempt() -> Exception | None:
            try:
                call()
            except Exception as error:  # The pool would print it.
                return error
            return None

        if error := self._disk.apply(attempt):
            raise error

    def time_limit(self, seconds: float) -> Any:
        return gevent.Timeout(seconds, Stalled)


class _TimedBody:
    """One deadline for the whole body, however it is dripped."""

    def __init__(self, body: IO[bytes]) -> None:
        self._body = body
        self._deadline: float | None = None

    def read(self, size: int = -1) -> bytes:
        self._deadline = self._deadline or time.monotonic() + BODY_SECONDS
        with gevent.Timeout(max(0, self._deadline - time.monotonic()), RequestTimeout):
            try:
                return self._body.read(size)
            except ParseException:  # Chunks that make no sense.
                raise BadRequest from None


def with_timed_bodies(app: WSGIApplication) -> WSGIApplication:
    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = _TimedBody(environ["wsgi.input"])
        return app(environ, start_response)

    return respond


def with_light_streams(app: WSGIApplication) -> WSGIApplication:
    """Set a stream up on a greenlet of its own.

    A greenlet keeps every page of stack that it has touched. Setting up runs deep and waiting
    doesn't, so this spares each open stream those pages.
    """

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ["PATH_INFO"].endswith("/stream"):
            return app(environ, start_response)
        body: Iterable[bytes] = gevent.spawn(app, environ, start_response).get()
        return body

    return respond
