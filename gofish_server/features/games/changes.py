"""The one path by which a game changes: load, decide, append at the expected `seq`."""

import logging

from ...core.actor import Actor
from ...core.commits import Change
from ...core.context import Context
from ...match.commands import Claim, Command, Create, ExpireLobby, Facts, Join, RunClock
from ...match.decisions import decide
from ...match.events import Asked
from ...metrics import EVENTS
from ...problems import Problem
from ...store.appender import Conflict
from ...store.database import Unavailable
from . import pulse
from .cache import GameCache, Replayed
from .happenings import Refused
from .loader import Loaded, load_for, with_everyone
from .storage import pages, uptime

log = logging.getLogger(__name__)

_ATTEMPTS = 20


def run(ctx: Context, actor: Actor, game_id: str, command: Command) -> tuple[Loaded, bool]:
    """The game once it is durable, and whether this call changed it.

    Whoever loses a race decides again on the winner's log.
    """
    for _ in range(_ATTEMPTS):
        before = load_for(ctx, actor, game_id)
        try:
            game = carry_out(ctx, before, command)
        except Conflict:
            continue
        return game, game is not before
    raise Unavailable("the game kept changing")


def carry_out(ctx: Context, game: Loaded, command: Command) -> Loaded:
    """One attempt. Raises `Conflict` if the log has moved on from `game`."""
    facts = _facts(ctx, game, command)
    try:
        match = decide(game.match, command, facts)
    except Problem as refusal:
        ctx.announce(Refused(game.match, command, refusal.code))
        raise
    if match.seq == game.match.seq:
        return game
    names = with_everyone(ctx.db.fetch, game.names, match)
    change = Change(game.row, game.match, match, facts.now)
    try:
        ctx.appender.append(match.id, change)
    except Unavailable:
        ctx.once(pulse.Pulse).note_refusal(change)
        raise
    ctx.once(GameCache).put(Replayed(match, game.checked_at))
    _report(change)
    return Loaded(game.row, match, names, checked_at=game.checked_at)


def _facts(ctx: Context, game: Loaded, command: Command) -> Facts:
    match, bot_seed = game.match, game.row.bot_seed
    match command:
        case Create(host=player) | Join(player=player):
            reached = ctx.limits.reached("open_games_per_player", lambda: _open_games(ctx, player))
            return Facts(ctx.now(), bot_seed, game_limit_reached=reached)
        case RunClock() | Claim() | ExpireLobby():
            alive_at = pulse.beat(ctx)  # First, so that every pause up to it is on record.
            with ctx.db.read() as connection:
                pauses = uptime.pauses(connection, match.id, match.clock_from or match.events[0].at)
            return Facts(ctx.now(), bot_seed, alive_at, tuple(pauses))
        case _:
            return Facts(ctx.now(), bot_seed)


def _open_games(ctx: Context, player: str) -> int:
    with ctx.db.read() as connection:
        return pages.count_open_games(connection, player)


def _report(change: Change) -> None:
    for event in change.events:
        EVENTS.labels(event.type).inc()
        if log.isEnabledFor(logging.DEBUG):
            # Only an ask's data: other events may hold a seed, entropy or the secret.
            details = event.to_json()["data"] if isinstance(event.data, Asked) else {}
            log.debug(
                event.type, extra={"fields": {"game": change.row.id, "seq": event.seq, **details}}
            )
