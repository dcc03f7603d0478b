"""Routes for looking at a game and playing it."""

from apiflask import APIBlueprint
from flask import Response

from ..log.events import Json
from ..service import play
from ..service.loading import load_for
from ..service.viewing import show
from ..store.players import Caller
from . import answers, inputs
from .request import context, visitor
from .routing import also_200, json_response, route

routes = APIBlueprint("play", __name__)

EVENTS_PER_PAGE = 500


@route(
    routes,
    "GET /games/<id:game_id>",
    auth="optional",
    query=inputs.ViewQuery,
    answer=answers.View,
    problems=[403, 409],
)
def get_game(game_id: str, caller: Caller | None, query: inputs.ViewQuery) -> Json:
    """The game as I may see it

    `at` shows it after an earlier event. `as` shows another seat, or all, once it has finished.
    """
    ctx, who = context(), visitor(caller, query.invite)
    return show(ctx, load_for(ctx, game_id, who), who.player, query.at, query.as_)


@route(
    routes,
    "POST /games/<id:game_id>/asks",
    body=inputs.NewAsk,
    answer=answers.Asked,
    status=201,
    problems=[403, 409],
    openapi=also_200(answers.Asked, "A retry: this ask was stored before"),
)
def ask(game_id: str, caller: Caller, body: inputs.NewAsk) -> Response:
    """Ask a seat for a rank

    The answer comes once the ask is durably stored. Sending it again is safe.
    """
    ctx = context()
    asked = play.ask(ctx, game_id, caller.id, body.target, body.rank, body.seq)
    answer = {
        "event": asked.event.to_json(),
        "receipt": ctx.signer.receipt(game_id, asked.event),
        "game": show(ctx, asked.game, caller.id),
    }
    return json_response(answer, 200 if asked.is_retry else 201)


@route(
    routes,
    "GET /games/<id:game_id>/events",
    auth="optional",
    query=inputs.EventsQuery,
    answer=answers.Events,
    problems=[409],
)
def list_events(game_id: str, caller: Caller | None, query: inputs.EventsQuery) -> Json:
    """The log, up to 500 events at a time"""
    game = load_for(context(), game_id, visitor(caller, query.invite))
    events = game.match.events[query.after : query.after + EVENTS_PER_PAGE]
    return {"events": [event.to_json() for event in events]}
