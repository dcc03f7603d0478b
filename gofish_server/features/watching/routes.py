"""Routes for following a game as it happens."""

from typing import TypedDict

from flask import Response, request

from ...accounts import characters
from ...api import inputs
from ...api.inputs import seen_hash
from ...api.request import context
from ...api.routing import api_routes, route
from ...api.streams import event_stream
from ...core.actor import Actor
from ...games.public import View, view_of
from ...match.chain import canonical
from ...match.events import AnyEvent, EventJson
from ...support.pacing import paced
from ...support.problems import Invalid
from ...telling.knowledge import Knowledge, knowledge
from ..disputes.authority import load_to_watch
from ..presence import evidence
from . import waits

routes = api_routes("live", "Live")

_EVENT = {
    "contentMediaType": "application/json",
    "contentSchema": {"$ref": "#/components/schemas/Event"},
}
_MESSAGE = {
    "type": "object",
    "properties": {"id": {"type": "string"}, "data": {"type": "string", **_EVENT}},
}
_STREAM = {
    "parameters": [
        {
            "in": "header",
            "name": "Last-Event-ID",
            "schema": {"type": "string", "pattern": "^[0-9]{1,9}$"},
        },
        inputs.SEEN_HASH,
    ],
    "responses": {
        "200": {
            "description": "Server-Sent Events",
            "content": {"text/event-stream": {"schema": _MESSAGE}},
        },
        "204": {"description": "The game has ended and you have every event: don't reconnect"},
    },
}


class Events(TypedDict):
    events: list[EventJson]


@route(
    routes,
    "GET /games/<id:game_id>/events",
    auth="optional",
    query=inputs.EventsQuery,
    problems=[409],
    openapi={"parameters": [inputs.SEEN_HASH]},
)
def list_events(game_id: str, actor: Actor, query: inputs.EventsQuery) -> Events:
    """The log, up to 500 events at a time

    With `wait`, the answer is held until there is an event past `after`, for up to 55 seconds.
    """
    ctx = context()
    if query.wait:
        wait = min(query.wait, inputs.MAX_WAIT_SECONDS)
        stop_waiting = ctx.limits.start_waiting(actor.counted_as)
        try:
            events = waits.poll(ctx, actor, game_id, query.after, seen_hash(), wait)
        finally:
            stop_waiting()
    else:
        events = waits.events_after(ctx, actor, game_id, query.after, seen_hash()).events
    return {"events": [event.to_json() for event in events]}


@route(
    routes,
    "GET /games/<id:game_id>/stream",
    auth="optional",
    query=inputs.StreamQuery,
    problems=[409],
    openapi=_STREAM,
)
def stream_events(game_id: str, actor: Actor, query: inputs.StreamQuery) -> Response | None:
    """The log as Server-Sent Events

    Each `id` is a `seq` and each `data` an event. `Last-Event-ID` wins over `after`.
    """
    ctx, after = context(), query.after
    if last_seen := request.headers.get("Last-Event-ID"):
        if not (last_seen.isdecimal() and len(last_seen) <= 9):
            raise Invalid("invalid_field", "`Last-Event-ID` should be the seq of an event.")
        after = int(last_seen)
    page = waits.events_after(ctx, actor, game_id, after, seen_hash())
    if page.ended and not page.events:
        return None
    batches = waits.follow(ctx, actor, game_id, after)
    return event_stream(batches, _encoded, ctx.limits.start_waiting(actor.counted_as))


def _encoded(events: list[AnyEvent]) -> bytes:
    text = "".join(f"id: {event.seq}\ndata: {canonical(event.to_json())}\n\n" for event in events)
    return text.encode()


@route(
    routes, "GET /games/<id:game_id>", auth="optional", query=inputs.ViewQuery, problems=[403, 409]
)
def get_game(game_id: str, actor: Actor, query: inputs.ViewQuery) -> View:
    """The game as I may see it

    `at` shows it after an earlier event. `as` shows another seat, or all, once it has finished.
    """
    ctx = context()
    game = load_to_watch(ctx, actor, game_id)
    evidence.note_look(ctx, actor, game.match)
    return view_of(ctx, actor, game, query.at, query.as_)


@route(
    routes,
    "GET /games/<id:game_id>/knowledge",
    auth="optional",
    query=inputs.Watching,
    problems=[409],
)
def get_knowledge(game_id: str, actor: Actor, query: inputs.Watching) -> Knowledge:
    """The ranks that each seat must hold and can't hold, from public events only"""
    return knowledge(load_to_watch(context(), actor, game_id).match, paced)


class Characters(TypedDict):
    characters: dict[str, characters.Character]


@route(routes, "GET /games/<id:game_id>/characters", auth="optional", query=inputs.Watching)
def get_characters(game_id: str, actor: Actor, query: inputs.Watching) -> Characters:
    """The characters that its players have picked, by their ids"""
    game = load_to_watch(context(), actor, game_id)
    return {"characters": characters.of_players(context(), game.match.players)}
