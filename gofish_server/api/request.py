"""Reading a request's body and address."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from ipaddress import IPv6Address
from wsgiref.types import WSGIEnvironment

from flask import request
from msgspec import Struct
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.http import unquote_header_value
from werkzeug.wsgi import get_content_length

from ..core.actor import Actor
from ..core.context import Context
from ..match.events import Json
from ..support import strict_json
from ..support.pacing import turn_taker
from ..support.problems import Invalid, Malformed, Problem
from . import readers

MAX_BODY_BYTES = 64 * 1024

_KEY = {"type": "string", "maxLength": 255}
# For the `openapi` of a route that reads `idempotency_key`.
IDEMPOTENT = {"parameters": [{"in": "header", "name": "Idempotency-Key", "schema": _KEY}]}


class Call(Struct):
    """What every request needs many times, which would add up through Flask's proxies."""

    environ: WSGIEnvironment
    ctx: Context
    identify: Callable[[], Actor]
    caller: Actor = Actor()


call: ContextVar[Call] = ContextVar("call")


def whole_body(most: int = MAX_BODY_BYTES) -> bytes:
    environ = call.get().environ
    length = get_content_length(environ)
    if length is None and not environ.get("wsgi.input_terminated"):
        return b""
    if (length or 0) > most:
        raise _too_large(most)
    try:
        body: bytes = environ["wsgi.input"].read(most + 1 if length is None else length)
    except OSError:
        raise ClientDisconnected from None
    if len(body) > most:
        raise _too_large(most)
    if len(body) < (length or 0):
        raise ClientDisconnected
    return body


def _too_large(most: int) -> RequestEntityTooLarge:
    size = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 1024} KB"
    return RequestEntityTooLarge(f"The body is over {size}. Send less.")


def json_body() -> Json:
    """Any content type is read as JSON, so that a bare `curl -d` works."""
    try:
        text = whole_body().decode()
        value = strict_json.parse(text) if text.strip() else {}
    except UnicodeDecodeError:
        raise Malformed("bad_json", "The body can't be read: it is not UTF-8.") from None
    except strict_json.BadJson as error:
        raise Malformed("bad_json", f"The body can't be read: {error}.") from None
    if not isinstance(value, dict):
        raise Invalid("invalid_field", "The body must be a JSON object.")
    return value


def idempotency_key() -> str | None:
    # The header's draft standard quotes the key, and most clients don't.
    key = unquote_header_value(request.headers.get("Idempotency-Key", ""))
    if len(key) > 255:
        raise Invalid("invalid_field", "`Idempotency-Key` should have at most 255 characters.")
    return key or None


def context() -> Context:
    return call.get().ctx


def address() -> str:
    """Who to count a request against."""
    return _network_of(call.get().environ.get("REMOTE_ADDR") or "")


def visitor() -> str:
    """As `address`, but it tells apart those behind a tunnel on this machine, by that tunnel's word.

    Some proxies pass on whatever a caller claims, so back a limit on this with a wider one.
    """
    if context().settings.trusted_proxies or request.remote_addr not in ("127.0.0.1", "::1"):
        return address()
    claimed = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return _network_of(claimed) or address()


def _network_of(found: str) -> str:
    """An IPv6 client usually has a whole /64."""
    if ":" in found:
        with suppress(ValueError):
            parsed = IPv6Address(found)
            return str(parsed.ipv4_mapped or parsed.exploded[:19])
    return found[:64]


def identified() -> Actor:
    return call.get().identify()


def count_caller(strict: bool) -> Actor:
    """Find who sent this request, and count it: a player's as theirs, and any other by its address.

    A token that can't be used is refused if `strict`, and otherwise passed over.
    """
    ctx, refusal = context(), None
    try:
        actor = identified()
    except Problem as error:
        actor, refusal = Actor(address=address()), error
    readers.prefer(actor.language)
    ctx.limits.spend("requests_per_minute", actor.counted_as)
    if refusal and strict:
        raise refusal
    call.get().caller = actor
    turn_taker.set((ctx.queue, actor.counted_as))
    return actor


def caller() -> Actor:
    """Whom the request was counted as."""
    return call.get().caller
