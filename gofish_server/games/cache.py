"""Loading a game, through a cache that can't lie: each use is checked against the log's end."""

import time
from collections import OrderedDict

from msgspec import Struct

from ..core.context import Context
from ..eventstore import log
from ..eventstore.database import Fetch
from ..match import fold
from ..match.faults import BrokenLog
from ..match.state import Match
from .heads import Head
from .loader import (
    Loaded,
    cut_short,
    in_turn_if_long,
    load_afresh,
    read_head,
    replay,
    with_everyone,
)

# A game in constant use is still replayed from its rows this often, so that damage is noticed.
_TRUST_SECONDS = 60


class Replayed(Struct, frozen=True):
    match: Match
    checked_at: float
    # Its last commit was acknowledged to this process, so no failover can take it back.
    stored_here: bool = False


class GameCache:
    def __init__(self, ctx: Context) -> None:
        self._size = ctx.settings.cached_games
        self._games: OrderedDict[str, Replayed] = OrderedDict()

    def get(self, game_id: str) -> Replayed | None:
        found = self._games.get(game_id)
        return found if found and time.monotonic() - found.checked_at < _TRUST_SECONDS else None

    def put(self, replayed: Replayed) -> None:
        """It needs no lock: the worst that a race can do is to make a game be replayed."""
        self._games.pop(replayed.match.id, None)
        # Ended games are the largest, and nobody is waiting to ask in them.
        if self._size and not replayed.match.ended:
            self._games[replayed.match.id] = replayed
            if len(self._games) > self._size:
                self._games.popitem(last=False)


def load(ctx: Context, game_id: str) -> Loaded:
    """One query, if the cached match ends on the same hash as the log does."""
    fetch, cache = ctx.db.fetch, ctx.once(GameCache)
    head, damage = read_head(ctx.db.fetch_shared, game_id), None
    if head.damaged_seq:
        return load_afresh(ctx.db, game_id)
    replayed = _catch_up(fetch, head, cache.get(game_id))
    if replayed is None:
        with in_turn_if_long(head):
            events = log.read(fetch, game_id)
        match, damage = replay(head.row, events)
        replayed = Replayed(match, time.monotonic())
    match, checked_at = replayed.match, replayed.checked_at
    if damage or cut_short(match, head):
        return load_afresh(ctx.db, game_id)
    cache.put(replayed)
    return Loaded(
        head.row,
        match,
        with_everyone(fetch, head.names, match),
        None,
        checked_at,
        head.plans,
        head.void,
        head.awarded,
    )


def _catch_up(fetch: Fetch, head: Head, cached: Replayed | None) -> Replayed | None:
    """Add what others have appended. None if the log doesn't run on from the cached match."""
    if cached is None or cached.match.head == head.last_hash:
        return cached
    match = cached.match.copy()
    try:
        for event in log.read(fetch, match.id, match.seq, match.head):
            fold.apply(match, event)
    except BrokenLog:
        return None
    return Replayed(match, cached.checked_at) if match.seq > cached.match.seq else None
