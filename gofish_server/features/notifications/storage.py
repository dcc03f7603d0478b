"""Webhooks, and the notices waiting to go to them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from ...match.events import Json
from ...store.bulk import insert_rows
from .tables import outbox, webhooks

_hook, _notice = webhooks.c, outbox.c
# Every commit asks this. psycopg is slow to send a list, and IN would be a new statement each time.
_ON_POSTGRES = (
    "SELECT player_id FROM webhooks WHERE player_id = ANY(string_to_array(%s, ' ')) AND NOT paused"
)
_SUBSCRIBERS = select(_hook.player_id).where(
    _hook.player_id.in_(bindparam("players", expanding=True)), ~_hook.paused
)
_DROP = delete(outbox).where(
    *(_notice[name] == bindparam(name) for name in ("game_id", "player_id", "kind"))
)


def subscribers(connection: Connection, players: Collection[str]) -> set[str]:
    if connection.dialect.name == "postgresql":
        return set(connection.exec_driver_sql(_ON_POSTGRES, (" ".join(players),)).scalars())
    return set(connection.scalars(_SUBSCRIBERS, {"players": list(players)}))


def webhook_of(connection: Connection, player: str) -> Row[Any] | None:
    return connection.execute(select(webhooks).where(_hook.player_id == player)).first()


def set_webhook(connection: Connection, player: str, url: str, format_: str, secret: str) -> None:
    connection.execute(delete(webhooks).where(_hook.player_id == player))
    connection.execute(
        insert(webhooks), {"player_id": player, "url": url, "format": format_, "secret": secret}
    )


def change_webhook(connection: Connection, webhook: Row[Any], **columns: object) -> bool:
    """Returns whether its owner still has that address."""
    same = (_hook.player_id == webhook.player_id) & (_hook.url == webhook.url)
    return bool(connection.execute(update(webhooks).where(same).values(**columns)).rowcount)


def drop_webhook(connection: Connection, player: str) -> None:
    for table in (outbox, webhooks):
        connection.execute(delete(table).where(table.c.player_id == player))


def add(connection: Connection, notices: Sequence[Json]) -> None:
    insert_rows(connection, outbox, notices)


def drop(connection: Connection, overtaken: Sequence[Json]) -> None:
    """Each names a `game_id`, a `player_id` and a `kind`."""
    if overtaken:
        connection.execute(_DROP, overtaken)


def drop_older(connection: Connection, player: str, than: str) -> None:
    connection.execute(
        delete(outbox).where(_notice.player_id == player, _notice.created_at <= than)
    )


def players_due(connection: Connection, now: str, failing: bool, most: int) -> list[str]:
    """Those with a notice to send now, whose last one failed or didn't. Longest waiting first."""
    ready = select(webhooks).where(
        _hook.player_id == _notice.player_id,
        _hook.ready_at <= now,
        _hook.failures > 0 if failing else _hook.failures == 0,
    )
    query = select(_notice.player_id).where(_notice.due_at <= now, ready.exists())
    return list(dict.fromkeys(connection.scalars(query.order_by(_notice.due_at).limit(most))))


def claim(connection: Connection, players: Sequence[str], now: str, until: str) -> list[str]:
    """Those that no other worker is sending to. If this one dies, they are free again at `until`."""
    free = select(_hook.player_id).where(_hook.player_id.in_(players), _hook.ready_at <= now)
    taken = update(webhooks).where(_hook.player_id.in_(free.with_for_update(skip_locked=True)))
    return list(connection.scalars(taken.values(ready_at=until).returning(_hook.player_id)))


def next_due(connection: Connection, player: str, now: str) -> Row[Any] | None:
    query = select(outbox).where(_notice.player_id == player, _notice.due_at <= now)
    order = _notice.due_at, _notice.attempts, _notice.seq, _notice.kind
    return connection.execute(query.order_by(*order).limit(1)).first()


def postpone(connection: Connection, notice_id: str, until: str, attempts: int) -> None:
    connection.execute(
        update(outbox).where(_notice.id == notice_id).values(due_at=until, attempts=attempts)
    )


def hold_back(connection: Connection, player: str, until: str) -> None:
    """So that the search for due notices doesn't read these again and again."""
    early = (_notice.player_id == player) & (_notice.due_at < until)
    connection.execute(update(outbox).where(early).values(due_at=until))


def bring_forward(connection: Connection, player: str, now: str) -> None:
    """All but warnings, which are meant for later."""
    held = (_notice.player_id == player) & (_notice.kind != "deadline_near")
    connection.execute(update(outbox).where(held, _notice.due_at > now).values(due_at=now))


def remove(connection: Connection, notice_id: str) -> None:
    connection.execute(delete(outbox).where(_notice.id == notice_id))
