"""A short clock waits for a player who had no reason to be at the table, until they look.

That is one who was dealt in by someone else's request, or who was kept waiting for such a player.
The log can't say so, but it only requires that no timeout comes before its own deadline.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from ..core.commits import Change
from ..eventstore.bulk import upsert
from ..match.events import Joined
from ..match.state import Match
from ..support.times import DAY, merged, seconds_between, seconds_outside, shift
from . import uptime
from .tables import first_turns

# After this a first turn runs out anyway, so that every timed game ends.
WAIT_SECONDS = DAY
# A clock that an operator has allowed below this is for programs, which need never fetch a view.
_SHORTEST_SECONDS = 60

_first = first_turns.c


class FirstTurn(NamedTuple):
    arrived: bool
    due_at: str | None


NOT_WAITED_FOR = FirstTurn(arrived=True, due_at=None)


def is_short(turn_seconds: int | None) -> bool:
    return turn_seconds is not None and _SHORTEST_SECONDS <= turn_seconds < WAIT_SECONDS


def yet_to_play(match: Match) -> set[int]:
    """People's seats that have not played since the deal, or since a turn that overran.

    Only they can be waited for, which spares nearly every ask and view a query.
    """
    if match.status != "active" or not is_short(turn := match.terms.turn_seconds or 0):
        return set()
    seats, later = {seat for seat in match.seats_in if match.seats[seat].player}, None
    for ask in reversed(match.asks):
        if not seats or (later and seconds_between(ask.at, later) > turn):
            break
        seats.discard(ask.data.seat)
        later = ask.at
    return seats


def write(connection: Connection, changes: Sequence[Change]) -> None:
    for change in changes:
        match, before = change.match, change.before
        if not is_short(match.terms.turn_seconds):
            continue
        waiting, theirs = yet_to_play(match), _first.game_id == match.id
        excused: set[int] = set()
        if waiting and not before.last_move:
            excused = waiting - {match.own_seat(_dealer(change))}
        elif done := yet_to_play(before) - waiting:
            played = delete(first_turns).where(theirs, _first.seat.in_(done))
            dues = connection.scalars(played.returning(_first.due_at)).all()
            if any(due and _kept_waiting(change, due) for due in dues):
                excused = waiting - match.timeouts.keys()
        for seat in excused:
            row = {"game_id": match.id, "seat": seat, "arrived": False, "due_at": None}
            upsert(connection, first_turns, row)
        if match.turn in waiting:
            _move_due(connection, change)


def _move_due(connection: Connection, change: Change) -> None:
    first = of_turn(connection, match := change.match)
    due_at = _after_holiday(change, first) if first.arrived else _wait_ends(connection, match)
    if due_at != first.due_at:
        # Unless they have come meanwhile.
        same = {"game_id": match.id, "seat": match.turn, "arrived": first.arrived}
        connection.execute(update(first_turns).filter_by(**same).values(due_at=due_at))


def _wait_ends(connection: Connection, match: Match) -> str:
    """The wait stands still in all that the log has been given back."""
    began = max(match.last_move.at if match.last_move else "", match.away_until(match.turn or 0))
    until, stops = max(began, match.clock_from), []
    if until > began:
        declared = uptime.outages_declared(connection, began, match.id)
        stops = [*uptime.pauses(connection, match.id, began, until), *(d.span for d in declared)]
    return shift(until, WAIT_SECONDS - seconds_outside(merged(stops), began, until))


def _after_holiday(change: Change, first: FirstTurn) -> str | None:
    """The log's own deadline may have passed, and then a holiday doesn't move it."""
    seat = change.match.turn or 0
    was, back = change.before.away_until(seat), change.match.away_until(seat)
    if not first.due_at or back == was:
        return first.due_at
    since = max(was, change.match.holidays[seat][-1].began_at)
    left = seconds_between(since, first.due_at)
    return shift(back, left) if left > 0 else first.due_at


def _kept_waiting(change: Change, due_at: str) -> bool:
    """Whether the seat to play stayed away for longer than a turn, so that others may have gone."""
    turn, began = change.match.terms.turn_seconds or 0, change.before.last_move
    came = min(change.now, shift(due_at, -turn))
    return began is not None and seconds_between(began.at, came) > turn


def _dealer(change: Change) -> str:
    first = change.events[0].data
    return (isinstance(first, Joined) and first.player) or change.match.terms.host


def find(connection: Connection, game_ids: Collection[str]) -> dict[tuple[str, int], FirstTurn]:
    """By game and seat."""
    rows = connection.execute(select(first_turns).where(_first.game_id.in_(game_ids)))
    return {(row.game_id, row.seat): FirstTurn(row.arrived, row.due_at) for row in rows}


def of_turn(connection: Connection, match: Match) -> FirstTurn:
    return find(connection, [match.id]).get((match.id, match.turn or 0), NOT_WAITED_FOR)


def arrive(connection: Connection, game_id: str, seat: int, due_at: str) -> bool:
    """Whether this starts their clock. Before their turn, it only ends the waiting."""
    theirs = update(first_turns).filter_by(game_id=game_id, seat=seat)
    was = theirs.where(~_first.arrived).values(arrived=True).returning(_first.due_at)
    if is_their_turn := bool(connection.scalar(was)):
        connection.execute(theirs.values(due_at=due_at))
    return is_their_turn
