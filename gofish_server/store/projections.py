"""Rows that are derived from a match, so that lists and clocks need no replay."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ..log.events import Json, canonical
from ..log.match import Match
from .bulk import update_rows
from .tables import game_states, memberships

_UPDATE = update(game_states).where(game_states.c.game_id == bindparam("id"))


def progress(match: Match) -> Json:
    """The columns that an ask can change."""
    return {
        "game_id": match.id,
        "seq": match.seq,
        "turn": match.turn,
        "deadline": match.deadline,
        "clock_from": match.clock_from,
        "updated_at": match.events[-1].at,
    }


def state_row(match: Match, visibility: str) -> Json:
    terms = match.terms
    listing = {
        "seats": [
            occupant.to_json() | {"forfeited": match.forfeits.get(seat)}
            for seat, occupant in enumerate(match.seats)
        ],
        "capacity": terms.capacity,
        "rules": terms.rules.to_json(),
        "deal": terms.deal,
        "turn_seconds": terms.turn_seconds,
        "rematch_of": terms.rematch_of,
        "result": match.result,
    }
    return progress(match) | {
        "status": match.status,
        "visibility": visibility,
        "created_at": match.events[0].at,
        "listing": canonical(listing),
    }


def membership_rows(match: Match) -> list[Json]:
    return [
        {"player_id": player, "game_id": match.id, "seat": match.seat_of(player)}
        for player in match.players + match.invited
    ]


def advance(connection: Connection, matches: Sequence[Match]) -> None:
    """Project games in which only play has moved on."""
    update_rows(connection, game_states, "game_id", [progress(match) for match in matches])


def replace(
    connection: Connection, match: Match, visibility: str, damaged_seq: int | None = None
) -> None:
    """Project a game from nothing."""
    row = state_row(match, visibility) | {"damaged_seq": damaged_seq}
    if not connection.execute(_UPDATE, row | {"id": match.id}).rowcount:
        connection.execute(insert(game_states), row)
    connection.execute(delete(memberships).where(memberships.c.game_id == match.id))
    connection.execute(insert(memberships), membership_rows(match))


def mark_damage(connection: Connection, game_id: str, seq: int | None) -> bool:
    """Returns whether the game had a projection to mark."""
    return bool(connection.execute(_UPDATE, {"id": game_id, "damaged_seq": seq}).rowcount)


def agree(connection: Connection, match: Match, visibility: str) -> bool:
    state = connection.execute(select(game_states).where(game_states.c.game_id == match.id)).first()
    members = connection.execute(select(memberships).where(memberships.c.game_id == match.id))
    return (
        state is not None
        and state_row(match, visibility).items() <= state._asdict().items()
        and {row.player_id: row.seat for row in members}
        == {row["player_id"]: row["seat"] for row in membership_rows(match)}
    )
