"""The animal that stands for a player at the table. Like a name, it is outside the log."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import select

from ..core.context import Context
from .tables import players

Character = Literal[
    "cat", "fox", "panda", "frog", "rabbit", "unicorn", "koala", "tiger", "penguin", "owl", "dinosaur", "bear"
]  # fmt: skip


def of_players(ctx: Context, ids: Collection[str]) -> dict[str, Character]:
    """Those who have chosen one."""
    chosen = players.c.id.in_(ids), players.c.character.is_not(None)
    with ctx.db.read() as connection:
        return dict(
            connection.execute(select(players.c.id, players.c.character).where(*chosen)).all()
        )
