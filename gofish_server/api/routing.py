"""One decorator that gives a route its checks and its entry in the OpenAPI document."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from types import NoneType, UnionType
from typing import Any, Generic, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from flask import Blueprint, Response, request
from pydantic import BaseModel
from werkzeug.routing import BaseConverter

from ..core.actor import Actor, token_required
from ..match.events import Json
from ..support.pacing import paced
from ..support.problems import Forbidden
from .compression import compressed
from .fields import validated
from .request import address, caller, context, count_caller, json_body

Shape = TypeVar("Shape", bound=Mapping[str, object], covariant=True)

_to_json = msgspec.json.Encoder().encode
_AS_JSON: Json = {"content_type": "application/json", "direct_passthrough": True}


class Answer(msgspec.Struct, Generic[Shape], frozen=True):
    """A body with more to say than the route's usual status. Bytes are its JSON, encoded elsewhere."""

    body: Shape | bytes
    status: int | None = None
    headers: Mapping[str, str] | None = None
    compress: bool = False


Result = Mapping[str, object] | Answer[Mapping[str, object]] | Response | None
Handler = TypeVar("Handler", bound=Callable[..., Result])


@dataclass(frozen=True)
class Operation:
    """What the OpenAPI document says of a route."""

    handler: Callable[..., Result]
    method: str
    path: str
    auth: str | None
    body: type[BaseModel] | None
    query: type[BaseModel] | None
    status: int
    also: Mapping[int, str]
    problems: set[int]
    openapi: Json

    @property
    def answer(self) -> Any:
        """The type of its JSON, from the handler's annotation. None if it sends no JSON."""
        returned = get_type_hints(self.handler)["return"]
        for kind in (
            get_args(returned) if get_origin(returned) in (Union, UnionType) else [returned]
        ):
            if kind not in (NoneType, Response):
                return get_args(kind)[0] if get_origin(kind) is Answer else kind
        return None


class Routes(Blueprint):
    """`tag` is the routes' heading in the OpenAPI document."""

    def __init__(self, name: str, tag: str, url_prefix: str) -> None:
        super().__init__(name, __name__, url_prefix=url_prefix)
        self.tag = tag
        self.operations: dict[str, Operation] = {}


class IdConverter(BaseConverter):
    regex = "[a-z0-9]{1,40}"


class SeqConverter(BaseConverter):
    regex = "[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)


def encoded_list(name: str, items: Iterable[object]) -> bytes:
    """`{name: items}`, for a list that may be long enough to hold up other requests."""
    return b'{"%s":[%s]}' % (name.encode(), b",".join(map(_to_json, paced(items))))


def api_routes(name: str, tag: str, prefix: str = "/api/v1") -> Routes:
    return Routes(name, tag, prefix)


def route(
    blueprint: Routes,
    method_and_path: str,
    *,
    auth: Literal["required", "optional"] | None = "required",
    body: type[BaseModel] | None = None,
    query: type[BaseModel] | None = None,
    status: int = 200,
    also: Mapping[int, str] | None = None,
    problems: Sequence[int] = (),
    rate: str | None = None,
    counted: bool = True,
    for_play: bool = False,
    openapi: Json | None = None,
) -> Callable[[Handler], Handler]:
    """The handler gets the path's parts, the `actor` unless `auth` is None, and any `body` and `query`.

    Its return annotation is the documented answer: a TypedDict, an `Answer` of one, None for 204,
    or a `Response` for a file or a stream, which `openapi` then describes.
    `also` gives any other status that comes with the same answer, and when.
    `rate` is a limit that applies besides that on requests, from which `counted=False` exempts
    a route that has no `auth`.
    A `play` token is refused, unless the route is about a game, is open to all, or is `for_play`.
    `openapi` is merged into the route's entry, for what a type can't say.
    """
    method, path = method_and_path.split()
    statuses = {*problems, 401, 429, 503} if auth else {*problems, 429, 503}
    for_play = for_play or auth != "required" or path.startswith("/games")
    statuses |= {403} if auth and (method != "GET" or not for_play) else set()
    statuses |= {404} if "<" in path else set()
    statuses |= {400, 408, 413, 422} if body else set()
    statuses |= {422} if query else set()

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        def respond(**arguments: Any) -> Response:
            if auth or counted:
                actor = count_caller(strict=auth is not None)
                if auth:
                    _keep_guest_in(actor, path, arguments.get("game_id"))
                    arguments["actor"] = _actor(actor, auth, for_play)
            if rate:
                # Or each new account would bring its own allowance of new accounts.
                who = address() if rate == "signups_per_hour" else caller().counted_as
                context().limits.spend(rate, who)
            if query:
                arguments["query"] = validated(query, request.args.to_dict())
            if body:
                arguments["body"] = validated(body, json_body())
            return _response(handler(**arguments), status)

        blueprint.add_url_rule(path, view_func=respond, methods=[method])
        blueprint.operations[handler.__name__] = Operation(
            handler,
            method,
            path,
            auth,
            body,
            query,
            status,
            also or {},
            statuses,
            openapi or {},
        )
        return handler

    return decorate


def _response(result: Result, status: int) -> Response:
    if result is None:
        return Response(status=204)
    if isinstance(result, Response):
        return result
    answer = result if isinstance(result, Answer) else Answer(result)
    body = answer.body if isinstance(answer.body, bytes) else _to_json(answer.body)
    response = Response(body, answer.status or status, answer.headers, **_AS_JSON)
    return compressed(response) if answer.compress else response


def _keep_guest_in(actor: Actor, path: str, game_id: str | None) -> None:
    """Or a guest's token would be a way past a closed sign-up."""
    is_own = game_id == actor.only_game and not path.endswith("/rematch")
    if actor.only_game and not is_own and path != "/me":
        raise Forbidden("token_scope", "This token is a guest's, and opens only their one game.")


def _actor(actor: Actor, auth: str, for_play: bool) -> Actor:
    if auth == "required":
        if actor.player is None:
            raise token_required()
        if actor.scope == "play" and not for_play:
            raise Forbidden("token_scope", "This token can only play. Use one of your devices.")
        return actor
    # The pages send an invite as a header, which stays out of a proxy's logs.
    return actor._replace(invite=request.args.get("invite") or request.headers.get("Gofish-Invite"))
