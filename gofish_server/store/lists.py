"""Pages of games, read from the projections."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, select, tuple_

from .tables import game_states, memberships

_states = game_states.c
_MINE = select(game_states, memberships.c.seat).join_from(
    memberships, game_states, _states.game_id == memberships.c.game_id
)
_IS_OPEN = _states.status.in_(["lobby", "active"])
_OPEN = _MINE.where(_IS_OPEN)


def open_games(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """Every lobby and running game of a player's."""
    return connection.execute(_OPEN.where(memberships.c.player_id == player)).all()


def count_open_games(connection: Connection, player: str) -> int:
    seated = _OPEN.where(memberships.c.player_id == player, memberships.c.seat.is_not(None))
    return connection.scalar(select(func.count()).select_from(seated.subquery())) or 0


def past_games(
    connection: Connection,
    player: str,
    status: str | None,
    before: tuple[str, str] | None,
    most: int,
) -> Sequence[Row[Any]]:
    """A player's ended games, latest first."""
    query = _MINE.where(
        memberships.c.player_id == player, _states.status == status if status else ~_IS_OPEN
    )
    if before:
        query = query.where(tuple_(_states.updated_at, _states.game_id) < before)
    order = _states.updated_at.desc(), _states.game_id.desc()
    return connection.execute(query.order_by(*order).limit(most)).all()


def public_games(
    connection: Connection, status: str, before: tuple[str, str] | None, most: int
) -> Sequence[Row[Any]]:
    """Public games, newest first."""
    query = select(game_states).where(_states.visibility == "public", _states.status == status)
    if before:
        query = query.where(tuple_(_states.created_at, _states.game_id) < before)
    order = _states.created_at.desc(), _states.game_id.desc()
    return connection.execute(query.order_by(*order).limit(most)).all()
