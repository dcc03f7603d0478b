"""From rows to a match, and who may look at it."""

import hmac
import time
from dataclasses import dataclass

from sqlalchemy import Connection

from ..log import fold
from ..log.events import BrokenLog, unchain
from ..log.match import Match
from ..log.names import Names
from ..log.shapes import recheck
from ..store import games, players
from ..store.database import Database
from ..store.games import GameRow
from ..store.players import People
from .cache import Replayed
from .context import Context
from .problems import damaged, no_such_game, not_seated


@dataclass(frozen=True, slots=True)
class Loaded:
    """A game as committed. If `damage` is set, `match` holds the sound events before it."""

    row: GameRow
    match: Match
    people: People
    damage: BrokenLog | None = None
    checked_at: float = 0

    @property
    def names(self) -> Names:
        return self.people.names


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever is asking: a player's id if they are signed in, and the invite if they gave one."""

    player: str | None = None
    invite: str | None = None


def load(ctx: Context, game_id: str) -> Loaded:
    with ctx.db.read() as connection:
        # Read before the events, so that only a loss of events can leave it ahead of them.
        projected, marked = games.projected(connection, game_id)
        damage = None
        replayed = _catch_up(connection, ctx.cache.get(game_id))
        if replayed is None:
            row = _find(connection, game_id)
            match, damage = replay_rows(connection, row)
            replayed = Replayed(row, match, time.monotonic())
        row, match, checked_at = replayed
        if marked:
            damage = damage or BrokenLog(marked, "a check found it damaged")
        if not (damage := damage or cut_short(match, projected)):
            ctx.cache.put(replayed)
        return Loaded(row, match, players.people(connection, match.people), damage, checked_at)


def load_afresh(db: Database, game_id: str) -> Loaded:
    """With no cache, and with every check that a stranger's record would get."""
    with db.snapshot() as connection:
        row = _find(connection, game_id)
        match, damage = replay_rows(connection, row, strict=True)
        damage = damage or cut_short(match, games.projected(connection, game_id)[0])
        return Loaded(row, match, players.people(connection, match.people), damage)


def replay_rows(
    connection: Connection, row: GameRow, strict: bool = False
) -> tuple[Match, BrokenLog | None]:
    """The sound part of a game's stored log, and the first fault in it."""
    events = unchain(games.stored_events(connection, row.id), row.id)
    return fold.replay_sound_part(row.id, row.secret, recheck(events, row.id) if strict else events)


def cut_short(match: Match, projected_seq: int) -> BrokenLog | None:
    """A chain that has lost its last links is still a chain. The projection remembers them."""
    if projected_seq > match.seq or match.must_end:
        return BrokenLog(match.seq + 1, "this event is missing from the end of the log")
    return None


def _find(connection: Connection, game_id: str) -> GameRow:
    row = games.find(connection, game_id)
    if row is None:
        raise no_such_game()
    return row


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


def _admit(game: Loaded, visitor: Visitor) -> None:
    """A private game doesn't exist, except to its players and to those who hold its invite."""
    if game.row.visibility == "public" or game.match.seat_of(visitor.player) is not None:
        return
    if visitor.player in game.match.invited:
        return
    given = (visitor.invite or "").encode(errors="replace")
    if not hmac.compare_digest(given, game.row.invite.encode()):
        raise no_such_game()


def admit_even_if_damaged(db: Database, game: Loaded, visitor: Visitor) -> None:
    if game.damage:
        # The damage may come before the visitor's `joined`; the projection still knows them.
        with db.read() as connection:
            if visitor.player in games.members(connection, game.row.id):
                return
    _admit(game, visitor)


def load_for(ctx: Context, game_id: str, visitor: Visitor) -> Loaded:
    """A sound game that the visitor may look at."""
    game = load(ctx, game_id)
    admit_even_if_damaged(ctx.db, game, visitor)
    if game.damage:
        raise damaged(game.damage)
    return game


def own_seat(match: Match, player: str) -> int:
    seat = match.seat_of(player)
    if seat is None:
        raise not_seated()
    return seat
