"""Webhooks, and the notices waiting to go to them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from ..log.events import Json
from .bulk import insert_rows
from .tables import outbox, webhooks


def webhook_of(connection: Connection, player: str) -> Row[Any] | None:
    return connection.execute(select(webhooks).where(webhooks.c.player_id == player)).first()


def set_webhook(connection: Connection, player: str, url: str, format_: str, secret: str) -> None:
    connection.execute(delete(webhooks).where(webhooks.c.player_id == player))
    connection.execute(
        insert(webhooks), {"player_id": player, "url": url, "format": format_, "secret": secret}
    )


def drop_webhook(connection: Connection, player: str) -> None:
    for table in (outbox, webhooks):
        connection.execute(delete(table).where(table.c.player_id == player))


def note_result(connection: Connection, player: str, error: str | None) -> None:
    connection.execute(
        update(webhooks).where(webhooks.c.player_id == player).values(last_error=error)
    )


def add(connection: Connection, notices: Sequence[Json]) -> None:
    insert_rows(connection, outbox, notices)


def players_due(connection: Connection, now: str, busy: Collection[str], most: int) -> list[str]:
    query = select(outbox.c.player_id).where(
        outbox.c.due_at <= now, outbox.c.player_id.not_in(busy)
    )
    query = query.group_by(outbox.c.player_id).order_by(func.min(outbox.c.due_at))
    return list(connection.scalars(query.limit(most)))


def claim_next(connection: Connection, player: str, now: str, until: str) -> Row[Any] | None:
    """Take a due notice. If its sender dies, it falls due again at `until`."""
    query = select(outbox).where(outbox.c.player_id == player, outbox.c.due_at <= now)
    query = query.order_by(outbox.c.due_at, outbox.c.seq, outbox.c.kind).limit(1)
    notice = connection.execute(query.with_for_update(skip_locked=True)).first()
    if notice:
        postpone(connection, notice.id, until, notice.attempts)
    return notice


def postpone(connection: Connection, notice_id: str, until: str, attempts: int) -> None:
    connection.execute(
        update(outbox).where(outbox.c.id == notice_id).values(due_at=until, attempts=attempts)
    )


def remove(connection: Connection, notice_id: str) -> None:
    connection.execute(delete(outbox).where(outbox.c.id == notice_id))
