"""An answer to a POST, which never streams, as one packet.

gunicorn's own writer checks each header again, and sends the head and the body apart.
"""

import time
from collections.abc import Callable
from functools import lru_cache
from wsgiref.handlers import format_date_time
from wsgiref.types import WSGIApplication, WSGIEnvironment

_date = lru_cache(maxsize=1)(format_date_time)


def whole_answer(app: WSGIApplication, environ: WSGIEnvironment) -> bytes:
    """For a connection that stays open. Werkzeug has refused any header with a line break."""
    lines: list[str] = []
    body: list[bytes] = []

    def start(status: str, headers: list[tuple[str, str]], *_: object) -> Callable[[bytes], None]:
        lines[:] = f"HTTP/1.1 {status}", f"Date: {_date(int(time.time()))}"
        lines.extend([f"{name}: {value}" for name, value in headers if name != "Content-Length"])
        return body.append

    parts = app(environ, start)
    try:
        body.extend(parts)
    finally:
        if hasattr(parts, "close"):
            parts.close()
    if not lines[0].startswith("HTTP/1.1 204"):
        lines.append(f"Content-Length: {sum(map(len, body))}")
    return b"".join(["\r\n".join(lines).encode("latin-1"), b"\r\n\r\n", *body])
