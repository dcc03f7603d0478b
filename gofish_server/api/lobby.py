"""Routes for making and filling a game."""

from apiflask import APIBlueprint
from flask import Response, request
from werkzeug.http import unquote_header_value

from ..log.events import Json
from ..service import creating, listing, lobby
from ..service.autoplay import bot_entry
from ..service.loading import Loaded
from ..service.problems import Invalid
from ..service.viewing import show
from ..store.players import Caller
from . import answers, inputs
from .request import context
from .routing import json_response, route

routes = APIBlueprint("lobby", __name__)

_KEY = {"type": "string", "maxLength": 255}
_IDEMPOTENT = {"parameters": [{"in": "header", "name": "Idempotency-Key", "schema": _KEY}]}


def _entries(bots: list[inputs.BotChoice]) -> list[Json]:
    return [bot_entry(**bot.model_dump(exclude_none=True)) for bot in bots]


def shown(game: Loaded, caller: Caller) -> Json:
    return show(context(), game, caller.id)


@route(
    routes,
    "POST /games",
    rate="games_per_hour",
    body=inputs.NewGame,
    answer=answers.View,
    status=201,
    problems=[409],
    openapi=_IDEMPOTENT,
)
def create_game(caller: Caller, body: inputs.NewGame) -> Response:
    """Create a game

    Nothing is dealt yet. Repeating it with the same `Idempotency-Key` gives the same game.
    """
    # The header's draft standard quotes the key, and most clients don't.
    key = unquote_header_value(request.headers.get("Idempotency-Key", "")) or None
    if key and len(key) > 255:
        raise Invalid("invalid_field", "`Idempotency-Key` should have at most 255 characters.")
    plan = creating.Plan(
        seats=body.seats,
        rules=body.rules,
        bots=tuple(_entries(body.bots)),
        visibility=body.visibility,
        turn_seconds=body.turn_seconds,
        on_timeout=body.on_timeout,
        seed=body.seed,
        deck=None if body.deck is None else tuple(body.deck),
    )
    game = creating.create(context(), caller.id, plan, key)
    response = json_response(shown(game, caller), 201)
    response.headers["Location"] = f"/api/v1/games/{game.row.id}"
    return response


@route(routes, "GET /games", auth=None, query=inputs.PublicQuery, answer=answers.PublicGames)
def list_public_games(query: inputs.PublicQuery) -> Json:
    """Public games, newest first"""
    return listing.public(context(), query.status, query.joinable, query.cursor)


@route(
    routes,
    "POST /games/<id:game_id>/join",
    body=inputs.Join,
    answer=answers.View,
    problems=[403, 409],
)
def join_game(game_id: str, caller: Caller, body: inputs.Join) -> Json:
    """Take a seat

    Taking the last seat starts the game.
    """
    return shown(lobby.join(context(), game_id, caller.id, body.invite, body.entropy), caller)


@route(
    routes,
    "POST /games/<id:game_id>/cut",
    body=inputs.Cut,
    answer=answers.View,
    problems=[403, 409],
)
def cut_deck(game_id: str, caller: Caller, body: inputs.Cut) -> Json:
    """Add entropy to the deal, once"""
    return shown(lobby.cut(context(), game_id, caller.id, body.entropy), caller)


@route(
    routes,
    "POST /games/<id:game_id>/start",
    body=inputs.Start,
    answer=answers.View,
    problems=[403, 409],
)
def start_game(game_id: str, caller: Caller, body: inputs.Start) -> Json:
    """Deal to those who are seated (host)"""
    return shown(lobby.start(context(), game_id, caller.id, body.entropy), caller)


@route(
    routes,
    "POST /games/<id:game_id>/leave",
    body=inputs.Nothing,
    answer=answers.View,
    problems=[403, 409],
)
def leave_lobby(game_id: str, caller: Caller, body: inputs.Nothing) -> Json:
    """Leave a lobby, or decline a rematch

    When the host leaves, the game is cancelled.
    """
    return shown(lobby.leave(context(), game_id, caller.id), caller)


@route(
    routes,
    "POST /games/<id:game_id>/cancel",
    body=inputs.Nothing,
    answer=answers.View,
    problems=[403, 409],
)
def cancel_lobby(game_id: str, caller: Caller, body: inputs.Nothing) -> Json:
    """Cancel a lobby (host)"""
    return shown(lobby.cancel(context(), game_id, caller.id), caller)


@route(
    routes,
    "PUT /games/<id:game_id>/bots",
    body=inputs.Bots,
    answer=answers.View,
    problems=[403, 409],
)
def set_bots(game_id: str, caller: Caller, body: inputs.Bots) -> Json:
    """Set the lobby's whole list of bots (host)"""
    return shown(lobby.set_bots(context(), game_id, caller.id, _entries(body.bots)), caller)
