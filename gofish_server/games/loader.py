"""From a game's events to its match, by replay. A game that fails is marked as damaged."""

import logging
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from msgspec import Struct
from sqlalchemy import Connection

from ..eventstore import log
from ..eventstore.database import Database, Fetch, fetch_on
from ..eventstore.log import GameRow, Stream
from ..match import fold
from ..match.faults import BrokenLog
from ..match.plans import Plan
from ..match.state import Match
from ..proof.form import recheck, truly_signed_part
from ..support.pacing import first_turn, paced
from ..support.problems import WrongState, no_such_game
from ..telling.names import Names
from . import heads, marks
from .heads import Head

logger = logging.getLogger(__name__)

_LONG_LOG = 150  # Events. An ordinary game has under 100.
# So many games' replays are remembered, for the next projection that needs the same ones.
RECENT_REPLAYS = 30


class CutShort(BrokenLog):
    """What is left of the log is sound, but there was more."""


class Loaded(Struct, frozen=True):
    """A game as committed. If `damage` is set, `match` holds the sound events before it."""

    row: GameRow
    match: Match
    names: Names
    damage: BrokenLog | None = None
    checked_at: float = 0
    plans: Mapping[str, Plan] = {}
    void: bool = False
    awarded: tuple[int, ...] | None = None

    __repr__ = object.__repr__  # The plans are secret.

    @property
    def overruled(self) -> bool:
        """A ruling, and not its log, has the last word. Nothing more is played."""
        return self.void or self.awarded is not None

    @property
    def called_off(self) -> bool:
        """Overruled before its end. Its log stays as it was, and to players it is cancelled."""
        return self.overruled and not self.match.ended

    @property
    def is_over(self) -> bool:
        return self.match.status == "finished" or self.called_off

    def has_member(self, player: str | None) -> bool:
        if player in self.match.players or player in self.match.welcome:
            return True
        # The damage may come before their `joined`; the projection still knows them.
        return self.damage is not None and player in self.names


def load_afresh(db: Database, game_id: str) -> Loaded:
    """From the rows alone. Damage is marked, so that every node stops the game and its clock."""
    with in_turn_if_long(read_head(db.fetch, game_id)), db.snapshot() as connection:
        head, rows = _rows(fetch_on(connection), game_id)
    game = _examine(db.fetch, head, rows)
    if is_marked_wrongly(game, head):
        with db.write() as connection:
            update_mark(connection, game, head)
    return game


def load_finished(db: Database, game_id: str) -> Match | None:
    """For a projection. None if the game is damaged, which it is then marked as."""
    if (head := heads.head(db.fetch, game_id)) is None:
        mark_lost(db, game_id)
        return None
    match, damage = _replay_once(head.row, log.read(db.fetch, game_id))
    if damage or head.damaged_seq or cut_short(match, head):
        game = load_afresh(db, game_id)
        return None if game.damage else game.match
    return match


def examine_rows(fetch: Fetch, game_id: str) -> tuple[Loaded, Head]:
    """With no cache, and with every check that a stranger's record would get."""
    head, rows = _rows(fetch, game_id)
    return _examine(fetch, head, rows), head


def _rows(fetch: Fetch, game_id: str) -> tuple[Head, Stream]:
    return read_head(fetch, game_id), log.read(fetch, game_id)


def _examine(fetch: Fetch, head: Head, rows: Stream) -> Loaded:
    match, damage = _replay_strictly(head.row, rows)
    names = with_everyone(fetch, head.names, match)
    damage = damage or cut_short(match, head)
    return Loaded(head.row, match, names, damage, void=head.void, awarded=head.awarded)


def in_turn_if_long(head: Head) -> AbstractContextManager[None]:
    """Around the reading of its rows, so that many such reads can't take every connection."""
    return first_turn() if head.reached > _LONG_LOG else nullcontext()


def is_marked_wrongly(game: Loaded, head: Head) -> bool:
    return head.damaged_seq != (game.damage.seq if game.damage else None)


def update_mark(connection: Connection, game: Loaded, head: Head) -> None:
    if game.damage:
        _mark(connection, game.row.id, game.damage, head.reached)
    else:
        marks.release(connection, game.row.id)


def mark_lost(db: Database, game_id: str) -> BrokenLog:
    """For a game whose own row is gone."""
    damage = CutShort(1, "the whole game is missing")
    with db.write() as connection:
        _mark(connection, game_id, damage, reached=1)
    return damage


def _mark(connection: Connection, game_id: str, damage: BrokenLog, reached: int) -> None:
    marks.mark(connection, game_id, damage.seq, reached)
    fields = {"game": game_id, "seq": damage.seq, "why": damage.why}
    logger.error("a game's log is damaged", extra={"fields": fields})


def replay(row: GameRow, events: Stream) -> tuple[Match, BrokenLog | None]:
    """The sound part of a game's stored log, and the first fault in it."""
    return fold.replay_sound_part(row.id, row.secret, events, paced)


# Its key is the stored rows themselves, so it can't be out of date.
_remembered_replay = lru_cache(maxsize=2 * RECENT_REPLAYS)(replay)


def _replay_once(row: GameRow, events: Stream) -> tuple[Match, BrokenLog | None]:
    return (replay if len(events) > 4 * _LONG_LOG else _remembered_replay)(row, events)


def _replay_strictly(row: GameRow, events: Stream) -> tuple[Match, BrokenLog | None]:
    """Also checks each event's form, and each player's signature."""
    match, damage = _replay_once(row, events)
    try:
        for _ in paced(recheck(match.events, row.id)):
            pass
    except BrokenLog as fault:
        match, damage = fold.rewind(match, fault.seq - 1, paced), fault
    match, forgery = truly_signed_part(match, paced)
    return match, forgery or damage


def with_everyone(fetch: Fetch, known: Names, match: Match) -> Names:
    """The log decides who is in a game: someone may have just joined, or have left its lobby."""
    missing = [player for player in (*match.people, *match.invited) if player not in known]
    return {**known, **heads.names_of(fetch, missing)} if missing else known


def read_head(fetch: Fetch, game_id: str) -> Head:
    head = heads.head(fetch, game_id)
    if head is None:
        raise no_such_game()
    return head


def cut_short(match: Match, head: Head) -> BrokenLog | None:
    """A chain that has lost its last links is still a chain. The projection or a mark remembers them."""
    if head.reached > match.seq or match.waits_for_server:
        return CutShort(match.seq + 1, "this event is missing from the end of the log")
    return None


def require_sound(game: Loaded) -> Loaded:
    if game.damage:
        seq = game.damage.seq
        detail = f"This game's log is damaged at seq {seq}, so it is stopped. Tell the operator."
        raise WrongState("game_damaged", detail, seq=seq)
    return game
