"""Rows that are derived from a match, so that lists and clocks need no replay."""

from collections.abc import Sequence

from msgspec import to_builtins
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ..core.commits import Change
from ..eventstore.appender import Conflict
from ..eventstore.bulk import insert_rows, update_rows, upsert
from ..eventstore.watcher import Versions
from ..match.chain import canonical
from ..match.events import Asked, Extended, Json, TimedOut
from ..match.state import Match
from ..match.versions import stored_rules
from .tables import game_states, memberships, voids
from .wakeups import GAMES, to_wake

_UPDATE = update(game_states).where(game_states.c.game_id == bindparam("id"))
_UNSEAT = delete(memberships).where(memberships.c.game_id == bindparam("id"))
_OF_A_TURN = (Asked, TimedOut, Extended)
_STOPPED = select(voids.c.game_id).where(voids.c.game_id.in_(bindparam("ids", expanding=True)))


def write(connection: Connection, changes: Sequence[Change]) -> Versions:
    """In the events' own transaction, so that no inbox or clock is ever behind its log."""
    played, versions = [], {}
    players: list[str] = []
    for change in changes:
        match = change.match
        if all(type(event.data) in _OF_A_TURN for event in change.events):
            played.append(progress(match))
        else:
            replace(connection, match, change.row.visibility)
        versions[GAMES.key(match.id)] = match.seq
        players += *match.people, *match.terms.invitees
    # A ruling that stops a game holds its row, and changes its status. Nearly always, none has.
    active = [row | {"status": "active"} for row in played]
    updated = update_rows(connection, game_states, "game_id", active, if_same="status")
    if updated < len(played):
        update_rows(connection, game_states, "game_id", played)
    if updated < len(changes):
        going = [change.row.id for change in changes if not change.was_stopped]
        if connection.scalar(_STOPPED, {"ids": going}):
            raise Conflict
    return {**versions, **to_wake(players)}


def progress(match: Match) -> Json:
    """The columns that an ask can change."""
    return {
        "game_id": match.id,
        "seq": match.seq,
        "turn": match.turn,
        "deadline": match.deadline,
        "clock_from": match.clock_from,
        "updated_at": match.events[-1].at,
        "score": " ".join([str(each.score) for each in match.game.players]) if match.game else "",
    }


def _status(match: Match, stopped: bool) -> str:
    return "cancelled" if stopped and not match.ended else match.status


def state_row(match: Match, visibility: str, stopped: bool = False) -> Json:
    terms = match.terms
    listing = {
        "seats": [
            to_builtins(occupant) | {"forfeited": match.forfeits.get(seat)}
            for seat, occupant in enumerate(match.seats)
        ],
        "capacity": terms.capacity,
        "rules": stored_rules(terms.rules)[1],
        "deal": terms.deal,
        "turn_seconds": terms.turn_seconds,
        "rematch_of": terms.rematch_of,
        "result": match.result and match.result._asdict(),
    }
    # Only where they apply, so that the rows of games from before they existed stay right.
    away = {str(seat): match.away_until(seat) for seat in match.holidays}
    extras: Json = {"holidays": terms.holidays, "challenge": bool(terms.challenged), "away": away}
    extras |= {"rated": terms.rated, "league": terms.league, "pack": terms.pack}
    listing |= {name: value for name, value in extras.items() if value}
    return progress(match) | {
        "status": _status(match, stopped),
        "visibility": visibility,
        "created_at": match.events[0].at,
        "listing": canonical(listing),
        "rematch_of": terms.rematch_of,
        "free_seats": _free_seats(match),
        "strangers": int(terms.strangers),
    }


def _free_seats(match: Match) -> int:
    if match.terms.challenged:
        return match.free_seats
    return match.terms.capacity - len(match.seats) if match.status == "lobby" else 0


def membership_rows(match: Match, stopped: bool = False) -> list[Json]:
    ended_at = match.events[-1].at if match.ended or stopped else ""
    shared = {"game_id": match.id, "status": _status(match, stopped), "ended_at": ended_at}
    return [
        shared | {"player_id": player, "seat": match.seat_of(player)}
        for player in match.players + match.invited
    ]


def replace(connection: Connection, match: Match, visibility: str) -> None:
    """Project a game from nothing."""
    row = state_row(match, visibility)
    if not connection.execute(_UPDATE, row | {"id": match.id}).rowcount:
        connection.execute(insert(game_states), row)
    # Only now, with the row held: a ruling that stops the game holds it too.
    if stopped := not match.ended and is_stopped(connection, match.id):
        connection.execute(_UPDATE, {"id": match.id, "status": _status(match, stopped)})
    connection.execute(_UNSEAT, {"id": match.id})
    insert_rows(connection, memberships, membership_rows(match, stopped))


def stop(connection: Connection, game_id: str, now: str) -> None:
    """An unfinished game leaves its players' open games."""
    states, going = game_states.c, ["lobby", "active"]
    held = select(states.updated_at).where(states.game_id == game_id).with_for_update()
    updated_at = connection.scalar(held) or now
    upsert(connection, voids, {"game_id": game_id, "at": now}, keep=True)
    for table, more in ((game_states, {}), (memberships, {"ended_at": updated_at})):
        theirs = update(table).where(table.c.game_id == game_id, table.c.status.in_(going))
        connection.execute(theirs.values(status="cancelled", **more))


def is_stopped(connection: Connection, game_id: str) -> bool:
    return connection.scalar(select(voids.c.at).where(voids.c.game_id == game_id)) is not None


def exists(connection: Connection, game_id: str) -> bool:
    query = select(game_states.c.game_id).where(game_states.c.game_id == game_id)
    return connection.scalar(query) is not None


def drop(connection: Connection, game_id: str) -> None:
    for table in (game_states, memberships):
        connection.execute(delete(table).where(table.c.game_id == game_id))


def agree(connection: Connection, match: Match, visibility: str) -> bool:
    state = connection.execute(select(game_states).where(game_states.c.game_id == match.id)).first()
    members = connection.execute(select(memberships).filter_by(game_id=match.id)).all()
    stopped = is_stopped(connection, match.id)
    return (
        state is not None
        and state_row(match, visibility, stopped).items() <= state._asdict().items()
        and {row.player_id: row._asdict() for row in members}
        == {row["player_id"]: row for row in membership_rows(match, stopped)}
    )
