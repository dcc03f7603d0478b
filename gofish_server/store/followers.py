"""Followers of the global order. A checkpoint is stored with its effects, so no event counts twice."""

import time
from typing import Protocol

from sqlalchemy import Connection, select, update

from . import order
from .bulk import upsert
from .database import Database
from .order import Placed
from .tables import checkpoints

_MOST_READ = 500
# On SQLite every ask waits for the transaction of a follower.
_MOST_SECONDS = 0.02


class Follower(Protocol):
    """A module. It changes nothing but its own tables, through the connection that it is given."""

    NAME: str

    def apply(self, connection: Connection, placed: Placed) -> None: ...

    def reset(self, connection: Connection) -> None:
        """Undo all that `apply` has done."""


def advance(db: Database, follower: Follower) -> bool:
    """Apply some of the events that are due. Returns whether there were any for this caller."""
    with db.read() as connection:
        cursor = _position(connection, follower)
        due = order.read_after(connection, cursor, _MOST_READ)
    if not due:
        return False
    mine = checkpoints.c.follower == follower.NAME
    with db.write() as connection:
        if cursor == 0:
            upsert(connection, checkpoints, {"follower": follower.NAME, "position": 0}, keep=True)
        held = select(checkpoints.c.position).where(mine).with_for_update(skip_locked=True)
        if connection.scalar(held) != cursor:
            return False  # Another node has it, has moved on, or has reset it.
        stop_at = time.monotonic() + _MOST_SECONDS
        for placed in due:
            follower.apply(connection, placed)
            if time.monotonic() > stop_at:
                break
        connection.execute(update(checkpoints).where(mine).values(position=placed.position))
    if db.is_sqlite and len(due) > 1:
        time.sleep(
            _MOST_SECONDS / 2
        )  # Other processes poll for the write lock: let them find it free.
    return True


def restart(db: Database, follower: Follower) -> None:
    """Go back to before the first event. Safe while other nodes run the follower."""
    with db.write() as connection:
        upsert(connection, checkpoints, {"follower": follower.NAME, "position": 0})
        follower.reset(connection)


def lag(db: Database, follower: Follower) -> int:
    """How many committed events it has yet to apply."""
    with db.snapshot() as connection:
        behind = order.last_position(connection) - _position(connection, follower)
        return behind + order.count_unplaced(connection)


def _position(connection: Connection, follower: Follower) -> int:
    query = select(checkpoints.c.position).where(checkpoints.c.follower == follower.NAME)
    return connection.scalar(query) or 0
