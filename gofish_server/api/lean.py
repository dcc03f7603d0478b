"""Flask, without two pieces of work that every request would pay for and none needs."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from apiflask import APIFlask
from flask import Request, Response
from werkzeug.routing import MapAdapter


class Api(APIFlask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host's name or redirects, so the name isn't parsed."""
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "", "", request.scheme, request.path, request.method)


class WholeResponse(Response):
    """A body of bytes that is all there, so its length is known and it has nothing to close."""

    def get_wsgi_response(
        self, environ: WSGIEnvironment
    ) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        if environ["REQUEST_METHOD"] == "HEAD" or self.status_code > 201 or self._on_close:
            return super().get_wsgi_response(environ)
        return self.response, self.status, list(self.headers)  # type: ignore[return-value]
