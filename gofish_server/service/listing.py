"""Lists of games: a player's inbox, and the public ones."""

import json
import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row

from ..log.events import Json
from ..log.names import seat_names
from ..log.terms import Occupant
from ..log.times import DAY, shift
from ..store import lists, players
from .context import Context
from .problems import Invalid

PAGE = 50
# An untimed turn sorts as if it were due this long after it began, so it rises as it waits.
_UNTIMED_DUE_SECONDS = 3 * DAY
_MY_TURN, _THEIR_TURN, _LOBBY, _ENDED = "0123"

# A place in a list: the group, a time and a game's id. As text, it is the cursor.
_Place = tuple[str, str, str]
_CURSOR = re.compile(r"([0-3])_([0-9TZ:.-]{24})_([a-z0-9]{1,40})")


def inbox(
    ctx: Context, player: str, only_my_turn: bool, status: str | None, cursor: str | None
) -> Json:
    """My turn first and nearest deadline first; then others' turns, lobbies and ended games."""
    after = _read_cursor(cursor)
    with ctx.db.read() as connection:
        placed = sorted((_place(row), row) for row in lists.open_games(connection, player))
        placed = [
            (place, row)
            for place, row in placed
            if (after is None or place > after)
            and status in (None, row.status)
            and (place[0] == _MY_TURN or not only_my_turn)
        ]
        if len(placed) <= PAGE and not only_my_turn and status not in ("lobby", "active"):
            before = after[1:] if after and after[0] == _ENDED else None
            ended = lists.past_games(connection, player, status, before, PAGE + 1 - len(placed))
            placed += [((_ENDED, row.updated_at, row.game_id), row) for row in ended]
        page = _page(connection, placed)
    for entry, (place, row) in zip(page["games"], placed, strict=False):
        entry |= {"seat": row.seat, "my_turn": place[0] == _MY_TURN}
    return page


def public(ctx: Context, status: str | None, cursor: str | None) -> Json:
    after = _read_cursor(cursor)
    with ctx.db.read() as connection:
        rows = [
            row
            for each in ([status] if status else ["lobby", "active", "finished"])
            for row in lists.public_games(connection, each, after[1:] if after else None, PAGE + 1)
        ]
        placed = [((_ENDED, row.created_at, row.game_id), row) for row in rows]
        return _page(connection, sorted(placed, reverse=True))


def _place(row: Row[Any]) -> _Place:
    if row.status == "lobby":
        return _LOBBY, row.created_at, row.game_id
    mine = row.turn == row.seat and row.damaged_seq is None
    due = row.deadline or shift(row.clock_from, _UNTIMED_DUE_SECONDS)
    return _MY_TURN if mine else _THEIR_TURN, due, row.game_id


def _read_cursor(cursor: str | None) -> _Place | None:
    if not cursor:
        return None
    if found := _CURSOR.fullmatch(cursor):
        return found[1], found[2], found[3]
    raise Invalid("invalid_cursor", "The cursor must be the `next` of an earlier page.")


def _page(connection: Connection, placed: Sequence[tuple[_Place, Row[Any]]]) -> Json:
    rows = [row for _, row in placed[:PAGE]]
    listings = [json.loads(row.listing) for row in rows]
    ids = {seat["player"] for listing in listings for seat in listing["seats"] if "player" in seat}
    names = players.names(connection, ids)
    entries = []
    for row, listing in zip(rows, listings, strict=True):
        labels = seat_names([Occupant.from_json(seat) for seat in listing["seats"]], names)
        entries.append(
            listing
            | {
                "id": row.game_id,
                "seq": row.seq,
                "status": row.status,
                "seats": [
                    {"seat": seat, "name": name, "forfeited": listing["seats"][seat]["forfeited"]}
                    for seat, name in enumerate(labels)
                ],
                "turn": row.turn,
                "deadline": row.deadline,
                "updated_at": row.updated_at,
                "damaged_seq": row.damaged_seq,
            }
        )
    return {"games": entries, "next": "_".join(placed[PAGE - 1][0]) if len(placed) > PAGE else None}
