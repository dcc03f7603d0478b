"""Reading a request's body and credentials."""

from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any

from flask import Request, current_app, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from ..log import strict_json
from ..service import accounts
from ..service.context import Context
from ..service.keys import server_id
from ..service.loading import Visitor
from ..service.problems import Forbidden, Invalid, Malformed, Unauthorized
from ..store.players import Caller

MAX_BODY_BYTES = 64 * 1024
# What 1.0.0 called its cookie. Browsers share cookies between ports, so it may be another server's.
SHARED_COOKIE = "gofish_session"


def whole_body(most: int = MAX_BODY_BYTES) -> bytes:
    size = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 1024} KB"
    too_large = f"The body is over {size}. Send less."
    environ, length = request.environ, request.content_length
    if length is None and not environ.get("wsgi.input_terminated"):
        return b""
    if (length or 0) > most:
        raise RequestEntityTooLarge(too_large)
    try:
        body: bytes = environ["wsgi.input"].read(most + 1 if length is None else length)
    except OSError:
        raise ClientDisconnected from None
    if len(body) > most:
        raise RequestEntityTooLarge(too_large)
    if len(body) < (length or 0):
        raise ClientDisconnected
    return body


class StrictRequest(Request):
    def get_json(self, *_: Any, **__: Any) -> Any:
        """Any content type is read as JSON, so that a bare `curl -d` works."""
        try:
            text = whole_body().decode().removeprefix("\ufeff")
            value = strict_json.parse(text) if text.strip() else {}
        except UnicodeDecodeError:
            raise Malformed("bad_json", "The body can't be read: it is not UTF-8.") from None
        except strict_json.BadJson as error:
            raise Malformed("bad_json", f"The body can't be read: {error}.") from None
        if not isinstance(value, dict):
            raise Invalid("invalid_field", "The body must be a JSON object.")
        return value


def context() -> Context:
    ctx: Context = current_app.extensions["gofish"]
    return ctx


def presented_token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return _cookie_token()
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("bad_token", "Send the token as `Authorization: Bearer <token>`.")
    return str(token.strip())


def cookie_name() -> str:
    return f"{SHARED_COOKIE}_{server_id(context().db)}"


def shared_cookie_token() -> str | None:
    """The token in the shared cookie, if it is one of this server's."""
    if token := request.cookies.get(SHARED_COOKIE):
        with suppress(Unauthorized):
            accounts.authenticate(context(), token)
            return token
    return None


def _cookie_token() -> str | None:
    """SameSite is not enough: a sibling subdomain, or another port, counts as the same site."""
    token = request.cookies and (request.cookies.get(cookie_name()) or shared_cookie_token())
    if token and request.method not in ("GET", "HEAD"):
        origin, site = request.headers.get("Origin", ""), request.headers.get("Sec-Fetch-Site")
        # Browsers send Sec-Fetch-Site only over HTTPS and to localhost.
        ours = origin == context().settings.link_base or origin.partition("://")[2] == request.host
        if not (site == "same-origin" if site else ours):
            raise Forbidden("cross_site", "The cookie works only from this server's own pages.")
    return token or None


def optional_caller() -> Caller | None:
    token = presented_token()
    if token is None:
        return None
    caller = accounts.authenticate(context(), token)
    request.environ["gofish.player"] = caller.id
    return caller


def required_caller() -> Caller:
    caller = optional_caller()
    if caller is None:
        raise Unauthorized(
            "token_required",
            "Send `Authorization: Bearer <token>`. POST /api/v1/players gives you a token.",
        )
    return caller


def visitor(caller: Caller | None, invite: str | None) -> Visitor:
    """The pages send an invite as a header, which stays out of a proxy's logs."""
    return Visitor(
        caller.id if caller else None, invite or request.environ.get("HTTP_GOFISH_INVITE")
    )


def seen_hash() -> str | None:
    """The hash of the event that the query's `after` names, as the client has it."""
    return request.headers.get("Gofish-Hash")


def address() -> str:
    """Who to count a request against. An IPv6 client usually has a whole /64."""
    found = request.remote_addr or ""
    if ":" in found:
        with suppress(ValueError):
            parsed = IPv6Address(found)
            return str(parsed.ipv4_mapped or parsed.exploded[:19])
    return found[:64]


def player_or_address(caller: Caller | None) -> str:
    return caller.id if caller else address()
