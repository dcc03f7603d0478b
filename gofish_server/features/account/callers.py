"""Who sent a request, from its header or its cookie."""

from contextlib import suppress

from flask import request

from ...accounts.service import authenticate
from ...api.request import address, call, context
from ...core.actor import Actor
from ...core.context import Context
from ...core.keys import known_keys
from ...support.problems import Forbidden, Unauthorized

# What 1.0.0 called its cookie. Browsers share cookies between ports, so it may be another server's.
SHARED_COOKIE = "gofish_session"


def identify() -> Actor:
    """Tabs share a cookie, so a page says whom it is showing, and must not act as anyone else."""
    actor, named = token_holder(), call.get().environ.get("HTTP_GOFISH_PLAYER")
    if named is not None and named != (actor.player or "none"):
        raise Unauthorized("wrong_player", "Gofish-Player is not who is signed in.")
    return actor


def token_holder() -> Actor:
    token = presented_token()
    return Actor(address=address()) if token is None else authenticate(context(), token, address())


def presented_token() -> str | None:
    header = call.get().environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return _cookie_token()
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("bad_token", "Send the token as `Authorization: Bearer <token>`.")
    return str(token.strip())


def cookie_name() -> str:
    return context().once(_own_cookie_name)


def _own_cookie_name(ctx: Context) -> str:
    """From the server's first key, which no other has and which never changes."""
    return f"{SHARED_COOKIE}_{known_keys(ctx.db)[-1][:12]}"


def shared_cookie_token() -> str | None:
    """The token in the shared cookie, if it is one of this server's."""
    if token := request.cookies.get(SHARED_COOKIE):
        with suppress(Unauthorized):
            authenticate(context(), token)
            return token
    return None


def cookie_holder() -> Actor | None:
    """Whom this browser is signed in as, whatever token the request's header has."""
    if token := request.cookies.get(cookie_name()) or shared_cookie_token():
        with suppress(Unauthorized):
            return authenticate(context(), token, address())
    return None


def _cookie_token() -> str | None:
    """SameSite is not enough: a sibling subdomain, or another port, counts as the same site."""
    token = request.cookies and (request.cookies.get(cookie_name()) or shared_cookie_token())
    if token and request.method not in ("GET", "HEAD"):
        origin, site = request.headers.get("Origin", ""), request.headers.get("Sec-Fetch-Site")
        # Browsers send Sec-Fetch-Site only over HTTPS and to localhost.
        settings = context().settings
        ours = (
            origin + settings.base_path == settings.link_base
            or origin.partition("://")[2] == request.host
            # A proxy may have changed Host. No other site can send this: no preflight is granted.
            or "Gofish-Player" in request.headers
        )
        if not (site == "same-origin" if site else ours):
            raise Forbidden("cross_site", "The cookie works only from this server's own pages.")
    return token or None
