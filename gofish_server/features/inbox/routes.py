"""Routes for lists of games."""

from flask import Response

from ...api import inputs
from ...api.request import caller, context
from ...api.routing import api_routes, route
from ...api.streams import event_stream
from ...core.actor import Actor
from ...match.chain import canonical
from ..history.profiles import GameFilter
from . import service, stream
from .service import Inbox, PublicGames

routes = api_routes("inbox", "Lists")


@route(routes, "GET /games", auth=None, query=inputs.PublicQuery)
def list_public_games(query: inputs.PublicQuery) -> PublicGames:
    """Public games, newest first"""
    return service.public(context(), caller(), query.status, query.joinable, query.cursor)


@route(routes, "GET /me/games", for_play=True, query=inputs.InboxQuery)
def list_my_games(actor: Actor, query: inputs.InboxQuery) -> Inbox:
    """My games, my turn and nearest deadline first"""
    wanted = GameFilter(query.opponent, query.result, query.rules, query.since or "", query.until)
    return service.inbox(context(), actor, query.turn == "mine", query.status, query.cursor, wanted)


_MY_STREAM = {
    "responses": {
        "200": {
            "description": "Server-Sent Events",
            "content": {"text/event-stream": {"schema": {"type": "object"}}},
        },
    },
}


@route(routes, "GET /me/stream", for_play=True, openapi=_MY_STREAM)
def stream_my_games(actor: Actor) -> Response:
    """Which of my games have changed, as Server-Sent Events

    Each `data` has `game` and `seq`. An event named `news` is a change outside the log, such as chat.
    Nothing is said of the past, so fetch /me/games once the stream is open.
    """
    ctx = context()
    stop_waiting = ctx.limits.start_waiting(actor.counted_as)
    batches = stream.follow(ctx, actor)
    try:
        next(batches)  # All that follows the answer's first byte is then sure to be told.
    except BaseException:
        stop_waiting()
        raise
    return event_stream(batches, _updates, stop_waiting)


def _updates(updates: list[stream.Update]) -> bytes:
    return "".join(
        "event: news\n" * is_news + f"data: {canonical({'game': game, 'seq': seq})}\n\n"
        for game, seq, is_news in updates
    ).encode()
