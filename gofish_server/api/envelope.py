"""What every request gets: an id, the safety headers, a log line and a count."""

import logging
import random
import time
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request
from prometheus_client import Counter, Histogram

from ..core.actor import Actor
from ..support.language import reader
from ..support.logs import request_id, write_line
from ..support.metrics import REQUEST_SECONDS, REQUESTS
from ..support.pacing import turn_taker
from . import readers
from .request import Call, call

log = logging.getLogger(__name__)

_DEFAULT_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
]
_READS = {"GET", "HEAD", "OPTIONS"}
_METHODS = {*_READS, "POST", "PUT", "PATCH", "DELETE"}


def enveloped(app: Flask, identify: Callable[[], Actor]) -> WSGIApplication:
    """As middleware, since Werkzeug would check and copy each header that a hook added."""
    inner = app.wsgi_app

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, id_ = time.perf_counter(), f"{random.getrandbits(64):016x}"
        request_id.set(id_)
        call.set(this := Call(environ, app.extensions["gofish"], identify))
        turn_taker.set(None)  # A proxy sends many callers' requests on one connection.
        reader.set(readers.of_browser(environ))

        def start(
            status: str, headers: list[tuple[str, str]], *error: Any
        ) -> Callable[[bytes], object]:
            present, code = dict(headers), int(status[:3])
            usual = *_DEFAULT_HEADERS, ("Content-Language", reader.get().language)
            headers += [each for each in usual if each[0] not in present]
            headers.append(("X-Request-Id", id_))
            this.ctx.lull.stir(code < 400 and environ["REQUEST_METHOD"] not in _READS)
            seconds = time.perf_counter() - began
            this.ctx.db.runtime.soon(
                partial(_note, this, environ["werkzeug.request"], id_, code, seconds)
            )
            return start_response(status, headers, *error)

        return inner(environ, start)

    return respond


def _note(this: Call, request: Request, id_: str, status: int, seconds: float) -> None:
    """The route's pattern, never the address itself, whose query may hold an invite."""
    route = request.url_rule.rule if request.url_rule else "unknown"
    method = request.method if request.method in _METHODS else "other"
    count, duration = _metrics(method, route, status)
    count.inc()
    duration.observe(seconds)
    if log.isEnabledFor(logging.INFO):
        fields = {
            "request": id_,
            "method": method,
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 1),
            "game": (request.view_args or {}).get("game_id"),
            "player": this.caller.player,
        }
        write_line("request", fields)


@lru_cache(maxsize=4096)
def _metrics(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(method, route, status), REQUEST_SECONDS.labels(route)
