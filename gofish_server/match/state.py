"""A match: a game of the engine's, plus its lobby, people, clocks and log."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self, TypeVar

from ..engine import Game, Turn
from ..support.problems import not_seated
from ..support.times import Span, shift
from .counts import Counts
from .events import AnyEvent, Asked, Asker, Data, Event, ForfeitCause, Left, Occupant
from .terms import TIMEOUTS_TO_FORFEIT, Terms

D = TypeVar("D", bound=Data)
Status = Literal["lobby", "active", "finished", "cancelled"]


class Entropy(NamedTuple):
    seq: int
    player: str
    text: str


class Result(NamedTuple):
    reason: str
    winners: tuple[int, ...]


@dataclass
class Match:
    """Only `fold` changes a match, and never one that it has shared: it works on a `copy`.

    `secret` is None for the record of an unfinished game. A fair deal then has no `game`, and
    `sealed` follows the public facts instead.
    """

    id: str
    secret: str | None = field(repr=False)
    events: list[AnyEvent] = field(default_factory=list)
    terms: Terms = field(init=False)
    status: Status = "lobby"
    seats: tuple[Occupant, ...] = ()
    # Everyone whom an event names: those who left the lobby, or declined an offer, included.
    people: tuple[str, ...] = ()
    # The public key that each player last sat down with. It is replaced, never changed.
    keys: Mapping[str, str | None] = field(default_factory=dict)
    entropy: tuple[Entropy, ...] = ()
    seed: str | None = field(default=None, repr=False)
    game: Game | None = None
    sealed: Counts | None = None
    turn: int | None = None
    # The `started` event, then the latest `asked`: where the clock last started.
    last_move: AnyEvent | None = None
    asks: list[Event[Asked]] = field(default_factory=list)
    extended_to: str | None = None
    downtime_repaid_to: str = ""
    # Each seat's times away, in order and apart. It is replaced, never changed.
    holidays: Mapping[int, tuple[Span, ...]] = field(default_factory=dict)
    timeouts: dict[int, int] = field(default_factory=dict)
    # The seat whose time ran out, until the server has played its turn or forfeited it.
    late_seat: int | None = None
    forfeits: dict[int, ForfeitCause] = field(default_factory=dict)
    result: Result | None = None

    @property
    def seq(self) -> int:
        return len(self.events)

    @property
    def head(self) -> str:
        return self.events[-1].hash if self.events else self.id

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.terms.capacity

    @property
    def host(self) -> str | None:
        return self.terms.host if self.events else None

    @property
    def reserved(self) -> list[str]:
        """Those for whom the lobby of a rematch or a challenge keeps a seat."""
        return self.terms.invitees if self.status == "lobby" and self.events else []

    @property
    def welcome(self) -> list[str]:
        """Those of them whom the host has not removed."""
        if not (reserved := self.reserved):
            return reserved
        removed = [left.data.player for left in self.events_of(Left) if left.data.removed]
        return [player for player in reserved if player not in removed]

    @property
    def invited(self) -> list[str]:
        """Those with a seat kept who have not answered yet."""
        reserved = self.reserved
        return reserved and [player for player in reserved if player not in self.people]

    @property
    def free_seats(self) -> int:
        """Those that are neither taken nor kept for someone."""
        if self.status != "lobby" or self.terms.order:
            return 0
        return self.terms.capacity - len(self.seats) - len(self.invited)

    @property
    def counts(self) -> Counts:
        if self.game:
            return Counts.of(self.game)
        seats = len(self.seats)
        return self.sealed or Counts((0,) * seats, ((),) * seats, self.terms.deck_size)

    @property
    def deadline(self) -> str | None:
        if self.turn is None or self.last_move is None or self.terms.turn_seconds is None:
            return None
        if self.extended_to:
            return self.extended_to
        return shift(max(self.last_move.at, self.away_until(self.turn)), self.terms.turn_seconds)

    @property
    def clock_from(self) -> str:
        """Since when downtime has not been made up to the seat to play."""
        return max(self.last_move.at if self.last_move else "", self.downtime_repaid_to)

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.forfeits]

    @property
    def must_end(self) -> bool:
        """Whether `finished` has to come next."""
        return self.status == "active" and (self.turn is None or self.abandoned)

    @property
    def waits_for_server(self) -> bool:
        """Never true of a stored game: what the server owes is stored with what led to it."""
        return self.must_end or (self.turn is not None and self.played_by(self.turn) != "player")

    @property
    def abandoned(self) -> bool:
        if not self.forfeits:
            return False
        still_in = self.seats_in
        return len(still_in) < 2 or not any(self.seats[seat].player for seat in still_in)

    @property
    def timeout_forfeits(self) -> bool:
        """Whether the timeout just recorded costs the seat the game."""
        seat = self.late_seat
        return seat is not None and (
            self.terms.on_timeout == "forfeit" or self.timeouts[seat] >= TIMEOUTS_TO_FORFEIT
        )

    def away_until(self, seat: int) -> str:
        """When its latest holiday ends or ended, or "" if it has had none."""
        return self.holidays[seat][-1].ended_at if seat in self.holidays else ""

    def events_of(self, kind: type[D], after: int = 0) -> list[Event[D]]:
        later: list[Event[Any]] = self.events[after:]
        return later and [event for event in later if type(event.data) is kind]

    def seat_of(self, player: str | None) -> int | None:
        for seat, occupant in enumerate(self.seats):
            if player is not None and occupant.player == player:
                return seat
        return None

    def seat_key(self, seat: int) -> str | None:
        return self.keys.get(self.seats[seat].player or "")

    def own_seat(self, player: str) -> int:
        if (seat := self.seat_of(player)) is None:
            raise not_seated()
        return seat

    def played_by(self, seat: int) -> Asker:
        """The `by` that an ask from this seat would carry now."""
        if seat in self.forfeits:
            return "stand_in"
        if seat == self.late_seat:
            return "timeout"
        return "bot" if self.seats[seat].bot else "player"

    def turn_at(self, seq: int) -> Turn | None:
        """The engine's account of the ask at `seq`, hidden cards included."""
        index = bisect_left(self.asks, seq, key=attrgetter("seq"))
        if self.game and index < len(self.asks) and self.asks[index].seq == seq:
            return self.game.history[index]
        return None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.events, twin.asks = self.events.copy(), self.asks.copy()
        twin.timeouts, twin.forfeits = self.timeouts.copy(), self.forfeits.copy()
        twin.game = self.game and self.game.copy()
        return twin
