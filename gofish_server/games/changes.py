"""The one path by which a game changes: load, decide, append at the expected `seq`."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from msgspec.structs import replace

from ..core.actor import Actor
from ..core.commits import Change
from ..core.context import Context
from ..eventstore import standby
from ..eventstore.appender import Conflict
from ..eventstore.database import Unavailable
from ..match.commands import Command
from ..match.decisions import decide
from ..match.events import Asked
from ..match.state import Match
from ..support.metrics import EVENTS
from ..support.pacing import paced
from . import heartbeat
from .access import game_void, load_for
from .cache import GameCache, Replayed
from .facts import facts_for
from .loader import Loaded, with_everyone

log = logging.getLogger(__name__)

_counter = cache(EVENTS.labels)
_ATTEMPTS = 20


# Is shown a change before it is stored, and may refuse it with a `Problem`.
Guard = Callable[[Context, Change], None]


def handle(
    ctx: Context, actor: Actor, game_id: str, command: Command, guard: Guard | None = None
) -> tuple[Loaded, bool]:
    """The game once it is durable, and whether this call changed it."""
    for _ in range(_ATTEMPTS):
        before = load_for(ctx, actor, game_id)
        with suppress(Conflict):  # Whoever loses a race decides again on the winner's log.
            after = carry_out(ctx, before, command, guard)
            if after is before and not actor.is_operator:
                confirm(ctx, after.match)
            return after, after is not before
    raise Unavailable("the game kept changing")


def carry_out(ctx: Context, game: Loaded, command: Command, guard: Guard | None = None) -> Loaded:
    facts = facts_for(ctx, game, command)
    change = Change(game.row, game.match, decide(game.match, command, facts, paced), facts.now)
    if not change.events:
        return game
    if game.overruled:
        raise game_void()
    if guard:
        guard(ctx, change)
    return _append(ctx, game, change)


def _append(ctx: Context, game: Loaded, change: Change) -> Loaded:
    """Raises `Conflict` if the log has moved on from `game`."""
    match = change.match
    names = with_everyone(ctx.db.fetch, game.names, match)
    try:
        ctx.appender.append(match.id, replace(change, before_is_safe=_is_safe(ctx, game.match)))
    except Unavailable:
        ctx.once(heartbeat.Heartbeat).note_refusal(change)
        raise
    ctx.once(GameCache).put(Replayed(match, game.checked_at, stored_here=True))
    ctx.lull.stir()
    _report(ctx, change)
    return Loaded(game.row, match, names, None, game.checked_at, game.plans)


def confirm(ctx: Context, match: Match) -> None:
    """Before a retry is told that it was stored. Raises `Conflict` if a failover has lost that."""
    if not _is_safe(ctx, match):
        with ctx.db.write() as connection:
            if not standby.touch(connection, (match.id, match.seq, match.head)):
                raise Conflict


def _is_safe(ctx: Context, match: Match) -> bool:
    if ctx.db.is_sqlite:
        return True
    cached = ctx.once(GameCache).get(match.id)
    return cached is not None and cached.match is match and cached.stored_here


def _report(ctx: Context, change: Change) -> None:
    for event in change.events:
        ctx.db.runtime.soon(_counter(event.type).inc)
        if log.isEnabledFor(logging.DEBUG):
            # Only an ask's data: other events may hold a seed, entropy or the secret.
            details = event.to_json()["data"] if isinstance(event.data, Asked) else {}
            log.debug(
                event.type, extra={"fields": {"game": change.row.id, "seq": event.seq, **details}}
            )
