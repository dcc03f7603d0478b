"""Emptying the outbox. A notice is removed only after it has arrived, so it may arrive twice."""

from itertools import count
from typing import Any

from sqlalchemy import Connection, Row

from ...log.times import DAY, shift
from ...metrics import DELIVERIES
from ...store import outbox
from ..context import Context
from ..loading import load
from ..problems import NotFound
from .formats import FORMATS, Message
from .notices import is_overtaken
from .transport import TIMEOUT_SECONDS, NotDelivered, post
from .wording import words

RETRY_SECONDS = (2, 10, 60, 600, 3600, 4 * 3600, 12 * 3600, 24 * 3600)
# A receiver backs off as a notice does, up to an hour, so that new notices get their chance.
_BACKOFF_SECONDS = RETRY_SECONDS[:5]
_KEPT_SECONDS = 30 * DAY
_GONE = (404, 410)
# Two connection attempts and an answer.
_CLAIM_SECONDS = 3 * TIMEOUT_SECONDS
_MOST_IN_A_ROW = 20


def claim_due(ctx: Context, failing: bool, most: int) -> list[str]:
    """Players for whom the caller must now call `deliver_to`."""
    now = ctx.now()
    with ctx.db.read() as connection:
        due = outbox.players_due(connection, now, failing, most)
    if not due:
        return []
    with ctx.db.write() as connection:
        return outbox.claim(connection, due, now, shift(now, _CLAIM_SECONDS))


def deliver_to(ctx: Context, player: str) -> None:
    """Send one player's due notices, stopping at a failure."""
    for sent in count():
        with ctx.db.read() as connection:
            webhook = outbox.webhook_of(connection, player)
            notice = outbox.next_due(connection, player, ctx.now())
        if webhook is None:
            return
        if notice is None or sent == _MOST_IN_A_ROW:
            with ctx.db.write() as connection:
                outbox.change_webhook(connection, webhook, ready_at="")
            return
        message = None if webhook.paused else _compose(ctx, notice)
        failure = send(ctx, webhook, message) if message else None
        with ctx.db.write() as connection:
            if message:
                note_result(connection, webhook, failure, ctx.now())
            if failure and notice.attempts < len(RETRY_SECONDS):
                wait = max(RETRY_SECONDS[notice.attempts], failure.retry_after)
                outbox.postpone(connection, notice.id, shift(ctx.now(), wait), notice.attempts + 1)
            else:
                outbox.remove(connection, notice.id)
            if failure:
                return
            outbox.change_webhook(connection, webhook, ready_at=shift(ctx.now(), _CLAIM_SECONDS))


def send(ctx: Context, webhook: Row[Any], message: Message) -> NotDelivered | None:
    """What went wrong, if anything did."""
    payload = FORMATS[webhook.format](message, webhook.secret, ctx.clock())
    try:
        post(webhook.url, payload, ctx.resolve, ctx.settings.webhook_networks)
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
        outbox.change_webhook(connection, webhook, last_error=None, failures=0, paused=False)
        return
    backoff = _BACKOFF_SECONDS[min(webhook.failures, len(_BACKOFF_SECONDS) - 1)]
    ready_at, gone = shift(now, max(backoff, failure.retry_after)), failure.status in _GONE
    if outbox.change_webhook(
        connection,
        webhook,
        last_error=str(failure),
        failures=webhook.failures + 1,
        ready_at=ready_at,
        paused=gone,
    ):
        outbox.drop_older(
            connection, webhook.player_id, now if gone else shift(now, -_KEPT_SECONDS)
        )
        outbox.hold_back(connection, webhook.player_id, ready_at)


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
