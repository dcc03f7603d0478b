"""Waiting for a game's next events."""

import time
from collections.abc import Generator
from contextlib import AbstractContextManager
from typing import NamedTuple

from ...accounts.storage import TOKENS, bad_token
from ...core.actor import Actor
from ...core.context import Context
from ...eventstore.database import Unavailable
from ...eventstore.watcher import KEEP_ALIVE_SECONDS, Waiter
from ...games.public import GAMES, game_void, load
from ...match.events import AnyEvent
from ...match.faults import TooNew
from ...match.phases import require_seen
from ...support.problems import Problem
from ..disputes.authority import load_to_watch
from ..presence.visits import visiting

EVENTS_PER_PAGE = 500
# Only a second write finds that a client has gone. So a heartbeat follows a player's events this
# soon: it shows that they arrived, or else ends the stream, and frees the player's notices.
_PROBE_SECONDS = 0.3
# A game stays open from one long poll to the next.
_BETWEEN_POLLS_SECONDS = 1


class Page(NamedTuple):
    events: list[AnyEvent]
    # Where the log ended when it was read, and whether the game had.
    seq: int
    ended: bool


def events_after(
    ctx: Context, actor: Actor, game_id: str, after: int, seen_hash: str | None = None
) -> Page:
    game = load_to_watch(ctx, actor, game_id)
    match, ended = game.match, game.match.ended or game.overruled
    require_seen(match, after, seen_hash)
    return Page(match.events[after : after + EVENTS_PER_PAGE], match.seq, ended)


def poll(
    ctx: Context,
    actor: Actor,
    game_id: str,
    after: int,
    seen_hash: str | None,
    wait: float,
) -> list[AnyEvent]:
    """The events past `after`, as soon as there are any, or none after `wait` seconds."""
    give_up = time.monotonic() + wait
    with _waiting(ctx, actor, game_id) as waiter:
        events, waiter.seq, ended = events_after(ctx, actor, game_id, after, seen_hash)
        with visiting(ctx, actor.player, game_id, _BETWEEN_POLLS_SECONDS) as visit:
            while not (events or ended or waiter.ended) and waiter.wait(give_up - time.monotonic()):
                if waiter.ended and not ctx.watcher.closed:
                    raise bad_token()
                events, waiter.seq, ended = events_after(ctx, actor, game_id, after, seen_hash)
            visit.saw(after + len(events))
            # No event tells of it, so a client that waits for one would ask again at once, for ever.
            if ended and not events and load(ctx, game_id).called_off:
                raise game_void()
            return events


def follow(
    ctx: Context, actor: Actor, game_id: str, after: int
) -> Generator[list[AnyEvent], None, None]:
    """Each event past `after`, once and in order. An empty list is a heartbeat."""
    with _waiting(ctx, actor, game_id) as waiter, visiting(ctx, actor.player, game_id) as visit:
        visit.saw(after)
        seen_hash = None
        while not waiter.ended:
            try:
                events, waiter.seq, ended = events_after(ctx, actor, game_id, after, seen_hash)
            except Unavailable:
                # Stay open: a browser gives up for good if its reconnection meets a 503.
                yield []
                waiter.wait(1)
                continue
            except (Problem, TooNew):
                return  # Reconnecting will tell the client what it is.
            after += len(events)
            if events:
                seen_hash = events[-1].hash
                yield events
            del events  # Thousands of streams wait here.
            if after >= waiter.seq:
                if actor.player and visit.seq < after:
                    if waiter.wait(_PROBE_SECONDS):
                        continue
                    yield []
                    visit.saw(after)
                if ended:
                    return
                while not waiter.wait(KEEP_ALIVE_SECONDS):
                    yield []


def _waiting(ctx: Context, actor: Actor, game_id: str) -> AbstractContextManager[Waiter]:
    token = [(TOKENS, actor.token_id)] if actor.token_id else []
    return ctx.watcher.waiting((GAMES, game_id), *token)
