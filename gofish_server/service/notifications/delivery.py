"""Emptying the outbox. A notice is removed only after it has arrived, so it may arrive twice."""

from typing import Any

from sqlalchemy import Row

from ...log.names import listed, seat_names
from ...log.times import shift, spoken_time
from ...metrics import DELIVERIES
from ...store import outbox
from ..context import Context
from ..loading import Loaded, load
from .formats import FORMATS, Message
from .transport import TIMEOUT_SECONDS, NotDelivered, post

RETRY_SECONDS = (2, 10, 60, 600, 3600, 4 * 3600, 12 * 3600, 24 * 3600)
# Two connection attempts and an answer.
_CLAIM_SECONDS = 3 * TIMEOUT_SECONDS
_MOST_IN_A_ROW = 20


def deliver_to(ctx: Context, player: str) -> None:
    """Send one player's due notices, stopping at a failure."""
    for _ in range(_MOST_IN_A_ROW):
        with ctx.db.write() as connection:
            notice = outbox.claim_next(
                connection, player, ctx.now(), shift(ctx.now(), _CLAIM_SECONDS)
            )
            webhook = outbox.webhook_of(connection, player)
        if notice is None:
            return
        message = _compose(ctx, notice)
        error = send(ctx, webhook, message) if webhook and message else None
        with ctx.db.write() as connection:
            if message:
                outbox.note_result(connection, player, error)
            if error and notice.attempts < len(RETRY_SECONDS):
                retry_at = shift(ctx.now(), RETRY_SECONDS[notice.attempts])
                outbox.postpone(connection, notice.id, retry_at, notice.attempts + 1)
                return
            outbox.remove(connection, notice.id)


def send(ctx: Context, webhook: Row[Any], message: Message) -> str | None:
    """What went wrong, if anything did."""
    payload = FORMATS[webhook.format](message, webhook.secret, ctx.clock())
    try:
        post(webhook.url, payload, ctx.resolve, ctx.settings.webhook_networks)
    except NotDelivered as error:
        DELIVERIES.labels("failed").inc()
        return str(error)
    DELIVERIES.labels("delivered").inc()
    return None


def _compose(ctx: Context, notice: Row[Any]) -> Message | None:
    game = load(ctx, notice.game_id)
    if notice.kind == "deadline_near" and not _still_to_play(game, notice):
        return None
    link = f"{ctx.settings.link_base}/games/{notice.game_id}"
    text = _text(game, notice)
    return Message(
        notice.id,
        notice.kind,
        text,
        link,
        notice.created_at,
        notice.game_id,
        notice.seq,
        notice.deadline,
    )


def _still_to_play(game: Loaded, notice: Row[Any]) -> bool:
    match = game.match
    asked_since = match.last_move is not None and match.last_move.seq > notice.seq
    return not game.damage and not asked_since and match.deadline == notice.deadline


def _text(game: Loaded, notice: Row[Any]) -> str:
    """Only names, times and the result: no card, and nothing that a player wrote in a dispute."""
    match, seat = game.match, game.match.seat_of(notice.player_id)
    names = seat_names(match.seats, game.names)
    title = f"your Go Fish game with {listed([n for s, n in enumerate(names) if s != seat]) or 'others'}"
    due = f" Ask by {spoken_time(notice.deadline)}." if notice.deadline else ""
    winners = listed([names[winner] for winner in match.result["winners"]]) if match.result else ""
    return {
        "your_turn": f"It's your turn in {title}.{due}",
        "deadline_near": f"Time is running out in {title}.{due}",
        "game_started": f"The cards are dealt in {title}.",
        "game_over": f"{winners} won {title}.",
        "dispute": f"A turn was disputed in {title}.",
    }[notice.kind]
