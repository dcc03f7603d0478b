"""Emptying the outbox. A notice is removed only after it has arrived, so it may arrive twice."""

import logging
import threading
from itertools import count
from typing import Any

from prometheus_client import Counter
from sqlalchemy import Connection, Row

from ...core.context import Context
from ...pacing import paced
from ...problems import NotFound
from ...store.database import Unavailable
from ...times import DAY, shift
from ..games.loader import load
from . import storage, transport
from .formats import FORMATS, Message
from .notices import is_overtaken
from .transport import TIMEOUT_SECONDS, NotDelivered
from .words import words

log = logging.getLogger(__name__)

DELIVERIES = Counter("gofish_webhook_deliveries", "Attempts to deliver a notice", ["result"])

RETRY_SECONDS = (2, 10, 60, 600, 3600, 4 * 3600, 12 * 3600, 24 * 3600)
# A receiver backs off as a notice does, up to an hour, so that new notices get their chance.
_BACKOFF_SECONDS = RETRY_SECONDS[:5]
_KEPT_SECONDS = 30 * DAY
_GONE = (404, 410)
# Two connection attempts and an answer.
_CLAIM_SECONDS = 3 * TIMEOUT_SECONDS
_MOST_IN_A_ROW = 20
# Receivers whose last message failed have places of their own, and take none from the rest.
_MOST_AT_ONCE = {False: 400, True: 50}
_MOST_CLAIMED = 200


def dispatch(ctx: Context) -> None:
    """One thread a receiver, so that a dead one holds up only its own notices."""
    for failing, lane in ctx.once(_lanes).items():
        room = min(_MOST_AT_ONCE[failing] - len(lane), _MOST_CLAIMED)
        for player in paced(_claim_due(ctx, failing, room)):
            lane.add(player)
            threading.Thread(
                target=_deliver, args=[ctx, player, lane], name="delivery", daemon=True
            ).start()


def _lanes(ctx: Context) -> dict[bool, set[str]]:
    return {failing: set() for failing in _MOST_AT_ONCE}


def _deliver(ctx: Context, player: str, lane: set[str]) -> None:
    try:
        _send_due(ctx, player)
    except Exception as error:
        log.error("delivery failed: %s", error, exc_info=not isinstance(error, Unavailable))
    finally:
        lane.discard(player)


def _claim_due(ctx: Context, failing: bool, most: int) -> list[str]:
    now = ctx.now()
    with ctx.db.read() as connection:
        due = storage.players_due(connection, now, failing, most)
    if not due:
        return []
    with ctx.db.write() as connection:
        return storage.claim(connection, due, now, shift(now, _CLAIM_SECONDS))


def _send_due(ctx: Context, player: str) -> None:
    """Send one player's due notices, stopping at a failure."""
    for sent in count():
        with ctx.db.read() as connection:
            webhook = storage.webhook_of(connection, player)
            notice = storage.next_due(connection, player, ctx.now())
        if webhook is None:
            return
        if notice is None or sent == _MOST_IN_A_ROW:
            with ctx.db.write() as connection:
                storage.change_webhook(connection, webhook, ready_at="")
            return
        message = None if webhook.paused else _compose(ctx, notice)
        failure = send(ctx, webhook, message) if message else None
        with ctx.db.write() as connection:
            if message:
                note_result(connection, webhook, failure, ctx.now())
            if failure and notice.attempts < len(RETRY_SECONDS):
                wait = max(RETRY_SECONDS[notice.attempts], failure.retry_after)
                storage.postpone(connection, notice.id, shift(ctx.now(), wait), notice.attempts + 1)
            else:
                storage.remove(connection, notice.id)
            if failure:
                return
            storage.change_webhook(connection, webhook, ready_at=shift(ctx.now(), _CLAIM_SECONDS))


def send(ctx: Context, webhook: Row[Any], message: Message) -> NotDelivered | None:
    """What went wrong, if anything did."""
    payload = FORMATS[webhook.format](message, webhook.secret, ctx.clock())
    try:
        transport.post(
            webhook.url, payload, transport.system_resolver, ctx.settings.webhook_networks
        )
    except NotDelivered as failure:
        DELIVERIES.labels("failed").inc()
        return failure
    DELIVERIES.labels("delivered").inc()
    return None


def note_result(
    connection: Connection, webhook: Row[Any], failure: NotDelivered | None, now: str
) -> None:
    """A failure holds back all of a receiver's notices, and one that is gone gets no more."""
    if failure is None:
        storage.change_webhook(connection, webhook, last_error=None, failures=0, paused=False)
        return
    backoff = _BACKOFF_SECONDS[min(webhook.failures, len(_BACKOFF_SECONDS) - 1)]
    ready_at, gone = shift(now, max(backoff, failure.retry_after)), failure.status in _GONE
    if storage.change_webhook(
        connection,
        webhook,
        last_error=str(failure),
        failures=webhook.failures + 1,
        ready_at=ready_at,
        paused=gone,
    ):
        storage.drop_older(
            connection, webhook.player_id, now if gone else shift(now, -_KEPT_SECONDS)
        )
        storage.hold_back(connection, webhook.player_id, ready_at)


def _compose(ctx: Context, notice: Row[Any]) -> Message | None:
    try:
        game = load(ctx, notice.game_id)
    except NotFound:
        return None
    match, stopped = game.match, game.damage and notice.kind != "dispute"
    if stopped or is_overtaken(notice.kind, notice.player_id, notice.seq, match):
        return None
    if (text := words(notice.kind, match, game.names, notice.player_id)) is None:
        return None
    link = f"{ctx.settings.link_base}/games/{match.id}"
    return Message(
        notice.id, notice.kind, text, link, notice.created_at, match.id, notice.seq, match.deadline
    )
