"""Followers of the global order. A checkpoint is stored with its effects, so no event counts twice."""

import time
from collections.abc import Sequence
from typing import Protocol

from sqlalchemy import Connection, select, update

from . import order
from .bulk import upsert
from .database import Database
from .order import Placed
from .tables import checkpoints

_MOST_READ = 500
_MOST_PASSED = 3000
# On SQLite every ask waits for the transaction of a follower.
_MOST_SECONDS = 0.02


class Follower(Protocol):
    """A module. It changes nothing but its own tables, through the connection that it is given.

    If it has `TYPES`, it gets only events of those types.
    """

    NAME: str

    def apply(self, connection: Connection, placed: Placed) -> None: ...

    def reset(self, connection: Connection) -> None:
        """Undo all that `apply` has done."""


def advance(db: Database, follower: Follower) -> bool:
    """Apply some of the events that are due. Returns whether this caller got any further."""
    with db.read() as connection:
        cursor = _position(connection, follower)
        due, reached = _due(connection, cursor, getattr(follower, "TYPES", ()))
    began = cursor
    while cursor < reached and (got_to := _apply_some(db, follower, cursor, due, reached)):
        cursor, due = got_to, [placed for placed in due if placed.position > got_to]
        if due or reached - began >= _MOST_READ:
            # Requests get their turn. On SQLite, other processes poll for the write lock.
            time.sleep(_MOST_SECONDS / 4 if db.is_sqlite else 0.001)
    return cursor > began


def _apply_some(
    db: Database, follower: Follower, cursor: int, due: Sequence[Placed], reached: int
) -> int | None:
    """One transaction. Returns where it got to, unless another node has the follower or has moved it."""
    mine = checkpoints.c.follower == follower.NAME
    with db.write() as connection:
        if cursor == 0:
            upsert(connection, checkpoints, {"follower": follower.NAME, "position": 0}, keep=True)
        held = select(checkpoints.c.position).where(mine).with_for_update(skip_locked=True)
        if connection.scalar(held) != cursor:
            return None
        stop_at = time.monotonic() + _MOST_SECONDS
        for placed in due:
            follower.apply(connection, placed)
            if time.monotonic() > stop_at:
                reached = placed.position
                break
        connection.execute(update(checkpoints).where(mine).values(position=reached))
    return reached


def _due(connection: Connection, cursor: int, types: Sequence[str]) -> tuple[list[Placed], int]:
    """The events to apply, and the position that the follower has then reached."""
    if not types:
        due = order.read_after(connection, cursor, _MOST_READ)
        return due, due[-1].position if due else cursor
    window = min(order.last_position(connection) - cursor, _MOST_PASSED)
    due = order.read_after(connection, cursor, window, types) if window > 0 else []
    # After one that was found, the list may have stopped short.
    return due, due[-1].position if due else cursor + max(window, 0)


def hold(connection: Connection, name: str) -> None:
    """Keep a follower from advancing until this transaction ends."""
    upsert(connection, checkpoints, {"follower": name, "position": 0}, keep=True)
    connection.execute(select(checkpoints).filter_by(follower=name).with_for_update())


def rewind(connection: Connection, name: str, position: int) -> None:
    """To just after this position. The caller holds the follower, and undoes what came later."""
    upsert(connection, checkpoints, {"follower": name, "position": position})


def restart(db: Database, follower: Follower) -> None:
    """Go back to before the first event. Safe while other nodes run the follower."""
    with db.write() as connection:
        upsert(connection, checkpoints, {"follower": follower.NAME, "position": 0})
        follower.reset(connection)


def position(db: Database, follower: Follower) -> int:
    with db.read() as connection:
        return _position(connection, follower)


def lag(db: Database, follower: Follower) -> int:
    """How many committed events it has yet to apply."""
    with db.snapshot() as connection:
        behind = order.last_position(connection) - _position(connection, follower)
        return behind + order.count_unplaced(connection)


def _position(connection: Connection, follower: Follower) -> int:
    query = select(checkpoints.c.position).where(checkpoints.c.follower == follower.NAME)
    return connection.scalar(query) or 0
