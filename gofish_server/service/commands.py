"""The one path by which a game changes: load, decide, append at the expected `seq`."""

import logging
from collections.abc import Callable
from typing import TypeVar

from ..log.match import Match
from ..metrics import EVENTS
from ..store.appender import Change, Conflict
from ..store.database import Unavailable
from .autoplay import play_on
from .cache import Replayed
from .context import Context
from .loading import Loaded, Visitor, load, load_for, with_everyone
from .notifications.notices import caused_by, overtaken_by
from .problems import damaged

log = logging.getLogger(__name__)

_ATTEMPTS = 20

T = TypeVar("T")
# Records events on a private copy of the match, given the time; or raises a `Problem`.
Decide = Callable[[Match, str], T]


def run(ctx: Context, game_id: str, visitor: Visitor | None, decide: Decide[T]) -> tuple[Loaded, T]:
    """Returns only what is durable. Whoever loses a race decides again on the winner's log.

    With no visitor, the server itself is acting.
    """
    for _ in range(_ATTEMPTS):
        game = load_for(ctx, game_id, visitor) if visitor else load(ctx, game_id)
        if game.damage:
            raise damaged(game.damage)
        match, now = game.match.copy(), ctx.now()
        outcome = decide(match, now)
        if match.seq == game.match.seq:
            return game, outcome
        try:
            return commit(ctx, game, match, now), outcome
        except Conflict:
            continue
    raise Unavailable("the game kept changing")


def commit(ctx: Context, before: Loaded, match: Match, now: str) -> Loaded:
    """Store the events that `match` has gained, with all that must follow them."""
    play_on(match, before.row.bot_seed, now)
    people = with_everyone(ctx.db.fetch, before.people, match)
    notices = caused_by(before.match, match, people.subscribed, now)
    overtaken = overtaken_by(before.match, match, people.subscribed)
    change = Change(before.row, match, before.match.seq, notices, overtaken)
    try:
        ctx.appender.append(change)
    except Unavailable:
        ctx.pulse.note_refusal(change, now)
        raise
    ctx.cache.put(Replayed(match, before.checked_at))
    for event in match.events[before.match.seq :]:
        EVENTS.labels(event.type).inc()
        if log.isEnabledFor(logging.DEBUG):
            # Only an ask's data: other events may hold a seed, entropy or the secret.
            details = event.data if event.type == "asked" else {}
            log.debug(event.type, extra={"fields": {"game": match.id, "seq": event.seq, **details}})
    return Loaded(before.row, match, people, checked_at=before.checked_at)
