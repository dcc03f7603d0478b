"""Moving a league on: settling what will never be played, opening rounds, and finishing.

It is one transaction, and doing it again changes nothing. So any worker may, and a kill loses nothing.
"""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, select, update

from ...core.actor import OPERATOR
from ...core.context import Context
from ...match.commands import CloseLobby
from ...pacing import paced
from ...problems import Problem
from ...store.bulk import update_rows
from ...store.watcher import Versions
from ...times import DAY, merged, seconds_outside, shift
from ..games import changes, pulse
from ..games.happenings import Note
from ..games.storage import uptime
from ..games.storage.projections import to_wake
from . import state
from .state import League, Pairing
from .tables import leagues, pairings


def advance_due(ctx: Context) -> None:
    with ctx.db.read() as connection:
        due = connection.scalars(select(leagues.c.id).where(leagues.c.due_at <= ctx.now())).all()
    for league_id in paced(due):
        advance(ctx, league_id)


def advance(ctx: Context, league_id: str) -> None:
    alive_at = pulse.beat(ctx)  # First, so that every outage up to it is on record.
    with ctx.watcher.announcing() as (connection, versions):
        league = state.read(connection, league_id, hold=True)
        due_at = None
        if league.row.status == "active" and not league.row.paused_at:
            changed = [*_settle(connection, league, alive_at)]
            update_rows(connection, pairings, "id", changed)
            league = state.read(connection, league_id) if changed else league
            opened = _open_next(ctx, connection, league)
            league = state.read(connection, league_id) if opened else league
            if not any(each.is_undecided for each in league.pairings):
                set_status(connection, league_id, "finished")
            closing = [
                p.row.closes_at for p in league.pairings if (p.row.closes_at or "") > alive_at
            ]
            due_at = min(closing, default=None)
            versions |= wake(league) if changed or opened else {}
        connection.execute(update(leagues).filter_by(id=league_id).values(due_at=due_at))
    close_lobbies(ctx, league)


def set_status(connection: Connection, league_id: str, status: str) -> None:
    connection.execute(update(leagues).filter_by(id=league_id).values(status=status))


def look_again(connection: Connection, league_id: str) -> None:
    """Also holds the league, as `state.find` does."""
    connection.execute(update(leagues).filter_by(id=league_id).values(due_at=""))


def close_lobbies(ctx: Context, league: League) -> None:
    """Those of pairings that are settled. One that a crash leaves open expires like any other."""
    for pairing in paced(league.pairings):
        if pairing.row.settled and pairing.game_status == "lobby":
            with suppress(Problem):
                changes.run(ctx, OPERATOR, pairing.row.game_id, CloseLobby())


def wake(league: League) -> Versions:
    return to_wake([*league.members, league.row.organiser_id])


def _settle(connection: Connection, league: League, now: str) -> Iterator[dict[str, object]]:
    for pairing in league.pairings:
        if not pairing.is_undecided:
            continue
        row, staying = pairing.row, [each for each in pairing.players if league.has(each)]
        if len(staying) < 2:
            yield _row(pairing, next(iter(staying), None))
        elif pairing.awaits_players and row.closes_at and row.closes_at <= now:
            if (owed := _time_owed(connection, league, pairing, now)) >= 1:
                yield _unsettled(pairing, shift(now, owed))
            else:
                yield _row(pairing, row.came_id)


def _row(pairing: Pairing, came: str | None) -> dict[str, object]:
    how = "walkover" if came else "void" if pairing.row.voided_at else "unplayed"
    return {"id": pairing.row.id, "closes_at": None, "came_id": came, "settled": how}


def _unsettled(pairing: Pairing, closes_at: str) -> dict[str, object]:
    row = pairing.row
    return {"id": row.id, "closes_at": closes_at, "came_id": row.came_id, "settled": None}


def _time_owed(connection: Connection, league: League, pairing: Pairing, now: str) -> float:
    """A round's days, like a clock's, are those on which its players could have played."""
    since = pairing.row.opened_at
    declared = (outage.span for outage in uptime.declared(connection, since, league.row.id))
    outages = merged([*uptime.seen_after(connection, since), *declared])
    return (league.terms.round_days or 0) * DAY - seconds_outside(outages, since, now)


def _open_next(ctx: Context, connection: Connection, league: League) -> bool:
    """The next rounds open when those before are decided, or their days are up."""
    now, days = ctx.now(), league.terms.round_days
    if any(p.is_undecided and (p.row.closes_at or "") > now for p in league.pairings):
        return False
    unopened = [p for p in league.pairings if not p.row.opened_at]
    to_play = sorted({p.row.round for p in unopened if p.is_undecided})
    if days is not None and len(to_play) > league.terms.rounds_at_once:
        unopened = [p for p in unopened if p.row.round < to_play[league.terms.rounds_at_once]]
    times = {"opened_at": now, "closes_at": shift(now, days * DAY) if days else None}
    update_rows(connection, pairings, "id", [{"id": p.row.id} | times for p in unopened])
    byes = [p.row for p in unopened if p.is_bye and league.has(p.row.first_id)]
    update_rows(connection, pairings, "id", [{"id": r.id, "came_id": r.first_id} for r in byes])
    paired = {player for p in unopened if p.is_undecided for player in p.players}
    ctx.announce(Note(connection, "pairing", paired))
    return bool(unopened)
