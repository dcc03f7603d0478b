"""Questions about a player's games, answered from the projections with no replay."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select

from ..accounts.tables import players
from ..eventstore import log
from ..eventstore.database import fetch_on
from ..match.events import Created
from .overruling import is_awarded, overruling_of
from .tables import damage_marks, game_states, memberships, voids
from .uptime import held

_states, _mine = game_states.c, memberships.c

LISTED = (
    select(
        game_states,
        damage_marks.c.seq.label("damaged_seq"),
        overruling_of(_states.game_id).label("overruling"),
    )
    .add_columns(held(_states.game_id).label("paused"))
    .outerjoin_from(game_states, damage_marks, damage_marks.c.game_id == _states.game_id)
)

_theirs = memberships.alias("theirs")
_others = memberships.alias("others").c

_UNANSWERED = select(_others.game_id).where(
    _others.game_id == _states.game_id, _others.seat.is_(None)
)

# Nobody else is coming, so nothing happens until the host starts. A rematch has no open seats.
_READY = (
    (_states.status == "lobby")
    & ((_states.free_seats == 0) | _states.rematch_of.is_not(None))
    & ~_UNANSWERED.exists()
)


MINE = LISTED.add_columns(_mine.seat, _mine.ended_at, _READY.label("ready")).join(
    memberships, _mine.game_id == _states.game_id
)

_IS_OPEN = _mine.status.in_(["lobby", "active"])
_LIVE_REMATCH = select(_states.game_id).where(
    _states.rematch_of == bindparam("id"), _states.status.in_(["lobby", "active", "finished"])
)


def _mine_to_start(connection: Connection, player: str) -> ColumnElement[bool]:
    """Only the log names the host, so it is read for no other game."""
    ready = (
        select(_mine.game_id)
        .join_from(memberships, game_states, _mine.game_id == _states.game_id)
        .where(_mine.player_id == player, _mine.status == "lobby", _READY)
    )
    first = log.events_at(fetch_on(connection), dict.fromkeys(connection.scalars(ready), 1))
    hosts = {id_: e.data.host for id_, e in first.items() if isinstance(e.data, Created)}
    return _states.game_id.in_([id_ for id_, host in hosts.items() if host == player])


def open_games(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """Every lobby and running game of a player's."""
    query = MINE.add_columns(_mine_to_start(connection, player).label("my_start"))
    return connection.execute(query.where(_mine.player_id == player, _IS_OPEN)).all()


def count_open_games(connection: Connection, player: str) -> int:
    seated = select(func.count()).where(_mine.player_id == player, _mine.seat.is_not(None))
    return connection.scalar(seated.where(_IS_OPEN)) or 0


def running_with_holidays(connection: Connection, player: str) -> list[str]:
    query = (
        select(_mine.game_id)
        .join_from(memberships, game_states, _mine.game_id == _states.game_id)
        .where(_mine.player_id == player, _mine.status == "active")
    )
    return list(connection.scalars(query.where(_states.listing.contains('"holidays":true'))))


def count_waiting(connection: Connection, player: str) -> int:
    """The games that need this player: for an ask, to be started, or to answer an offer."""
    my_move = ((_states.turn == _mine.seat) | _mine_to_start(connection, player)) & ~is_stopped(
        _states.game_id
    )
    query = (
        select(func.count())
        .join_from(memberships, game_states, _mine.game_id == _states.game_id)
        .where(_mine.player_id == player, _IS_OPEN, my_move | _mine.seat.is_(None))
    )
    return connection.scalar(query) or 0


def have_played(connection: Connection, one: str, other: str, as_friends: bool = False) -> bool:
    """Friends have played in a private game that didn't itself come of meeting in public."""
    query = (
        select(_mine.game_id)
        .join_from(memberships, _theirs, _theirs.c.game_id == _mine.game_id)
        .join(players, players.c.id == _theirs.c.player_id)
        .where(_mine.player_id == one, _theirs.c.player_id == other, players.c.name.is_not(None))
        .where(_mine.status.in_(["active", "finished"]) | is_awarded(_mine.game_id))
    )
    if as_friends:
        states = game_states.c
        query = query.join(game_states, states.game_id == _mine.game_id).where(
            states.visibility == "private", states.strangers == 0
        )
    return connection.scalar(query.limit(1)) is not None


def live_rematch(connection: Connection, game_id: str) -> str | None:
    """The id of the rematch of this game that was not cancelled. All but the latest were."""
    found: str | None = connection.scalar(_LIVE_REMATCH, {"id": game_id})
    return found


def is_stopped(game_id: ColumnElement[str]) -> ColumnElement[bool]:
    """As damaged, by a ruling, or while its league is paused."""
    damaged = select(damage_marks).where(
        damage_marks.c.game_id == game_id, damage_marks.c.seq.is_not(None)
    )
    return (
        damaged.exists() | held(game_id) | select(voids).where(voids.c.game_id == game_id).exists()
    )
