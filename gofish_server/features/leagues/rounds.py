"""Moving a league on: settling what will never be played, opening rounds, and finishing.

It is one transaction, and doing it again changes nothing. So any worker may, and a kill loses nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property

from sqlalchemy import Connection, bindparam, select, update

from ...accounts import managed
from ...core.actor import OPERATOR
from ...core.context import Context
from ...eventstore.bulk import update_rows
from ...eventstore.database import Query
from ...eventstore.watcher import Versions
from ...games.public import (
    free_clocks,
    handle,
    hold_clocks,
    outages_declared,
    outages_seen,
    repay_holds,
    to_wake,
    trusted_time,
)
from ...games.public import holds as hold_rows
from ...match.commands import CloseLobby
from ...support.pacing import paced
from ...support.problems import Problem
from ...support.times import DAY, Span, merged, seconds_between, seconds_outside, shift
from ..notices import causes
from . import state
from .state import League, Pairing
from .tables import leagues, pairings

# How long a finished league's pairings can still be opened again, unless its organiser says sooner.
DAYS_UNTIL_FINAL = 7

# New values for one pairing's row.
_Update = dict[str, str | None]


class RoundTime:
    """A round's days, like a clock's, are those on which its players could have played.

    One serves one transaction. It reads the outages once, however many pairings need them.
    """

    def __init__(self, connection: Connection, league: League) -> None:
        self._connection, self._league = connection, league
        self._spent: dict[tuple[object, ...], float] = {}

    def left(self, pairing: Pairing, at: str) -> float:
        """In seconds, and below zero once its days are up."""
        since, closed = pairing.row.opened_at, self._closed[pairing.row.id]
        if (key := (since, at, *closed)) not in self._spent:
            self._spent[key] = seconds_outside(merged([*self._stopped, *closed]), since, at)
        return (self._league.terms.round_days or 0) * DAY - self._spent[key]

    def discount(self, pairing_ids: Collection[str], closed: Span) -> None:
        """These were closed for a while, though they had time left."""
        hold_clocks(self._connection, list(pairing_ids), closed.began_at)
        ids = select(pairings.c.id).where(pairings.c.id.in_(pairing_ids))
        free_clocks(self._connection, ids, closed.ended_at)

    @cached_property
    def _stopped(self) -> list[Span]:
        """Outages, and the league's pauses."""
        row = self._league.row
        declared = outages_declared(self._connection, row.created_at, row.id)
        seen = outages_seen(self._connection, row.created_at)
        return [*seen, *(outage.span for outage in declared)]

    @cached_property
    def _closed(self) -> defaultdict[str, list[Span]]:
        hold, ours = hold_rows.c, select(pairings.c.id).filter_by(league_id=self._league.row.id)
        query = select(hold.game_id, hold.began_at, hold.ended_at).where(hold.game_id.in_(ours))
        spans = defaultdict(list)
        for pairing_id, began_at, ended_at in self._connection.execute(query):
            spans[pairing_id].append(Span(began_at, ended_at))
        return spans


# Not by `due_at` alone, which a node of 1.1.0 sets in ignorance of the end.
_ENDING = (leagues.c.ends_at <= bindparam("now")) & leagues.c.paused_at.is_(None)
_DUE = select(leagues.c.id).where((leagues.c.due_at <= bindparam("now")) | _ENDING)


def advance_due(ctx: Context) -> None:
    if ctx.db.fetch(_DUE, {"now": ctx.now()}):
        for (league_id,) in paced(ctx.db.fetch(_DUE, {"now": trusted_time(ctx)})):
            advance(ctx, league_id)


def advance(ctx: Context, league_id: str) -> League:
    alive_at = trusted_time(ctx)  # First, so that every outage up to it is on record.
    end_pause(ctx, league_id)  # A crash, or its organiser's erasure, may have left that undone.
    with ctx.watcher.announcing() as (connection, versions):
        before = league = state.read(connection, league_id, hold=True)
        league = _store(ctx, connection, league, [*_forfeited(league)])
        due_at = None
        if league.pairings and not league.row.paused_at:
            if not league.is_final(ctx.now()):
                league = _reopen(ctx, connection, league)
            if league.row.ends_at and league.row.ends_at <= alive_at:
                settle_all(ctx, connection, league)
                league = state.read(connection, league_id)
            league = _store(ctx, connection, league, [*_expired(connection, league, alive_at)])
            if league.row.status == "active" and _open_next(ctx, connection, league, alive_at):
                league = state.read(connection, league_id)
            undecided = [each.row for each in league.pairings if each.is_undecided]
            if not undecided and league.row.status == "active":
                finish(connection, league_id, shift(ctx.now(), DAYS_UNTIL_FINAL * DAY))
            closing = (row.closes_at for row in undecided if (row.closes_at or "") > alive_at)
            due_at = min(closing, default=None)
        versions |= wake(league) if league is not before else {}
        connection.execute(update(leagues).filter_by(id=league_id).values(due_at=due_at))
    close_lobbies(ctx, league)
    return league


def settle_all(ctx: Context, connection: Connection, league: League) -> None:
    """For good, and as though every open pairing's days had run out. Running games no longer count."""
    league = _store(ctx, connection, league, [*_forfeited(league)])
    rest = [
        _settled(each, each.row.came_id if each.awaits_players else None)
        for each in league.pairings
        if each.is_undecided
    ]
    _store(ctx, connection, league, rest)
    connection.execute(update(pairings).filter_by(league_id=league.row.id).values(closed_at=None))
    connection.execute(update(leagues).filter_by(id=league.row.id).values(ends_at=None))


def finish(connection: Connection, league_id: str, final_at: str) -> None:
    over = {"status": "finished", "ends_at": None, "final_at": final_at}
    connection.execute(update(leagues).filter_by(id=league_id).values(over))


def open_again(connection: Connection, league: League, pairing: Pairing, now: str) -> None:
    """With a round's days to start it in. One of a later round waits for that round. Hold the league first."""
    days, row = league.terms.round_days, pairing.row
    opens = bool(row.opened_at) or league.row.status == "finished"
    afresh = _open_until(pairing, shift(now, days * DAY) if days and opens else None)
    afresh |= {"came_id": None, "no_show": None, "opened_at": now if opens else None}
    update_rows(connection, pairings, "id", [afresh])
    set_status(connection, league.row.id, "active")


def pause(connection: Connection, league: League, now: str) -> list[str]:
    """Stop the clocks of its games and its rounds, and return those games. Hold the league first."""
    if league.row.paused_at:
        return []
    going = [p.row.game_id for p in league.pairings if p.game_status in ("lobby", "active")]
    hold_clocks(connection, [*going, league.row.id], now)  # The league's own is for its rounds.
    connection.execute(update(leagues).filter_by(id=league.row.id).values(paused_at=now))
    return going


def resume(connection: Connection, league: League, now: str) -> list[str]:
    """The games that it frees. Once that is committed, `end_pause` gives them their time back."""
    if not (began := league.row.paused_at):
        return []
    later = [
        {
            "id": row.id,
            "closes_at": shift(row.closes_at, seconds_between(max(began, row.opened_at), now)),
        }
        for row in (pairing.row for pairing in league.pairings)
        if row.closes_at and row.closes_at > began
    ]
    free_clocks(connection, select(leagues.c.id).filter_by(id=league.row.id), now)
    update_rows(connection, pairings, "id", later)
    # An end that fell in the pause would cost players games that they couldn't start.
    ends_at = league.row.ends_at if (league.row.ends_at or "") > now else None
    its = update(leagues).filter_by(id=league.row.id)
    connection.execute(its.values(paused_at=None, due_at="", ends_at=ends_at))
    return free_clocks(connection, _games_of(league.row.id), now)


def end_pause(ctx: Context, league_id: str) -> None:
    repay_holds(ctx, _games_of(league_id))


def _games_of(league_id: str) -> Query:
    return select(pairings.c.game_id).filter_by(league_id=league_id)


def review_outage(connection: Connection, began_at: str) -> None:
    """Also every running league, since one may be closing a round in ignorance of it just now."""
    closed = select(pairings.c.league_id).where(pairings.c.closed_at > began_at)
    query = select(leagues.c.id).where((leagues.c.status == "active") | leagues.c.id.in_(closed))
    for league_id in connection.scalars(query.order_by(leagues.c.id)).all():
        look_again(connection, league_id)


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
                handle(ctx, OPERATOR, pairing.row.game_id, CloseLobby())


def wake(league: League) -> Versions:
    return to_wake([*league.members, league.row.organiser_id])


def _store(ctx: Context, connection: Connection, league: League, rows: list[_Update]) -> League:
    if not rows:
        return league
    update_rows(connection, pairings, "id", rows)
    won = {row["came_id"] or "": row["id"] or "" for row in rows if row["settled"] == "walkover"}
    causes.tell_of_walkovers(ctx, connection, won)
    return state.read(connection, league.row.id)


def _forfeited(league: League) -> Iterator[_Update]:
    """Pairings that a player has left."""
    for pairing in league.pairings:
        staying = [each for each in pairing.players if league.has(each)]
        if pairing.is_undecided and len(staying) < 2:
            yield _settled(pairing, next(iter(staying), None))


def _expired(connection: Connection, league: League, now: str) -> Iterator[_Update]:
    time = RoundTime(connection, league)
    for pairing in league.pairings:
        row = pairing.row
        if pairing.awaits_players and row.closes_at and row.closes_at <= now:
            if (left := time.left(pairing, now)) >= 1:
                yield _open_until(pairing, shift(now, left))
            else:
                yield _settled(pairing, row.came_id) | {"closed_at": shift(now, min(left, 0))}


def _reopen(ctx: Context, connection: Connection, league: League) -> League:
    """Give back the time of an outage that was declared after a pairing's days ran out."""
    time, now = RoundTime(connection, league), ctx.now()
    by_closing: defaultdict[str, list[str]] = defaultdict(list)
    rows, paired = [], set()
    for pairing in league.pairings:
        closed_at = pairing.row.closed_at
        left = time.left(pairing, closed_at) if closed_at else 0
        if left >= 1 and can_meet(connection, league, pairing.players):
            rows.append(_open_until(pairing, shift(now, left)))
            by_closing[closed_at].append(pairing.row.id)
            paired.update(pairing.players)
    for closed_at, ids in by_closing.items():
        time.discount(ids, Span(closed_at, now))
    if rows:
        set_status(connection, league.row.id, "active")
        causes.tell(ctx, connection, "pairing", paired)
    return _store(ctx, connection, league, rows)


def can_meet(connection: Connection, league: League, players: list[str]) -> bool:
    """Since the league finished, one may have deleted their account, or made the other's card."""
    are_in = all(league.has(each) and league.members[each].name for each in players)
    return are_in and not managed.kept_apart(connection, players)


def _settled(pairing: Pairing, winner: str | None) -> _Update:
    how = "walkover" if winner else "void" if pairing.row.voided_at else "unplayed"
    return _open_until(pairing, None) | {"came_id": winner, "settled": how}


def _open_until(pairing: Pairing, closes_at: str | None) -> _Update:
    same = {"id": pairing.row.id, "came_id": pairing.row.came_id}
    return same | {"closes_at": closes_at, "closed_at": None, "settled": None}


def _was_cut_short(league: League, unopened: Pairing) -> bool:
    """Whether it is the league's end that settled it, and no ruling or leaving."""
    row = unopened.row
    return (
        row.settled == "unplayed" and row.no_show is None and all(map(league.has, unopened.players))
    )


def _open_next(ctx: Context, connection: Connection, league: League, alive_at: str) -> bool:
    """The next rounds open when those before are decided, or their days are up."""
    now, days = ctx.now(), league.terms.round_days
    if any(p.is_undecided and (p.row.closes_at or "") > alive_at for p in league.pairings):
        return False
    unopened = [p for p in league.pairings if not p.row.opened_at]
    if any(_was_cut_short(league, p) for p in unopened):  # Nobody missed those, or had their byes.
        unopened = [p for p in unopened if p.is_undecided]
    to_play = sorted({p.row.round for p in unopened if p.is_undecided})
    if days is not None and len(to_play) > league.terms.rounds_at_once:
        unopened = [p for p in unopened if p.row.round < to_play[league.terms.rounds_at_once]]
    times = {"opened_at": now, "closes_at": shift(now, days * DAY) if days else None}
    update_rows(connection, pairings, "id", [{"id": p.row.id} | times for p in unopened])
    byes = [p.row for p in unopened if p.is_bye and league.has(p.row.first_id)]
    update_rows(connection, pairings, "id", [{"id": r.id, "came_id": r.first_id} for r in byes])
    paired = {player for p in unopened if p.is_undecided for player in p.players}
    causes.tell(ctx, connection, "pairing", paired)
    return bool(unopened)
