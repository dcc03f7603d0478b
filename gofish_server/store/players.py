"""Players and their credentials. Only hashes of credentials come here."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from .tables import players, tokens


class Caller(NamedTuple):
    """Who sent a request, and with which token."""

    id: str
    name: str
    token_id: str


_BY_TOKEN = (
    select(players.c.id, players.c.name, tokens.c.id)
    .join_from(tokens, players)
    .where(tokens.c.hash == bindparam("hash"), players.c.name.is_not(None))
)
_NAMES = select(players.c.id, players.c.name).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)


def add(connection: Connection, player: str, name: str, recovery_hash: str, at: str) -> None:
    row = {"id": player, "name": name, "recovery_hash": recovery_hash, "created_at": at}
    connection.execute(insert(players), row)


def add_token(
    connection: Connection, player: str, token_id: str, hash_: str, label: str, at: str
) -> None:
    row = {"id": token_id, "hash": hash_, "player_id": player, "label": label, "created_at": at}
    connection.execute(insert(tokens), row)


def by_token(connection: Connection, hash_: str) -> Caller | None:
    row = connection.execute(_BY_TOKEN, {"hash": hash_}).first()
    return Caller(*row) if row else None


def names(connection: Connection, ids: Collection[str]) -> dict[str, str | None]:
    return {row.id: row.name for row in connection.execute(_NAMES, {"ids": list(ids)}).all()}


def lock(connection: Connection, player: str) -> None:
    """Make this player's other transactions wait for this one."""
    connection.execute(
        select(players.c.id).where(players.c.id == player).with_for_update(key_share=True)
    )
