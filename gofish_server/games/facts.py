"""What a decision needs to know besides its match."""

from typing import Any

from sqlalchemy import Connection, select

from ..core.context import Context
from ..eventstore.database import fetch_on
from ..match.commands import (
    Claim,
    Command,
    Create,
    ExpireLobby,
    Facts,
    GiveTime,
    Join,
    MakeAsk,
    RunClock,
    Start,
)
from ..match.state import Match
from ..support.times import Span
from . import arrivals, deadlines, heartbeat, rests, roll_call, uptime
from .loader import Loaded
from .queries import count_open_games
from .tables import holidays


def facts_for(ctx: Context, game: Loaded, command: Command) -> Facts:
    known = {} if isinstance(command, MakeAsk) else _looked_up(ctx, game.match, command)
    return Facts(deadlines.now_in(ctx, game.match), game.row.bot_seed, plans=game.plans, **known)


def _looked_up(ctx: Context, match: Match, command: Command) -> dict[str, Any]:
    known: dict[str, Any] = {}
    if isinstance(command, Create | Join):
        player = command.host if isinstance(command, Create) else command.player
        known["game_limit_reached"] = ctx.limits.reached(
            "open_games_per_player", lambda: _open_games(ctx, player)
        )
    if isinstance(command, Join):
        known["held_since"] = uptime.held_since(ctx.db.fetch, match)
    if isinstance(command, RunClock | Claim | ExpireLobby | GiveTime):
        known |= _about_time(ctx, match)
    if isinstance(command, Join | Start | RunClock | Claim) and match.terms.holidays:
        joining = [command.player] if isinstance(command, Join) else []
        with ctx.db.read() as connection:
            known["away"] = _away(connection, match.players + joining, ctx.now())
    return known


def _open_games(ctx: Context, player: str) -> int:
    with ctx.db.read() as connection:
        return count_open_games(connection, player)


def _away(connection: Connection, players: list[str], now: str) -> dict[str, Span]:
    """The holiday of each of them who is on one."""
    query = select(holidays).where(holidays.c.player_id.in_(players), holidays.c.ends_at > now)
    return {row.player_id: Span(row.began_at, row.ends_at) for row in connection.execute(query)}


def _about_time(ctx: Context, match: Match) -> dict[str, Any]:
    alive_at = heartbeat.beat(ctx)  # First, so that every pause up to it is on record.
    league, since = match.terms.league, match.clock_from or match.events[0].at
    began = (match.last_move or match.events[0]).at
    with ctx.db.snapshot() as connection:
        # Another worker may just have found the clock put right, and struck out its outage.
        known = ctx.once(heartbeat.Heartbeat).alive_to(rests.read(fetch_on(connection)))
        # The clock may just have gone back too, which hides the outages that are now ahead of it.
        now = ctx.now()
        alive_at = min(alive_at, known, now)
        if match.deadline:
            alive_at = roll_call.heard_to(fetch_on(connection), alive_at)
        may_wait = match.turn in arrivals.yet_to_play(match)
        first = arrivals.of_turn(connection, match) if may_wait else arrivals.NOT_WAITED_FOR
        return {
            "alive_at": alive_at,
            "pauses": tuple(uptime.pauses(connection, match.id, since, now)),
            # Also of those marked as repaid, which a game that was held has yet to hear of.
            "long_outage_ends": uptime.seen(connection, since).long_ends,
            "in_doubt": since < uptime.unrepaid(connection, now).undoubted_since(alive_at),
            "held_since": uptime.held_since(fetch_on(connection), match),
            "declared": tuple(uptime.outages_declared(connection, began, league and match.id)),
            "first_turn_due": first.due_at or "",
            "clock_waits": not first.arrived,
        }
