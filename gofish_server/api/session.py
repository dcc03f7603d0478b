"""Routes that keep a browser's token in a cookie, where scripts can't read it."""

from functools import partial

from apiflask import APIBlueprint
from flask import Response, request

from ..service import accounts
from ..service.problems import Unauthorized
from ..store.players import Caller
from . import answers, inputs
from .request import (
    SHARED_COOKIE,
    context,
    cookie_name,
    optional_caller,
    presented_token,
    shared_cookie_token,
)
from .routing import json_response, route

routes = APIBlueprint("session", __name__)

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The most that browsers allow. Each visit renews it.


def _session(caller: Caller | None) -> Response:
    response = json_response({"player": caller and {"id": caller.id, "name": caller.name}})
    secure = request.is_secure or context().settings.link_base.startswith("https:")
    token, seconds = (presented_token() or "", _COOKIE_SECONDS) if caller else ("", 0)
    keep = partial(response.set_cookie, secure=secure, httponly=True, samesite="Strict")
    if caller or cookie_name() in request.cookies:
        keep(cookie_name(), token, seconds)
    if caller and shared_cookie_token():
        keep(SHARED_COOKIE, "", 0)
    return response


@route(routes, "POST /session", body=inputs.Nothing, answer=answers.Session)
def start_session(caller: Caller, body: inputs.Nothing) -> Response:
    """Put my token in a cookie

    Requests that change something with the cookie must come from this server's own pages.
    """
    return _session(caller)


@route(routes, "GET /session", auth=None, answer=answers.Session)
def get_session() -> Response:
    """Who the cookie belongs to, if anyone"""
    try:
        return _session(optional_caller() if "Authorization" not in request.headers else None)
    except Unauthorized:
        return _session(None)


@route(routes, "DELETE /session", answer=answers.Session)
def end_session(caller: Caller) -> Response:
    """Sign this device out"""
    accounts.revoke(context(), caller, caller.token_id)
    return _session(None)
