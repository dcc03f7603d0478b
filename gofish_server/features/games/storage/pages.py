"""Pages of games, read from the projections."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, select, tuple_

from .tables import damage_marks, game_states, memberships

_states, _mine = game_states.c, memberships.c
_LISTED = select(game_states, damage_marks.c.seq.label("damaged_seq")).outerjoin_from(
    game_states, damage_marks, damage_marks.c.game_id == _states.game_id
)
_MINE = _LISTED.add_columns(_mine.seat, _mine.ended_at).join(
    memberships, _mine.game_id == _states.game_id
)
_IS_OPEN = _mine.status.in_(["lobby", "active"])


def open_games(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """Every lobby and running game of a player's."""
    return connection.execute(_MINE.where(_mine.player_id == player, _IS_OPEN)).all()


def count_open_games(connection: Connection, player: str) -> int:
    seated = select(func.count()).where(_mine.player_id == player, _mine.seat.is_not(None))
    return connection.scalar(seated.where(_IS_OPEN)) or 0


def past_games(
    connection: Connection, player: str, status: str, before: tuple[str, str] | None, most: int
) -> Sequence[Row[Any]]:
    """A player's finished or cancelled games, latest first."""
    query = _MINE.where(_mine.player_id == player, _mine.status == status)
    if before:
        query = query.where(tuple_(_mine.ended_at, _mine.game_id) < before)
    order = _mine.ended_at.desc(), _mine.game_id.desc()
    return connection.execute(query.order_by(*order).limit(most)).all()


def public_games(
    connection: Connection, status: str, joinable: bool, before: tuple[str, str] | None, most: int
) -> Sequence[Row[Any]]:
    """Public games, newest first. A rematch's lobby is nobody else's business."""
    query = _LISTED.where(_states.visibility == "public", _states.status == status)
    if status == "lobby":
        query = query.where(_states.rematch_of.is_(None))
    if joinable:
        query = query.where(_states.free_seats > 0)
    if before:
        query = query.where(tuple_(_states.created_at, _states.game_id) < before)
    order = _states.created_at.desc(), _states.game_id.desc()
    return connection.execute(query.order_by(*order).limit(most)).all()
