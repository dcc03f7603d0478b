"""What routes share. A route parses a request, calls a service and returns its answer."""

from collections.abc import Callable, Sequence
from functools import cache

import msgspec
from flask import Blueprint, Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from ..core.actor import Actor
from ..core.context import Context
from . import docs, envelope, openapi, problems
from .routing import IdConverter, Routes, SeqConverter
from .site import mounted


def create_api(
    ctx: Context, blueprints: Sequence[Blueprint], identify: Callable[[], Actor]
) -> Flask:
    """`identify` says who sent the current request."""
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(id=IdConverter, seq=SeqConverter)
    app.url_map.merge_slashes = False
    app.extensions["gofish"] = ctx
    problems.install(app)
    for blueprint in (*blueprints, docs.pages):
        app.register_blueprint(blueprint)

    base = ctx.settings.base_path

    @cache
    def document() -> bytes:
        described = [each for each in blueprints if isinstance(each, Routes)]
        return msgspec.json.encode(
            openapi.document(described) | {"servers": [{"url": base or "/"}]}
        )

    @app.get("/openapi.json")
    def get_document() -> Response:
        return Response(document(), mimetype="application/json")

    app.wsgi_app = envelope.enveloped(app, identify)  # type: ignore[method-assign, assignment]
    if hops := ctx.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    if base:
        app.wsgi_app = mounted(app.wsgi_app, base)  # type: ignore[method-assign, assignment]
    return app
