"""What a league's organiser does, and how an arbiter finds and takes over one that has none."""

import secrets
from itertools import islice
from typing import TypedDict

import msgspec
from sqlalchemy import func, insert, select, update

from ...accounts import storage as accounts
from ...accounts.blocks import blockers_of
from ...accounts.storage import require_account
from ...accounts.tables import players
from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import digest, new_id, random_text
from ...engine import InvalidSetup, Rules
from ...eventstore.bulk import insert_rows
from ...games.public import nudge, packs, require_clock
from ...support.phrases import spoken_span
from ...support.problems import Invalid, TooMany, WrongState, limit_reached
from ...support.times import seconds_between
from ...telling.names import Named, named
from ..notices import causes
from . import reading, rounds, state
from .authority import require_lobby, require_organiser, require_referee
from .membership import require_apart
from .reading import LeagueSummary
from .schedule import schedule
from .state import LEAGUES, NEEDS_ORGANISER, League, Terms
from .tables import GOING, leagues, members, pairings

MOST_FOUND = 50
MOST_OPEN = 20
MOST_PAIRINGS = 1000
_BETWEEN_NUDGES_SECONDS = 6 * 3600


class Nudged(TypedDict):
    players: list[str]


class FoundLeague(LeagueSummary):
    organiser: Named


class FoundLeagues(TypedDict):
    leagues: list[FoundLeague]


def create(ctx: Context, actor: Actor, name: str, terms: Terms, idempotency_key: str | None) -> str:
    actor.require_unmanaged()
    actor.require_unsuspended()
    require_clock(ctx, terms.turn_seconds)
    try:
        rules = Rules.from_json(terms.rules)
        rules.check_deal(2, rules.deck_size)
    except InvalidSetup as refusal:
        raise Invalid("invalid_deal", str(refusal)) from None
    id_ = digest(f"league {actor.me} {idempotency_key}")[:20] if idempotency_key else new_id()
    asked = {"name": name, "terms": msgspec.json.encode(terms).decode()}
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        if earlier := connection.execute(select(leagues).filter_by(id=id_)).first():
            if not asked.items() <= earlier._asdict().items():
                detail = "This Idempotency-Key was used for a different league."
                raise Invalid("idempotency_key_reused", detail)
            return id_
        mine = leagues.c.organiser_id == actor.me, leagues.c.status.in_(GOING)
        if (connection.scalar(select(func.count()).where(*mine)) or 0) >= MOST_OPEN:
            raise limit_reached("open_leagues", MOST_OPEN, "End one of yours first.")
        row = {"id": id_, "organiser_id": actor.me, "invite": random_text(24), "status": "lobby"}
        connection.execute(insert(leagues), row | asked | {"created_at": ctx.now()})
        if terms.pack:  # So that its pupils are shown it in their rematches too.
            packs.hold(connection, actor.me, terms.pack, ctx.now())
    return id_


def start(
    ctx: Context, actor: Actor, league_id: str, changes: dict[str, object], ends_at: str | None
) -> None:
    """`changes` are to the schedule, which is best chosen once the number of players is known."""
    with ctx.db.write() as connection:
        league = state.read(connection, league_id, hold=True)
        require_organiser(league, actor)
        if league.row.status in ("active", "finished"):
            return
        require_lobby(league)
        _require_ahead(ctx, ends_at)
        terms, players = msgspec.structs.replace(league.terms, **changes), list(league.members)
        if len(players) < 2:
            raise WrongState("too_few_players", "A league needs at least two players.")
        require_apart(connection, league, players)
        secrets.SystemRandom().shuffle(players)
        rows = [
            {"id": new_id(), "league_id": league_id, "round": round_, "games": 0}
            | {"first_id": first, "second_id": second}
            for round_, first, second in islice(schedule(players, terms.rounds), MOST_PAIRINGS + 1)
        ]
        if len(rows) > MOST_PAIRINGS:
            most = MOST_PAIRINGS // ((len(players) + 1) // 2)
            raise WrongState("too_many_pairings", f"So many players can have up to {most} rounds.")
        insert_rows(connection, pairings, rows)
        begun = {"status": "active", "due_at": "", "terms": msgspec.json.encode(terms).decode()}
        connection.execute(update(leagues).filter_by(id=league_id).values(**begun, ends_at=ends_at))


def set_paused(ctx: Context, actor: Actor, league_id: str, paused: bool) -> None:
    with ctx.watcher.announcing() as (connection, versions):
        league = state.read(connection, league_id, hold=True)
        _require_running(league, actor)
        games = (rounds.pause if paused else rounds.resume)(connection, league, ctx.now())
        for pairing in league.pairings:
            if pairing.row.game_id in games:
                versions |= nudge(connection, pairing.row.game_id, pairing.players, ctx.now())
        if league.row.paused_at and not paused:  # No such notice is sent during a pause.
            unbegun = (p for p in league.pairings if p.awaits_players and not p.game_status)
            causes.tell(ctx, connection, "pairing", {each for p in unbegun for each in p.players})
        versions |= rounds.wake(league)
    if not paused:
        rounds.end_pause(ctx, league_id)


def nudge_players(ctx: Context, actor: Actor, league_id: str) -> list[str]:
    """Those whom the league is waiting for."""
    with ctx.db.write() as connection:
        league, now = state.read(connection, league_id, hold=True), ctx.now()
        _require_running(league, actor)
        if league.row.paused_at:
            raise WrongState("league_paused", "The league is paused, so nobody is late.")
        if last := league.row.nudged_at:  # noqa: SIM102
            if (wait := round(_BETWEEN_NUDGES_SECONDS - seconds_between(last, now))) > 0:
                detail = f"You have just nudged them. You can again in about {spoken_span(wait)}."
                raise TooMany("limit_reached", detail)
        late: set[str] = set()
        for pairing in league.pairings:
            if pairing.awaits_players:
                late |= set(pairing.players) - {pairing.ready}
            elif pairing.is_undecided and pairing.game_status == "active":
                late.add(pairing.players[pairing.row.turn])
        causes.tell(ctx, connection, "nudge", late - blockers_of(connection, actor.me, late))
        connection.execute(update(leagues).filter_by(id=league_id).values(nudged_at=now))
    return sorted(late)


def set_end(ctx: Context, actor: Actor, league_id: str, ends_at: str | None) -> None:
    """It then ends as by `end`, except that its standings are not final at once."""
    with ctx.watcher.announcing() as (connection, versions):
        league = state.read(connection, league_id, hold=True)
        require_referee(league, actor)
        if league.row.status != "active":
            raise WrongState("league_closed", "This league is not under way.")
        _require_ahead(ctx, ends_at)
        connection.execute(update(leagues).filter_by(id=league_id).values(ends_at=ends_at))
        versions |= rounds.wake(league)


def end(ctx: Context, actor: Actor, league_id: str) -> None:
    """Whoever has come to an open pairing wins it. Games that are going on become friendly ones.

    The standings are then final, even if it had already finished.
    """
    with ctx.watcher.announcing() as (connection, versions):
        league = state.read(connection, league_id, hold=True)
        require_referee(league, actor)
        if league.row.status == "cancelled" or league.is_final(ctx.now()):
            return
        rounds.resume(connection, league, ctx.now())
        rounds.settle_all(ctx, connection, league)
        if league.pairings:
            rounds.finish(connection, league_id, ctx.now())
        else:
            rounds.set_status(connection, league_id, "cancelled")
        rounds.look_again(connection, league_id)
        versions |= rounds.wake(league)
    rounds.end_pause(ctx, league_id)


def search(ctx: Context, actor: Actor, name: str) -> list[FoundLeague]:
    """By part of its name or its organiser's. Those that are left going with no organiser come first."""
    actor.require_arbiter()
    its, theirs = (each.c.name.icontains(name, autoescape=True) for each in (leagues, players))
    urgent = NEEDS_ORGANISER & leagues.c.status.in_(GOING)
    query = LEAGUES.where(its | theirs).order_by(urgent.desc(), leagues.c.created_at.desc())
    with ctx.db.read() as connection:
        rows = connection.execute(query.limit(MOST_FOUND)).all()
        names = accounts.names(connection, {row.organiser_id for row in rows})
    return [
        {**reading.summary(row, blocked=()), "organiser": named(names, row.organiser_id)}
        for row in rows
    ]


def take_over(ctx: Context, actor: Actor, league_id: str) -> None:
    """With the pupils that it has had. The old organiser knows its link, so that is replaced."""
    actor.require_arbiter()
    with ctx.db.write() as connection:
        former = state.find(connection, league_id).organiser_id
        if former == actor.me:
            return
        # Players are locked before their league, and this holds off the end of a suspension.
        accounts.lock(connection, former)
        ever_in = select(members.c.player_id).filter_by(league_id=league_id)
        theirs = update(players).where(players.c.manager_id == former, players.c.id.in_(ever_in))
        connection.execute(theirs.values(manager_id=actor.me))
        row = state.find(connection, league_id, hold=True)
        if row.organiser_id != former or not row.needs_organiser:
            detail = "Only a league whose organiser is suspended or gone can be taken over."
            raise WrongState("has_organiser", detail)
        taken = {"organiser_id": actor.me, "founder_id": row.founder_id or former}
        its = update(leagues).filter_by(id=league_id)
        connection.execute(its.values(**taken, invite=random_text(24)))


def _require_ahead(ctx: Context, ends_at: str | None) -> None:
    if ends_at and ends_at <= ctx.now():
        raise Invalid("invalid_field", "`ends_at` has passed. Give a time that is still to come.")


def _require_running(league: League, actor: Actor) -> None:
    require_organiser(league, actor)
    if league.row.status != "active":
        raise WrongState("league_closed", "This league is not under way.")
