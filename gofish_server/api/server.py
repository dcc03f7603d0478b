"""Routes about the server itself."""

from apiflask import APIBlueprint
from flask import Response

from .. import __version__
from ..engine import PRESETS
from ..log.events import Json
from ..metrics import exposition
from ..service.clocks import MOST_GIFTS_A_GAME
from ..service.keys import public_keys
from ..service.uploads import MAX_UPLOAD_BYTES, MAX_UPLOAD_EVENTS
from ..settings import MAX_TURN_SECONDS
from ..store.database import Unavailable
from ..text import MAX_NAME, MAX_REASON
from . import answers
from .request import MAX_BODY_BYTES, context
from .routing import route

routes = APIBlueprint("server", __name__)
health = APIBlueprint("health", __name__)


@route(routes, "GET /server", auth=None, answer=answers.Server)
def get_server() -> Json:
    """The version, the public keys (current first) and the limits"""
    ctx = context()
    return {
        "version": __version__,
        "keys": public_keys(ctx),
        "limits": {
            "body_bytes": MAX_BODY_BYTES,
            "name_length": MAX_NAME,
            "reason_length": MAX_REASON,
            "min_turn_seconds": ctx.settings.min_turn_seconds,
            "max_turn_seconds": MAX_TURN_SECONDS,
            "idle_days": ctx.settings.idle_days,
            "gifts_per_game": MOST_GIFTS_A_GAME,
            "record_bytes": MAX_UPLOAD_BYTES,
            "record_events": MAX_UPLOAD_EVENTS,
            "lobby_days": ctx.settings.lobby_days,
            **ctx.limits.stated(),
        },
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
    }


@route(health, "GET /healthz", counted=False, auth=None, answer=answers.Health)
def check_live() -> Json:
    """Liveness: the process can serve"""
    return {"status": "ok"}


@route(health, "GET /readyz", counted=False, auth=None, answer=answers.Health)
def check_ready() -> Json:
    """Readiness: the database would take an ask"""
    ctx = context()
    if ctx.watcher.closed:
        raise Unavailable("the server is stopping")
    ctx.pulse.beat()
    return {"status": "ok"}


@health.get("/metrics")
@health.doc(hide=True)
def get_metrics() -> Response:
    return Response(exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")
