"""Disputes and refused asks: evidence that is kept outside the chain."""

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from ...match.events import Json
from ..accounts.tables import players
from .tables import disputes, refusals

MOST_REFUSALS_KEPT = 100

_WITH_NAMES = (
    select(disputes, players.c.name)
    .join_from(disputes, players)
    .order_by(disputes.c.created_at, disputes.c.seq)
)


def _rows(connection: Connection, query: Select) -> list[Json]:  # type: ignore[type-arg]
    return [dict(row) for row in connection.execute(query).mappings()]


def add(connection: Connection, dispute: Json) -> None:
    connection.execute(insert(disputes), dispute)


def of_game(connection: Connection, game_id: str) -> list[Json]:
    return _rows(connection, _WITH_NAMES.where(disputes.c.game_id == game_id))


def counts(connection: Connection, game_ids: list[str]) -> dict[str, tuple[int, int]]:
    """How many disputes and rulings each game has, for those that have any."""
    query = (
        select(disputes.c.game_id, func.count(), func.count(disputes.c.ruling))
        .where(disputes.c.game_id.in_(game_ids))
        .group_by(disputes.c.game_id)
    )
    return {game: (made, ruled) for game, made, ruled in connection.execute(query)}


def of_server(connection: Connection, open_only: bool) -> list[Json]:
    return _rows(
        connection, _WITH_NAMES.where(disputes.c.ruling.is_(None)) if open_only else _WITH_NAMES
    )


def rule(connection: Connection, dispute_id: str, ruling: str, at: str) -> bool:
    change = update(disputes).where(disputes.c.id == dispute_id).values(ruling=ruling, ruled_at=at)
    return bool(connection.execute(change).rowcount)


def add_refusal(connection: Connection, game_id: str, player: str, refusal: Json) -> None:
    """Hold the player's lock. The oldest makes way once they have the most that are kept."""
    theirs = (refusals.c.game_id == game_id) & (refusals.c.player_id == player)
    number = (connection.scalar(select(func.max(refusals.c.number)).where(theirs)) or 0) + 1
    row = refusal | {"game_id": game_id, "player_id": player, "number": number}
    connection.execute(insert(refusals), row)
    connection.execute(
        delete(refusals).where(theirs, refusals.c.number <= number - MOST_REFUSALS_KEPT)
    )


def refusals_of(connection: Connection, game_id: str) -> list[Json]:
    query = select(refusals).where(refusals.c.game_id == game_id)
    return _rows(connection, query.order_by(refusals.c.at, refusals.c.number))


def drop_refusals(connection: Connection, player: str) -> None:
    connection.execute(delete(refusals).where(refusals.c.player_id == player))
