"""Waiting for a game's next events."""

import time
from collections.abc import Iterator

from ..log.events import Event
from ..store.database import Unavailable
from ..store.watcher import Waiter
from .accounts import bad_token
from .context import Context
from .loading import Visitor, load_for

EVENTS_PER_PAGE = 500
# Well inside the minute after which proxies close a silent connection.
HEARTBEAT_SECONDS = 15


def events_after(
    ctx: Context, game_id: str, visitor: Visitor, after: int
) -> tuple[list[Event], bool]:
    """A page of events, and whether it is the last there will ever be."""
    match = load_for(ctx, game_id, visitor).match
    ended = match.status in ("finished", "cancelled")
    return match.events[
        after : after + EVENTS_PER_PAGE
    ], ended and match.seq <= after + EVENTS_PER_PAGE


def poll(
    ctx: Context, game_id: str, visitor: Visitor, token_id: str | None, after: int, wait: float
) -> list[Event]:
    """The events past `after`, as soon as there are any, or none after `wait` seconds."""
    give_up = time.monotonic() + wait
    with ctx.watcher.waiting(game_id, token_id) as waiter:
        waiter.seq = after
        while True:
            events, last = events_after(ctx, game_id, visitor, after)
            if events or last or waiter.ended or not waiter.wait(give_up - time.monotonic()):
                return events
            if waiter.ended and not ctx.watcher.closed:
                raise bad_token()


def follow(
    ctx: Context, game_id: str, visitor: Visitor, token_id: str | None, after: int
) -> Iterator[list[Event]]:
    """Each event past `after`, once and in order. An empty list is a heartbeat."""
    with ctx.watcher.waiting(game_id, token_id) as waiter:
        while not waiter.ended:
            try:
                events, last = events_after(ctx, game_id, visitor, after)
            except Unavailable:
                # Stay open: a browser gives up for good if its reconnection meets a 503.
                yield []
                waiter.wait(1)
                continue
            after += len(events)
            if events:  # Until then any change wakes it, since `after` may lie past the game's end.
                waiter.seq = after
                yield events
            more = len(events) == EVENTS_PER_PAGE
            if last:
                return
            del events  # Thousands of streams wait here.
            if not more:
                yield from _heartbeats(waiter)


def _heartbeats(waiter: Waiter) -> Iterator[list[Event]]:
    while not waiter.wait(HEARTBEAT_SECONDS):
        yield []
