"""Joining a league and leaving it."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from ...core.actor import Actor
from ...core.context import Context
from ...problems import Forbidden, Invalid, WrongState, limit_reached
from ..accounts.blocks import blockers_of
from ..accounts.happenings import Erased
from ..accounts.service import require_account
from . import pauses, reading, rounds, state
from .state import League
from .tables import TURNED_AWAY, leagues, members

MOST_MEMBERS = 120


def join(ctx: Context, actor: Actor, league_id: str) -> None:
    actor.require_good_standing()
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        league = state.read(connection, league_id, hold=True)
        reading.admit(league, actor)
        if league.has(actor.me):
            return
        if connection.execute(
            select(members).filter_by(league_id=league_id, player_id=actor.me)
        ).first():
            raise Forbidden("removed", "You are out of this league, and can't join it again.")
        if blockers_of(connection, actor.me, [league.row.organiser_id]):
            raise Forbidden("blocked", "You can't join this league.")
        add(connection, league, [actor.me], ctx.now())


def add(
    connection: Connection, league: League, players: Sequence[str], now: str, pupils: bool = False
) -> None:
    require_lobby(league)
    if len(league.members) + len(players) > MOST_MEMBERS:
        raise limit_reached("league_players", MOST_MEMBERS, "Make a second league for the rest.")
    shared = {"league_id": league.row.id, "joined_at": now, "withdrawn": 0, "pupil": int(pupils)}
    connection.execute(insert(members), [shared | {"player_id": each} for each in players])


def withdraw(ctx: Context, actor: Actor, league_id: str, player: str | None) -> None:
    """Results so far stand. Every other pairing of theirs goes to its opponent."""
    player = player or actor.me
    with ctx.db.write() as connection:
        league = state.read(connection, league_id, hold=True)
        reading.admit(league, actor)
        if player != actor.me:
            require_organiser(league, actor)
            require_not_playing(league, actor, player)
        if league.row.status != "lobby" and player not in league.members:
            raise Invalid("invalid_field", "That player is not in this league.")
        _take_out(connection, league_id, league.row.status, player, player != actor.me)


def erase(ctx: Context, erased: Erased) -> None:
    """A league that is under way runs on without its organiser, or the name that they gave it."""
    connection, player = erased.connection, erased.player
    joined = select(members.c.league_id).filter_by(player_id=player)
    theirs = (leagues.c.organiser_id == player) | leagues.c.id.in_(joined)
    query = select(leagues.c.id).where(theirs, leagues.c.status.in_(["lobby", "active"]))
    for league_id in connection.scalars(query.order_by(leagues.c.id)).all():
        league = state.read(connection, league_id, hold=True)
        _take_out(connection, league_id, league.row.status, player)
        if league.row.organiser_id == player and league.row.status == "lobby":
            rounds.set_status(connection, league_id, "cancelled")
        elif league.row.organiser_id == player:
            pauses.end(connection, league, ctx.now())
    connection.execute(update(leagues).filter_by(organiser_id=player).values(name="A league"))


def require_organiser(league: League, actor: Actor) -> None:
    reading.admit(league, actor)
    if actor.me != league.row.organiser_id:
        raise Forbidden("not_organiser", "Only the league's organiser can do that.")


def require_not_playing(league: League, organiser: Actor, player: str) -> None:
    theirs = (each for each in league.pairings if {*each.players} == {organiser.me, player})
    if any(each.is_undecided and each.game_status == "active" for each in theirs):
        raise Forbidden("own_game", "You are playing them. Finish that game first.")


def require_lobby(league: League) -> None:
    if league.row.status != "lobby":
        over = league.row.status != "active"
        raise WrongState("league_closed", f"This league {'is over' if over else 'has started'}.")


def _take_out(
    connection: Connection, league_id: str, status: str, player: str, for_good: bool = False
) -> None:
    theirs = {"league_id": league_id, "player_id": player, "withdrawn": 0}
    if status == "lobby" and not for_good:
        connection.execute(delete(members).filter_by(**theirs))
        return
    out = TURNED_AWAY if status == "lobby" else 1
    connection.execute(update(members).filter_by(**theirs).values(withdrawn=out))
    rounds.look_again(connection, league_id)
