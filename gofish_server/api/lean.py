"""Flask, without the work that every request would pay for and none needs."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import WSGIEnvironment

from apiflask import APIFlask
from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter


class _NoSessions(SessionInterface):
    _none = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none


class Api(APIFlask):
    """It has no request hooks or signals. `envelope.py` and `routing.py` do what they would."""

    session_interface = _NoSessions()

    def require_no_hooks(self) -> None:
        kinds = self.before_request_funcs, self.after_request_funcs, self.teardown_request_funcs
        if (
            any(hooks for kind in kinds for hooks in kind.values())
            or self.teardown_appcontext_funcs
        ):
            raise TypeError("A blueprint has a request hook, which would never be called.")

    def full_dispatch_request(self) -> Response:
        try:
            answer: Any = self.dispatch_request()
        except Exception as error:
            answer = self.handle_user_exception(error)
        return answer if isinstance(answer, Response) else self.make_response(answer)

    def do_teardown_request(self, *_: Any) -> None:
        pass

    def do_teardown_appcontext(self, *_: Any) -> None:
        pass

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
