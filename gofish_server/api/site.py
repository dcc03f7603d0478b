"""Where players find this server: behind a proxy or a tunnel, and perhaps under a path."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.utils import redirect

from ..support.network import is_this_computer
from .request import context

_ORIGIN = re.compile(r"https?://([\w.-]{1,253}|\[[0-9a-f:]{2,39}\])(:\d{1,5})?", re.ASCII)
_FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def site() -> str:
    """The start of a link for this caller to hand on. Never mail it: a caller can claim any address."""
    settings = context().settings
    if settings.public_url:
        return settings.public_url
    host = request.headers.get("X-Forwarded-Host") or request.host
    claims = request.headers.get("Origin", ""), f"{'https' if is_https() else 'http'}://{host}"
    used = next(filter(_is_origin, claims), settings.address)
    return (is_this_computer(used) and settings.lan_url) or used


def _is_origin(claim: str) -> bool:
    try:
        return bool(_ORIGIN.fullmatch(claim) and urlsplit(claim).hostname)
    except ValueError:  # Brackets with no IPv6 address in them.
        return False


def is_https() -> bool:
    """Any proxy is believed in this, since a caller who lies spoils only their own cookie and links."""
    claims = request.headers.get("X-Forwarded-Proto", ""), request.headers.get("Origin", "")
    return request.is_secure or any(each.startswith("https") for each in claims)


def is_forwarded() -> bool:
    # nginx adds no header unless it is told to, but then speaks HTTP/1.0.
    is_old = request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"
    return is_old or bool(request.script_root) or any(n in request.headers for n in _FORWARDING)


def mounted(app: WSGIApplication, base: str) -> WSGIApplication:
    """Serves under `base` as well as at the root, where health checks and metrics are."""

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if path == base:  # It is outside the scope of the service worker and the installed app.
            return redirect(f"{base}/")(environ, start_response)
        if path.startswith(f"{base}/"):
            environ.update(SCRIPT_NAME=base, PATH_INFO=path.removeprefix(base))
        return app(environ, start_response)

    return respond
