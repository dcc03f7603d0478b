"""Routes for looking at a game and playing it."""

from apiflask import APIBlueprint
from flask import Response

from ..log.events import Json
from ..service import clocks, leaving, play, rematch
from ..service.loading import load_for
from ..service.viewing import show
from ..store.players import Caller
from . import answers, inputs
from .lobby import shown
from .request import context, visitor
from .routing import also_200, json_response, route

routes = APIBlueprint("play", __name__)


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
    "POST /games/<id:game_id>/resign",
    body=inputs.Nothing,
    answer=answers.View,
    problems=[403, 409],
)
def resign(game_id: str, caller: Caller, body: inputs.Nothing) -> Json:
    """Resign"""
    return shown(leaving.resign(context(), game_id, caller.id), caller)


@route(
    routes,
    "POST /games/<id:game_id>/extend",
    body=inputs.MoreTime,
    answer=answers.View,
    problems=[403, 409],
)
def give_time(game_id: str, caller: Caller, body: inputs.MoreTime) -> Json:
    """Give the player whose turn it is more time"""
    return shown(clocks.give_time(context(), game_id, caller.id, body.seq, body.seconds), caller)


@route(
    routes,
    "POST /games/<id:game_id>/claim",
    body=inputs.Claim,
    answer=answers.View,
    problems=[403, 409],
)
def claim_idle_seat(game_id: str, caller: Caller, body: inputs.Claim) -> Json:
    """Have a seat forfeited that has long been absent from an untimed game"""
    return shown(leaving.claim(context(), game_id, caller.id, body.seat), caller)


@route(
    routes,
    "POST /games/<id:game_id>/rematch",
    body=inputs.Rematch,
    answer=answers.View,
    problems=[403, 409],
)
def ask_for_rematch(game_id: str, caller: Caller, body: inputs.Rematch) -> Json:
    """Open or join the rematch of a finished game"""
    return shown(rematch.rematch(context(), game_id, caller.id, body.join, body.entropy), caller)
