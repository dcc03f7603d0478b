"""Many games at once, as arrays: the engine's rules and the tracker's account, for NumPy.

Suits don't matter here, so a card is its rank's index. Methods take arrays with an entry for each
game that they act on, and no game twice.
"""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ...engine import CARDS, RANKS, Rules
from ..observation import Observation
from ..tracking import LATELY, NEVER, RANK_INDEX, Habit, TrackedHand

Array = NDArray[Any]
ENDED = -1


@dataclass(slots=True)
class Tables:
    rules: Rules
    # By game, seat and rank.
    hands: Array
    books: Array
    shown: Array
    may: Array
    likely: Array
    asked: Array
    denied: Array
    # By game and seat.
    habits: Array
    hidden: Array
    sizes: Array
    # By game. The next card to be drawn is `deck[game, stock - 1]`.
    deck: Array
    stock: Array
    turn: Array
    time: Array
    stalled: Array

    @classmethod
    def empty(cls, rules: Rules, games: int, seats: int) -> Self:
        cells = (games, seats, len(RANKS))
        return cls(
            rules,
            **{name: np.zeros(cells, "i1") for name in ("hands", "books", "shown")},
            **{name: np.zeros(cells, "i8") for name in ("may", "likely")},
            **{name: np.full(cells, NEVER, "i2") for name in ("asked", "denied")},
            habits=np.zeros((games, seats, len(Habit)), "i2"),
            **{name: np.zeros((games, seats), "i1") for name in ("hidden", "sizes")},
            deck=np.zeros((games, len(CARDS)), "i1"),
            **{name: np.zeros(games, "i8") for name in ("stock", "turn", "time", "stalled")},
        )

    @classmethod
    def dealt(cls, rules: Rules, seats: int, decks: Array) -> Self:
        """A game for each row of `decks`, which has the top card first."""
        tables, games = cls.empty(rules, len(decks), seats), np.arange(len(decks))
        tables.deck[:, : decks.shape[1]] = decks[:, ::-1]
        tables.stock[:] = decks.shape[1]
        for card in range(rules.cards_each(seats) * seats):
            tables._take(games, np.full_like(games, card % seats))
        tables.hidden[:] = rules.cards_each(seats)
        tables.may[:] = tables.likely[:] = (1 << rules.cards_each(seats)) - 1
        for seat in range(seats):
            tables._lay_dealt_books(games, np.full_like(games, seat))
        tables._settle(games, np.zeros_like(games))
        return tables

    @classmethod
    def seen(cls, seen: Observation, tracked: list[TrackedHand], turn: int) -> Self:
        """One game, with no cards in the stock or in any hand but the observer's."""
        tables = cls.empty(seen.rules, 1, len(tracked))
        for name in TrackedHand.__slots__:
            getattr(tables, name)[0] = [getattr(hand, name) for hand in tracked]
        for card in seen.hand:
            tables.hands[0, seen.seat, RANK_INDEX[card[0]]] += 1
        for seat, books in enumerate(seen.books):
            for book in books:
                tables.books[0, seat, RANK_INDEX[book]] += 1
        tables.sizes[0], tables.stock[0] = seen.hand_sizes, seen.stock
        tables.turn[0], tables.time[0] = turn, len(seen.asks)
        for ask in reversed(seen.asks):
            if ask.book or ask.outcome in ("fished", "lucky_fish"):
                break
            tables.stalled += 1
        return tables

    @property
    def seats(self) -> int:
        return int(self.sizes.shape[1])

    def copies(self, games: Array) -> Self:
        """Of these games, which may repeat."""
        arrays = (getattr(self, field.name)[games] for field in fields(self)[1:])
        return type(self)(self.rules, *arrays)

    def wins(self) -> Array:
        """By game and seat, the share of the win if the game ended now."""
        scores = self.books.sum(2)
        best: Array = scores == scores.max(1, keepdims=True)
        return np.asarray(best / best.sum(1, keepdims=True), "f4")

    def ask(self, games: Array, target: Array, rank: Array) -> None:
        """The seat to play makes a legal ask."""
        rules, seat = self.rules, self.turn[games]
        given = self.hands[games, target, rank]
        one_card = rules.hand_over == "one" and rules.book_size > 2
        if one_card:
            given = np.minimum(given, 1)
        caught = given > 0
        self._note_ask(games, seat, target, rank, caught)
        self._show(games, target, rank, given)
        self.shown[games, target, rank] -= given
        bare = ~caught if one_card else slice(None)
        self._rule_out(games[bare], target[bare], rank[bare])
        self.hands[games, target, rank] -= given
        self.sizes[games, target] -= given
        self.hands[games, seat, rank] += given
        self.shown[games, seat, rank] += given
        self.sizes[games, seat] += given

        drew, gained = ~caught & (self.stock[games] > 0), rank.copy()
        gained[drew] = self._take(games[drew], seat[drew])
        lucky = drew & (gained == rank) & rules.lucky_fish_keeps_turn
        book = self.hands[games, seat, gained] == rules.book_size
        self.shown[games, seat, gained] += lucky | drew & book
        unseen = drew & ~lucky & ~book
        self._hide(games[unseen], seat[unseen])
        if rules.lucky_fish_keeps_turn:
            wanted = games[unseen], seat[unseen], rank[unseen]
            self.may[wanted] *= self.may[wanted] > 1
            self.likely[wanted] ^= 1
        self._lay(games[book], seat[book], gained[book])
        self._rule_out(games[book], seat[book], gained[book])

        following = target if rules.pass_to == "asked" else (seat + 1) % self.seats
        keeps_turn = caught | lucky | book & rules.book_keeps_turn
        self._settle(games, np.where(keeps_turn, seat, following))
        self.time[games] += 1
        self.stalled[games] = stalled = (self.stalled[games] + 1) * ~(drew | book)
        self.turn[games[stalled >= rules.stall_limit]] = ENDED

    def _note_ask(
        self, games: Array, seat: Array, target: Array, rank: Array, caught: Array
    ) -> None:
        theirs, time = (games, target, rank), self.time[games]
        known, secret = self.shown[theirs] > 0, self.shown[games, seat, rank] == 0
        habits = np.zeros((len(games), len(Habit)), "i2")
        habits[:, Habit.ASKED_IN_VAIN] = ~known & (self.may[theirs] == 0)
        habits[:, Habit.REMEMBERED] = known & (time - self.asked[theirs] > LATELY)
        habits[:, Habit.MISSED_WITH_A_SECRET] = ~caught & secret
        habits[:, Habit.MISSED] = missed = ~caught
        self.asked[games, seat, rank] = self.denied[theirs] = time
        if self.rules.must_hold:
            self._show(games, seat, rank, np.ones_like(games))
        hand = games[missed], seat[missed]
        own = self.shown[hand]
        on_offer = np.einsum("gsr->gr", self.shown[games[missed]]) > own
        habits[missed, Habit.PASSED_A_CATCH] = (on_offer & (own > 0)).any(1)
        self.likely[hand] *= ~on_offer
        self.habits[games, seat] += habits

    def _show(self, games: Array, seat: Array, rank: Array, count: Array) -> None:
        while (more := np.flatnonzero(self.shown[games, seat, rank] < count)).size:
            games, seat, rank, count = games[more], seat[more], rank[more], count[more]
            oldest = self.hidden[games, seat]
            self.habits[games, seat, Habit.SHOWED_A_CARD_LATE] += (
                self.likely[games, seat, rank] == 0
            )
            for masks in (self.may, self.likely):
                fits = masks[games, seat, rank]
                oldest = np.where(fits, np.frexp(fits)[1], oldest)
                newer, cards = (1 << oldest[:, None].astype("i8") - 1) - 1, masks[games, seat]
                masks[games, seat] = cards & newer | cards >> 1 & ~newer
            self.shown[games, seat, rank] += 1
            self.hidden[games, seat] -= 1

    def _rule_out(self, games: Array, seat: Array, rank: Array) -> None:
        self.may[games, seat, rank] = self.likely[games, seat, rank] = 0

    def _take(self, games: Array, seat: Array) -> Array:
        self.stock[games] -= 1
        rank: Array = self.deck[games, self.stock[games]]
        self.hands[games, seat, rank] += 1
        self.sizes[games, seat] += 1
        return rank

    def _hide(self, games: Array, seat: Array) -> None:
        self.hidden[games, seat] += 1
        for masks in (self.may, self.likely):
            masks[games, seat] = masks[games, seat] << 1 | 1

    def _lay(self, games: Array, seat: Array, rank: Array) -> None:
        size = self.rules.book_size
        self._show(games, seat, rank, np.full_like(games, size))
        self.shown[games, seat, rank] = 0
        self.hands[games, seat, rank] -= size
        self.sizes[games, seat] -= size
        self.books[games, seat, rank] += 1

    def _lay_dealt_books(self, games: Array, seat: Array) -> None:
        while (full := self.hands[games, seat] >= self.rules.book_size).any():
            some = full.any(1)
            games, seat = games[some], seat[some]
            self._lay(games, seat, full[some].argmax(1))

    def _settle(self, games: Array, seat: Array) -> None:
        while games.size:
            ended = self._ended(games)
            self.turn[games] = np.where(ended, ENDED, seat)
            waiting = ~ended & (self.sizes[games, seat] == 0)
            games, seat = games[waiting], seat[waiting]
            stocked = self.stock[games] > 0
            if stocked.any():
                self._refill(games[stocked], seat[stocked])
            seat = np.where(stocked, seat, (seat + 1) % self.seats)

    def _refill(self, games: Array, seat: Array) -> None:
        for _ in range(self.rules.refill):
            some = self.stock[games] > 0
            self._take(games[some], seat[some])
            self._hide(games[some], seat[some])
        self._lay_dealt_books(games, seat)

    def _ended(self, games: Array) -> Array:
        dry: Array = self.stock[games] == 0
        if self.rules.end == "stock_empty":
            return dry
        holding = (self.sizes[games] > 0) @ np.ones(self.seats, "f4")
        return (
            dry | (holding < self.seats) if self.rules.end == "first_out" else dry & (holding < 2)
        )
