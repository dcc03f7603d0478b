"""What a page would ask the API first, answered inside the page to save it the round trips."""

import json
from dataclasses import dataclass, field

from flask import Response, current_app, request


@dataclass(slots=True)
class FirstAnswers:
    # JSON, by its path under /api/v1.
    given: dict[str, bytes] = field(default_factory=dict)
    # Paths that the page should ask for at once, while its scripts load.
    to_ask: list[str] = field(default_factory=list)
    cookies: list[str] = field(default_factory=list)


def first_answers(game_id: str | None) -> FirstAnswers:
    """Only a signed-in player's. With no cookie we know nothing: a link from another site sends none."""
    table = [f"/games/{game_id}", f"/games/{game_id}/replay?after=0"] if game_id else []
    wanted, first = ["/server", "/session", *table], FirstAnswers()
    # Looking at a game is evidence in a dispute, and a browser that fetches ahead has not looked.
    is_visit = request.method == "GET" and "Sec-Purpose" not in request.headers
    for path in wanted if is_visit else ():
        answer = _get(path)
        if answer.status_code != 200 or (path == "/session" and not _field(answer, "player")):
            break
        first.given[path] = answer.get_data()
        first.cookies += answer.headers.getlist("Set-Cookie")
        if path in table[:1] and _field(answer, "league"):
            wanted.append("/me/leagues")
    first.to_ask = [path for path in wanted if path not in first.given]
    return first


def _field(answer: Response, name: str) -> object:
    return json.loads(answer.get_data())[name]


def _get(path: str) -> Response:
    """As the browser would, through every check and limit of the API."""
    route, _, query = path.partition("?")
    environ = request.environ | {
        "PATH_INFO": f"/api/v1{route}",
        "QUERY_STRING": query,
        "HTTP_ACCEPT_ENCODING": "identity",
    }
    with current_app.request_context(environ):
        return current_app.full_dispatch_request()
