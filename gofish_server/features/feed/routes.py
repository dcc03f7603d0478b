"""The feed, by long poll and as a stream."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from typing import Annotated, TypedDict

import msgspec
from flask import Response, request
from pydantic import Field

from ...api import inputs
from ...api.fields import Query
from ...api.request import context
from ...api.routing import Answer, api_routes, route
from ...api.streams import event_stream
from ...core.actor import Actor
from ...eventstore.order import Placed, PlacedRuling
from ...match.events import EventJson
from ...support.pacing import paced
from ...support.problems import Problem
from . import reading
from .reading import Cursor, Served

routes = api_routes("feed", "Feed")


class From(Query):
    after: str | None = Field(None, description="A cursor. With none, the first event comes first")


class FeedQuery(From):
    wait: float = Field(0, ge=0, allow_inf_nan=False, description="Seconds, of which 55 count")
    limit: int = Field(reading.MOST_EVENTS, ge=1, le=reading.MOST_EVENTS)


class FeedEvent(EventJson):
    game: str


class FeedRuling(TypedDict):
    """A game's result after a ruling. Apply a page's rulings after its events."""

    game: str
    number: int
    at: str
    void: bool
    winners: Annotated[
        list[int] | None,
        msgspec.Meta(description="Empty if it is void, and null while it has no result"),
    ]


class Feed(TypedDict):
    events: list[FeedEvent]
    rulings: list[FeedRuling]
    cursor: Annotated[str, msgspec.Meta(description="The next request's `after`")]


_DATA = {
    "type": "string",
    "description": "In a message named `ruled`, it is a FeedRuling",
    "contentMediaType": "application/json",
    "contentSchema": {"$ref": "#/components/schemas/FeedEvent"},
}
_MESSAGE = {"type": "object", "properties": {"id": {"type": "string"}, "data": _DATA}}
_STREAM = {
    "parameters": [{"in": "header", "name": "Last-Event-ID", "schema": {"type": "string"}}],
    "responses": {
        "200": {
            "description": "Server-Sent Events",
            "content": {"text/event-stream": {"schema": _MESSAGE}},
        }
    },
}


@route(routes, "GET /feed", for_play=True, query=FeedQuery, problems=[403, 409])
def read_feed(actor: Actor, query: FeedQuery) -> Answer[Feed]:
    """Every event and ruling of every game, once (reader)

    With `wait`, the answer is held until there is something past `after`, for up to 55 seconds.
    """
    reading.require_reader(actor.role)
    ctx, cursor = context(), Cursor.parse(query.after)
    wait, events, rulings = min(query.wait, inputs.MAX_WAIT_SECONDS), [], []
    last = None
    with ExitStack() as stack:
        if wait:
            stack.callback(ctx.limits.start_waiting(actor.counted_as))
        for last in reading.page(ctx, actor, cursor, query.limit, wait):
            if isinstance(last, Placed):
                events.append(_encoded(last))
            else:
                rulings.append(_ruling(last))
    next_ = (Cursor.after(last) if last else cursor).text.encode()
    parts = b",".join(events), msgspec.json.encode(rulings), next_
    return Answer(b'{"events":[%s],"rulings":%s,"cursor":"%s"}' % parts)


@route(routes, "GET /feed/stream", for_play=True, query=From, problems=[403, 409], openapi=_STREAM)
def stream_feed(actor: Actor, query: From) -> Response:
    """The feed as Server-Sent Events (reader)

    Each `id` is a cursor and each `data` an event, or a ruling in a message named `ruled`.
    `Last-Event-ID` wins over `after`.
    """
    reading.require_reader(actor.role)
    ctx, cursor = context(), Cursor.parse(request.headers.get("Last-Event-ID") or query.after)
    reading.read(ctx, cursor, 1)  # While a problem can still be the answer.
    batches = _until_refused(reading.follow(ctx, actor, cursor))
    return event_stream(batches, _messages, ctx.limits.start_waiting(actor.counted_as))


def _until_refused(batches: Iterator[list[Served]]) -> Generator[list[Served], None, None]:
    with suppress(Problem):  # Reconnecting will tell the client what it is.
        yield from paced(batches)


def _messages(batch: list[Served]) -> bytes:
    return b"".join(map(_message, batch))


def _message(entry: Served) -> bytes:
    cursor = Cursor.after(entry).text.encode()
    if isinstance(entry, Placed):
        return b"id: %s\ndata: %s\n\n" % (cursor, _encoded(entry))
    return b"id: %s\nevent: ruled\ndata: %s\n\n" % (cursor, msgspec.json.encode(_ruling(entry)))


def _ruling(ruling: PlacedRuling) -> FeedRuling:
    return {
        "game": ruling.game_id,
        "number": ruling.number,
        "at": ruling.at,
        "void": ruling.void,
        "winners": None if ruling.winners is None else list(ruling.winners),
    }


def _encoded(placed: Placed) -> bytes:
    """The data goes out as the very text that was hashed."""
    event = placed.event
    return msgspec.json.encode(
        {
            "game": placed.game_id,
            "seq": event.seq,
            "type": event.type,
            "at": event.at,
            "data": msgspec.Raw(event.text),
            "hash": event.hash,
        }
    )
