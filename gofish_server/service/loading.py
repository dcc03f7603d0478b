"""From rows to a match, and who may look at it."""

import hmac
import time
from dataclasses import dataclass

from sqlalchemy import Connection

from ..log import fold
from ..log.events import BrokenLog, unchain
from ..log.match import Match
from ..log.names import Names
from ..store import games, players
from ..store.games import GameRow
from .cache import Replayed
from .context import Context
from .problems import Forbidden, damaged, no_such_game


@dataclass(frozen=True, slots=True)
class Loaded:
    """A game as committed. If `damage` is set, `match` holds the sound events before it."""

    row: GameRow
    match: Match
    names: Names
    damage: BrokenLog | None = None
    checked_at: float = 0


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever is asking: a player's id if they are signed in, and the invite if they gave one."""

    player: str | None = None
    invite: str | None = None


def load(ctx: Context, game_id: str) -> Loaded:
    with ctx.db.read() as connection:
        damage = None
        replayed = _catch_up(connection, ctx.cache.get(game_id))
        if replayed is None:
            row = games.find(connection, game_id)
            if row is None:
                raise no_such_game()
            match, damage = replay_rows(connection, row)
            replayed = Replayed(row, match, time.monotonic())
        if damage is None:
            ctx.cache.put(replayed)
            if seq := games.damaged_seq(connection, game_id):
                damage = BrokenLog(seq, "a check found it damaged")
        row, match, checked_at = replayed
        return Loaded(row, match, players.names(connection, match.people), damage, checked_at)


def replay_rows(connection: Connection, row: GameRow) -> tuple[Match, BrokenLog | None]:
    """The sound part of a game's stored log, and the first fault in it."""
    stored = games.stored_events(connection, row.id)
    return fold.replay_sound_part(row.id, row.secret, unchain(stored, row.id))


def _catch_up(connection: Connection, cached: Replayed | None) -> Replayed | None:
    """Add what others have appended. None if the log doesn't run through the cached match."""
    if cached is None:
        return None
    row, match, checked_at = cached
    stored = games.stored_events(connection, row.id, first=match.seq)
    if not stored or stored[0][-1] != match.head:
        return None
    if len(stored) == 1:
        return cached
    match = match.copy()
    try:
        for event in unchain(stored[1:], match.head, match.seq + 1):
            fold.apply(match, event)
    except BrokenLog:
        return None
    return Replayed(row, match, checked_at)


def admit(game: Loaded, visitor: Visitor) -> None:
    """A private game doesn't exist, except to its players and to those who hold its invite."""
    if game.row.visibility == "public" or game.match.seat_of(visitor.player) is not None:
        return
    if visitor.player in game.match.invited:
        return
    given = (visitor.invite or "").encode(errors="replace")
    if not hmac.compare_digest(given, game.row.invite.encode()):
        raise no_such_game()


def load_for(ctx: Context, game_id: str, visitor: Visitor) -> Loaded:
    """A sound game that the visitor may look at."""
    game = load(ctx, game_id)
    if game.damage:
        admit_to_damaged(ctx, game, visitor)
        raise damaged(game.damage)
    admit(game, visitor)
    return game


def admit_to_damaged(ctx: Context, game: Loaded, visitor: Visitor) -> None:
    """The damage may come before the visitor's `joined`; the projection still knows them."""
    with ctx.db.read() as connection:
        if visitor.player in games.members(connection, game.row.id):
            return
    admit(game, visitor)


def own_seat(match: Match, player: str) -> int:
    seat = match.seat_of(player)
    if seat is None:
        raise Forbidden("not_seated", "You have no seat in this game.")
    return seat
