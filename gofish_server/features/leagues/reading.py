"""A league as its people see it."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins
from sqlalchemy import Row, select

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import matches
from ...match.events import Json
from ...pacing import paced
from ...spreadsheets import csv_line
from ...telling.names import player_name
from ..accounts import storage as accounts
from ..accounts.happenings import Gathering
from . import rounds, state
from .standings import TIE_BREAKS, standings
from .state import League, Pairing
from .tables import TURNED_AWAY, leagues, members

_MOST_LISTED = 100
_COLUMNS = (
    "place",
    "name",
    "points",
    "played",
    "won",
    "tied",
    "lost",
    "walkovers",
    "among_level",
    "beaten_points",
    "book_lead",
    "withdrawn",
    "player",
)


def current(ctx: Context, actor: Actor, league_id: str) -> League:
    """Up to date, for its organiser, its players and those who hold its invite."""
    with ctx.db.read() as connection:
        due_at = state.find(connection, league_id).due_at
    if due_at is not None and due_at <= ctx.now():
        rounds.advance(ctx, league_id)
    with ctx.db.snapshot() as connection:
        league = state.read(connection, league_id)
    admit(league, actor)
    return league


def admit(league: League, actor: Actor) -> None:
    is_in = actor.player in league.members or actor.player == league.row.organiser_id
    if not (is_in or holds_invite(league.row, actor.invite)):
        raise state.no_such_league()


def holds_invite(row: Row[Any], invite: str | None) -> bool:
    return matches(invite, row.invite)


def shown(ctx: Context, actor: Actor, league_id: str) -> Json:
    league = current(ctx, actor, league_id)
    row, organises = league.row, actor.player == league.row.organiser_id
    with ctx.db.read() as connection:
        names = accounts.names(connection, [row.organiser_id])
    return {
        **_summary(row),
        **to_builtins(league.terms),
        "organiser": {"id": row.organiser_id, "name": player_name(names, row.organiser_id)},
        "invite": row.invite if organises else None,
        "pairings": [_pairing(each) for each in paced(league.pairings) if not each.is_bye],
        "byes": [
            {"round": each.row.round, "player": each.row.first_id}
            for each in league.pairings
            if each.is_bye
        ],
        "standings": [
            line | {"pupil": organises and bool(league.members[line["player"]].pupil)}
            for line in _named_standings(league)
        ],
        "tie_breaks": TIE_BREAKS,
    }


def standings_as_csv(ctx: Context, actor: Actor, league_id: str) -> Iterator[str]:
    lines = _named_standings(current(ctx, actor, league_id))
    return map(csv_line, [_COLUMNS, *([line[name] for name in _COLUMNS] for line in lines)])


def of_player(ctx: Context, actor: Actor) -> list[Json]:
    """Newest first."""
    joined = select(members.c.league_id).where(
        members.c.player_id == actor.me, members.c.withdrawn != TURNED_AWAY
    )
    query = select(leagues).where((leagues.c.organiser_id == actor.me) | leagues.c.id.in_(joined))
    with ctx.db.read() as connection:
        rows = connection.execute(query.order_by(leagues.c.created_at.desc()).limit(_MOST_LISTED))
        return [_summary(row) | {"organising": row.organiser_id == actor.me} for row in rows]


def gather(ctx: Context, wanted: Gathering) -> None:
    wanted.data["leagues"] = of_player(ctx, Actor(wanted.player))


def _summary(row: Row[Any]) -> Json:
    return {"id": row.id, "name": row.name, "status": row.status, "paused": bool(row.paused_at)}


def _named_standings(league: League) -> list[Json]:
    names = {player: member.name for player, member in league.members.items()}
    return [
        line
        | {"name": player_name(names, line["player"]), "withdrawn": not league.has(line["player"])}
        for line in standings(league)
    ]


def _pairing(pairing: Pairing) -> Json:
    row, outcome, going = pairing.row, pairing.outcome, pairing.game_status
    waiting = (
        "later"
        if not row.opened_at
        else {"active": "playing", "lobby": "waiting"}.get(going or "", "open")
    )
    return {
        "id": row.id,
        "round": row.round,
        "players": pairing.players,
        "game": row.game_id if going or row.settled == "void" else None,
        "status": "decided" if outcome else waiting,
        "ready": pairing.ready,
        "closes_at": row.closes_at if pairing.awaits_players else None,
        "result": outcome and {"how": outcome.how, "winners": outcome.winners},
    }
