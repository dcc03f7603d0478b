"""Sharing out the sending: a thread for each destination, in lanes that can't hold each other up.

Each channel has its own job, and three lanes. What has just fallen due never queues behind a backlog,
and neither of those behind destinations whose last message failed.
"""

import logging
import threading
from collections import Counter
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection

from ...core.context import Context
from ...core.wiring import Job
from ...eventstore.database import Unavailable
from ...support.pacing import paced
from ...support.times import shift
from ..notices import destinations, outbox
from ..notices.destinations import CHANNELS, MAIL, Destination
from . import delivery
from .failures import server_state
from .mail import sending

log = logging.getLogger(__name__)

_FRESH_SECONDS = 5
_CLAIM_SECONDS = 30
# In a fresh lane, so that one service that hangs leaves room for the others.
_MOST_AT_ONE_HOST = 100


class _Lane(NamedTuple):
    channel: str
    age: str
    places: int
    # Small enough for a round's work to be done before the next, with time left for requests.
    per_round: int

    @property
    def stored(self) -> str:
        return outbox.lane(self.channel, self.age == "failing")


_HTTP_SIZES = {"fresh": (400, 60), "backlog": (200, 15), "failing": (50, 10)}
_MAIL_SIZES = {"fresh": (2, 2), "backlog": (2, 2), "failing": (1, 1)}


class _UnderWay:
    """One channel's sending, on this worker: in each lane, the host of each destination."""

    def __init__(self, channel: str) -> None:
        sizes = _MAIL_SIZES if channel == MAIL else _HTTP_SIZES
        self.lanes: dict[_Lane, dict[str, str]] = {
            _Lane(channel, age, *size): {} for age, size in sizes.items()
        }
        self.renewed_at = ""


def _under_way(ctx: Context) -> dict[str, _UnderWay]:
    return {channel: _UnderWay(channel) for channel in CHANNELS}


def jobs() -> list[Job]:
    return [Job(f"outbox:{channel}", 0.25, partial(_dispatch, channel)) for channel in CHANNELS]


def _dispatch(channel: str, ctx: Context) -> int:
    """Returns how many destinations it began sending to."""
    now, under_way, begun = ctx.now(), ctx.once(_under_way)[channel], 0
    _renew_claims(ctx, under_way, now)
    if channel == MAIL:
        _end_delays(ctx, now)
    first_due = outbox.first_due(ctx.db.fetch, *(lane.stored for lane in under_way.lanes))
    for (lane, busy), first in zip(under_way.lanes.items(), first_due, strict=True):
        if first > now:
            continue
        with ctx.db.read() as connection:
            due = _due(connection, lane, busy, _room(ctx, connection, lane, under_way), now)
        if not due:
            continue
        with ctx.db.write() as connection:
            claimed = destinations.claim(connection, due, now, shift(now, _CLAIM_SECONDS))
        for to in paced(sorted(claimed, key=lambda each: due.index(each.id))):
            busy[to.id] = _host(to)
            threading.Thread(
                target=_deliver, args=[ctx, to, busy], name="delivery", daemon=True
            ).start()
        begun += len(claimed)
    if begun or any(under_way.lanes.values()):
        ctx.lull.stir()
    return begun


def _end_delays(ctx: Context, now: str) -> None:
    written_by = shift(now, -ctx.settings.mail_delay_seconds)
    if outbox.first_due(ctx.db.fetch, outbox.DELAYED)[0] <= written_by:
        with ctx.db.write() as connection:
            outbox.ripen(connection, written_by, now)


def _room(ctx: Context, connection: Connection, lane: _Lane, under_way: _UnderWay) -> int:
    room = min(lane.places - len(under_way.lanes[lane]), lane.per_round)
    if lane.channel != MAIL:
        return room
    server = server_state(connection)
    if not ctx.settings.smtp_url or server.ready_at > ctx.now():
        return 0
    # A server that is failing gets one connection at a time.
    return min(room, 1 - sum(map(len, under_way.lanes.values()))) if server.failures else room


def _due(
    connection: Connection, lane: _Lane, busy: dict[str, str], most: int, now: str
) -> list[str]:
    if most <= 0:
        return []
    lately = shift(now, -_FRESH_SECONDS)
    if lane.age != "fresh":
        span = "", lately if lane.age == "backlog" else now
        return outbox.due_destinations(connection, lane.stored, span, now, most)
    hosts = Counter(list(busy.values()))
    crowded = [host for host, count in hosts.items() if count >= _MOST_AT_ONE_HOST]
    return outbox.due_destinations(
        connection, lane.stored, (lately, now), now, most, newest_first=True, except_at=crowded
    )


def _host(to: Destination) -> str:
    if to.channel == MAIL:
        return ""
    parts = urlsplit(to.address)
    return f"{parts.scheme}://{parts.netloc}{parts.path[:1]}"


def _renew_claims(ctx: Context, under_way: _UnderWay, now: str) -> None:
    """A claim is short, so that a crash delays little. A slow send keeps its own alive."""
    if shift(now, -_CLAIM_SECONDS / 3) < under_way.renewed_at <= now:
        return
    if ids := [id_ for busy in under_way.lanes.values() for id_ in list(busy)]:
        with ctx.db.write() as connection:
            destinations.renew_claims(connection, ids, shift(now, _CLAIM_SECONDS))
    under_way.renewed_at = now


def _deliver(ctx: Context, to: Destination, busy: dict[str, str]) -> None:
    try:
        (sending if to.channel == MAIL else delivery).send_due(ctx, to)
    except Exception as error:
        log.error("delivery failed: %s", error, exc_info=not isinstance(error, Unavailable))
    finally:
        busy.pop(to.id, None)
