"""Waiting for a game's next events."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from ..log.events import Event
from ..store.database import Unavailable
from ..store.watcher import Waiter
from .accounts import bad_token
from .context import Context
from .loading import Visitor, load_for
from .sights import require_seen

EVENTS_PER_PAGE = 500
# Well inside the minute after which proxies close a silent connection.
HEARTBEAT_SECONDS = 15


class Page(NamedTuple):
    events: list[Event]
    # Where the log ended when it was read, and whether the game had.
    seq: int
    ended: bool


def events_after(
    ctx: Context, game_id: str, visitor: Visitor, after: int, seen_hash: str | None = None
) -> Page:
    match = load_for(ctx, game_id, visitor).match
    require_seen(match, after, seen_hash)
    return Page(match.events[after : after + EVENTS_PER_PAGE], match.seq, match.ended)


def poll(
    ctx: Context,
    game_id: str,
    visitor: Visitor,
    token_id: str | None,
    after: int,
    seen_hash: str | None,
    wait: float,
) -> list[Event]:
    """The events past `after`, as soon as there are any, or none after `wait` seconds."""
    give_up = time.monotonic() + wait
    with ctx.watcher.waiting(game_id, token_id) as waiter:
        while True:
            events, waiter.seq, ended = events_after(ctx, game_id, visitor, after, seen_hash)
            if events or ended or waiter.ended or not waiter.wait(give_up - time.monotonic()):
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
                events, waiter.seq, ended = events_after(ctx, game_id, visitor, after)
            except Unavailable:
                # Stay open: a browser gives up for good if its reconnection meets a 503.
                yield []
                waiter.wait(1)
                continue
            after += len(events)
            if events:
                yield events
            del events  # Thousands of streams wait here.
            if after >= waiter.seq:
                if ended:
                    return
                yield from _heartbeats(waiter)


def _heartbeats(waiter: Waiter) -> Iterator[list[Event]]:
    while not waiter.wait(HEARTBEAT_SECONDS):
        yield []
