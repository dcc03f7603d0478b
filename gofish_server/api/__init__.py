"""The HTTP API: routes parse a request, call a service and return its answer."""

from apiflask import APIFlask
from werkzeug.middleware.proxy_fix import ProxyFix

from .. import __version__
from ..service.context import Context
from . import accounts, docs, games, live, lobby, problems, proof, records, server, session
from .envelope import enveloped
from .openapi import DESCRIPTION, complete
from .request import StrictRequest
from .routing import IdConverter, SeqConverter


def create_api(ctx: Context) -> APIFlask:
    app = APIFlask(__name__, "Go Fish", __version__, docs_path=None, static_folder=None)  # type: ignore[arg-type]
    app.description = DESCRIPTION
    app.request_class = StrictRequest
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        AUTO_404_RESPONSE=False,
        AUTO_AUTH_ERROR_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )
    app.url_map.converters.update(id=IdConverter, seq=SeqConverter)
    app.url_map.merge_slashes = False
    app.extensions["gofish"] = ctx
    app.spec_processor(complete)
    problems.install(app)
    for module in (accounts, lobby, games, live, proof, records, session, server):
        app.register_blueprint(module.routes, url_prefix="/api/v1")
    app.register_blueprint(server.health)
    app.register_blueprint(docs.pages)
    wsgi = enveloped(app.wsgi_app)
    if hops := ctx.settings.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=hops, x_proto=1)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app
