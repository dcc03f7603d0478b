"""Resigning, and claiming the seat of someone who has walked away."""

from ..log.fold import record
from ..log.match import Match
from ..log.times import DAY, seconds_outside, spoken_span
from ..store import lists, uptime
from . import commands, lobby
from .context import Context
from .loading import Loaded, Visitor, own_seat
from .problems import NotFound, WrongState


def resign(ctx: Context, game_id: str, player: str) -> Loaded:
    def decide(match: Match, now: str) -> None:
        seat = own_seat(match, player)
        if seat not in match.forfeits:
            require_running(match)
            record(match, "forfeited", now, seat=seat, cause="resigned")

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def claim(ctx: Context, game_id: str, player: str, absent: int) -> Loaded:
    """Otherwise anyone could keep an untimed game's deal secret for ever."""
    allowed = round(ctx.settings.idle_days * DAY)

    def decide(match: Match, now: str) -> None:
        seat = own_seat(match, player)
        if absent in match.forfeits:
            return
        require_running(match)
        if match.terms.turn_seconds is not None:
            raise WrongState("game_is_timed", "This game's clock deals with late players.")
        if absent != match.turn or absent == seat:
            raise WrongState(
                "not_their_turn", "Only another player whose turn it is can be claimed."
            )
        if seat in match.forfeits:
            raise WrongState(
                "not_an_opponent", "You have left this game, so you can't claim a seat."
            )
        alive_at = ctx.pulse.beat()
        with ctx.db.read() as connection:
            pauses = uptime.pauses(connection, game_id, match.clock_from)
        if (wait := allowed - seconds_outside(pauses, match.clock_from, alive_at)) > 0:
            raise WrongState("too_soon", f"They have about {spoken_span(wait)} more to come back.")
        record(match, "forfeited", now, seat=absent, cause="idle", by=seat, idle_seconds=allowed)

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def leave_everything(ctx: Context, player: str) -> None:
    with ctx.db.read() as connection:
        rows = lists.open_games(connection, player)
    for row in rows:
        # In this order, because a lobby may start meanwhile. A damaged game refuses both.
        for leave in (lobby.leave, resign):
            try:
                leave(ctx, row.game_id, player)
                break
            except (WrongState, NotFound):
                continue


def require_running(match: Match) -> None:
    if match.status == "lobby":
        raise WrongState("not_started", "The game has not started. You can leave the lobby.")
    if match.status != "active":
        raise WrongState("game_over", "The game has ended.")
