"""The notices that are waiting. One is removed only after it has arrived, so it may arrive twice."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Update,
    and_,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)

from ...core.credentials import new_id
from ...eventstore.bulk import insert_rows
from ...eventstore.database import Fetch, Query
from ...match.events import Json
from . import destinations
from .destinations import MAIL, Destination
from .tables import outbox

Notice = Row[Any]

NEVER = "9999"
# The lane in which mail waits out `mail_delay_seconds`. Nothing is sent from it.
DELAYED = "mail-delayed"
_MOST_RIPENED = 500

_notice, _to = outbox.c, destinations.columns
_IN_ORDER = _notice.due_at, _notice.attempts, _notice.seq, _notice.kind
_DROP = delete(outbox).where(
    *(_notice[name] == bindparam(name) for name in ("player_id", "game_id", "kind"))
)


def lane(channel: str, failing: bool) -> str:
    return f"{channel}-failing" if failing else channel


def row(
    to: Destination, kind: str, now: str, planned_at: str | None = None, for_digest: bool = False
) -> Json:
    """A notice about no game. One about a game also has `game_id`, `seq` and `deadline`."""
    planned_at, delayed = planned_at or now, for_digest and to.channel == MAIL
    return {
        "id": new_id(),
        "destination_id": to.id,
        "player_id": to.player_id,
        "game_id": None,
        "seq": 0,
        "kind": kind,
        "deadline": None,
        "created_at": now,
        "planned_at": planned_at,
        "due_at": planned_at if delayed else max(planned_at, to.ready_at),
        "attempts": 0,
        "lane": DELAYED if delayed else lane(to.channel, to.failures > 0),
    }


def add(connection: Connection, rows: Sequence[Json]) -> None:
    insert_rows(connection, outbox, rows)


def drop_overtaken(connection: Connection, overtaken: Sequence[Json]) -> None:
    """Each names a `player_id`, a `game_id` and a `kind`."""
    if overtaken:
        connection.execute(_DROP, overtaken)


def ripen(connection: Connection, written_by: str, now: str) -> None:
    """End the delay of mail that has waited long enough."""
    ripe = select(_notice.id).where(_notice.lane == DELAYED, _notice.due_at <= written_by)
    some = _notice.id.in_(ripe.limit(_MOST_RIPENED).with_for_update(skip_locked=True))
    connection.execute(update(outbox).where(some).values(lane=MAIL, due_at=now))


def due_destinations(
    connection: Connection,
    lane_: str,
    due: tuple[str, str],
    now: str,
    most: int,
    newest_first: bool = False,
    except_at: Collection[str] = (),
) -> list[str]:
    """Those that are free, and have a notice that fell `due` between those two times."""
    elsewhere = [~_to.address.startswith(start, autoescape=True) for start in except_at]
    ready = select(_to.id).where(
        _to.id == _notice.destination_id, destinations.is_ready(now), *elsewhere
    )
    # As a subquery's value, so that Postgres walks the index and stops, whatever its statistics say.
    query = select(_notice.destination_id).where(
        _notice.lane == lane_,
        _notice.due_at > due[0],
        _notice.due_at <= due[1],
        ready.scalar_subquery().is_not(None),
    )
    order = _notice.due_at.desc() if newest_first else _notice.due_at.asc()
    return list(dict.fromkeys(connection.scalars(query.order_by(order).limit(most))))


def first_due(fetch: Fetch, *lanes: str) -> list[str]:
    """For each lane. One cheap query, which is all that a channel with nothing to send makes."""
    (times,) = fetch(_first_due(len(lanes)), {f"lane{n}": it for n, it in enumerate(lanes)})
    return [at or NEVER for at in times]


@cache
def _first_due(lanes: int) -> Query:
    each = (_notice.lane == bindparam(f"lane{n}") for n in range(lanes))
    return select(*(select(func.min(_notice.due_at)).where(it).scalar_subquery() for it in each))


def next_due(connection: Connection, destination_id: str, now: str) -> Notice | None:
    query = select(outbox).filter_by(destination_id=destination_id).where(_notice.due_at <= now)
    return connection.execute(query.order_by(*_IN_ORDER).limit(1)).first()


def all_for(connection: Connection, destination_id: str) -> Sequence[Notice]:
    query = select(outbox).filter_by(destination_id=destination_id)
    return connection.execute(query.order_by(*_IN_ORDER)).all()


def count_for(connection: Connection, destination_id: str, now: str) -> int:
    """Those whose time has come."""
    query = select(func.count()).where(_notice.destination_id == destination_id)
    return connection.scalar(query.where(_notice.planned_at <= now)) or 0


def count_unsent(connection: Connection, channel: str, now: str) -> int:
    """Those that are due, or would be but for a failure."""
    due = (_notice.lane == lane(channel, False)) & (_notice.due_at <= now)
    failed = (_notice.lane == lane(channel, True)) & (_notice.planned_at <= now)
    return sum(connection.scalar(select(func.count()).where(each)) or 0 for each in (due, failed))


def postpone(connection: Connection, notice: Notice, until: str, failed: bool = False) -> None:
    later = update(outbox).values(due_at=until, attempts=notice.attempts + failed)
    connection.execute(later.where(_unlocked(_notice.id == notice.id)))


def hold_back(connection: Connection, to: Destination, until: str) -> None:
    """So that the search for due notices doesn't read these again and again."""
    later = case((_notice.due_at < until, until), else_=_notice.due_at)
    held = update(outbox).values(lane=lane(to.channel, True), due_at=later)
    connection.execute(held.where(_unlocked(_past_delay(to))))


def resume(connection: Connection, to: Destination) -> None:
    """Forget its failures: each of its notices is due when it first was."""
    as_new = update(outbox).values(due_at=_notice.planned_at, lane=lane(to.channel, False))
    connection.execute(as_new.where(_unlocked(_past_delay(to))))


def reconsider(connection: Connection, player: str, now: str) -> None:
    """Have all that was held for this player's sake looked at again."""
    connection.execute(_released(now, _notice.player_id == player))


def reconsider_games(connection: Connection, places: Sequence[tuple[str, str]], now: str) -> None:
    """The same, for each of these players in one game."""
    if places:
        there = _notice.player_id == bindparam("player"), _notice.game_id == bindparam("game")
        given = [{"player": player, "game": game} for player, game in places]
        connection.execute(_released(now, *there), given)


def remove(connection: Connection, notices: Sequence[Notice]) -> None:
    if notices:
        sent = _notice.id.in_([notice.id for notice in notices])
        connection.execute(delete(outbox).where(_unlocked(sent)))


def remove_for(connection: Connection, to: Destination, *conditions: ColumnElement[bool]) -> None:
    connection.execute(
        delete(outbox).where(_unlocked(_notice.destination_id == to.id, *conditions))
    )


def remove_kind(connection: Connection, players: Collection[str], kind: str) -> None:
    theirs = _unlocked(_notice.player_id.in_(players), _notice.kind == kind)
    connection.execute(delete(outbox).where(theirs))


def give_up(connection: Connection, channel: str, planned_by: str) -> None:
    """On old notices for destinations that are failing."""
    old = _unlocked(_notice.lane == lane(channel, True), _notice.planned_at <= planned_by)
    connection.execute(delete(outbox).where(old))


def remove_strays(connection: Connection) -> None:
    """An ask can add a notice just as its destination is removed."""
    has_one = select(_to.id).where(_to.id == _notice.destination_id).exists()
    connection.execute(delete(outbox).where(_unlocked(~has_one)))


def _past_delay(to: Destination) -> ColumnElement[bool]:
    return and_(_notice.destination_id == to.id, _notice.lane != DELAYED)


def _released(now: str, *conditions: ColumnElement[bool]) -> Update:
    held = _notice.planned_at <= now, _notice.due_at > now, ~_notice.lane.endswith("-failing")
    return update(outbox).where(_unlocked(*conditions, *held)).values(due_at=now)


def _unlocked(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Skips the rows that an ask is deleting. Waiting for them could deadlock with that ask."""
    rows = select(_notice.id).where(*conditions).correlate(None)
    return _notice.id.in_(rows.with_for_update(skip_locked=True))
