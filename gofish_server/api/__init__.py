"""What routes share. A route parses a request, calls a service and returns its answer."""

from collections.abc import Callable, Iterable

from apiflask import APIFlask
from flask import Blueprint
from werkzeug.middleware.proxy_fix import ProxyFix

from .. import __version__
from ..core.actor import Actor
from ..core.context import Context
from . import docs, problems
from .envelope import enveloped
from .lean import Api
from .openapi import DESCRIPTION, complete
from .routing import IdConverter, SeqConverter


def create_api(
    ctx: Context, blueprints: Iterable[Blueprint], identify: Callable[[], Actor]
) -> APIFlask:
    """`identify` says who sent the current request."""
    app = Api(__name__, "Go Fish", __version__, docs_path=None, static_folder=None)  # type: ignore[arg-type]
    app.description = DESCRIPTION
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        AUTO_404_RESPONSE=False,
        AUTO_AUTH_ERROR_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )
    app.url_map.converters.update(id=IdConverter, seq=SeqConverter)
    app.url_map.merge_slashes = False
    app.extensions.update(gofish=ctx, identify=identify)
    app.spec_processor(complete)
    problems.install(app)
    for blueprint in (*blueprints, docs.pages):
        app.register_blueprint(blueprint)
    app.require_no_hooks()
    wsgi = enveloped(app.wsgi_app)
    if hops := ctx.settings.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=hops, x_proto=1)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app
