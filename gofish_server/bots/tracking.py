"""A quick card tracker: what the table has seen of each hand, and where the rest probably is."""

from dataclasses import dataclass
from operator import mul

from ..engine import RANKS, SUITS
from .observation import Observation, SeenAsk, SeenRefill

RANK_INDEX = {rank: index for index, rank in enumerate(RANKS)}

_ANY_RANK = (1 << len(RANKS)) - 1
_FITTING_ROUNDS = 6


class TrackedHand:
    """A hand as onlookers know it. Ranks are indexes into `RANKS`.

    `shown` counts the cards proved, by rank. `hidden` has, for each other card, oldest first, a bit
    for each rank that it may be.
    """

    __slots__ = ("hidden", "shown")

    def __init__(self, cards: int) -> None:
        self.shown = [0] * len(RANKS)
        self.hidden = [_ANY_RANK] * cards

    def show(self, rank: int, count: int) -> None:
        """The hand holds at least `count` of the rank."""
        while self.shown[rank] < count:
            self.shown[rank] += 1
            # The oldest card that fits has the fewest other uses, so taking it rules out least.
            fitting = (place for place, ranks in enumerate(self.hidden) if ranks >> rank & 1)
            del self.hidden[next(fitting, 0)]

    def give_up(self, rank: int, count: int) -> None:
        """The hand held exactly `count` of the rank, and now holds none."""
        self.show(rank, count)
        self.shown[rank] = 0
        others = ~(1 << rank)
        self.hidden = [ranks & others for ranks in self.hidden]


@dataclass(frozen=True, slots=True)
class Estimate:
    """`unplaced` counts, by rank, the cards that the observer can't locate.

    `share[seat][rank]` is the chance that any one of those is in that seat's hand.
    """

    hands: list[TrackedHand]
    held: list[int]
    unplaced: list[int]
    share: list[list[float]]

    def chance(self, seat: int, rank: int) -> float:
        """That an opponent holds the rank."""
        if self.hands[seat].shown[rank]:
            return 1.0
        return 1.0 - (1.0 - self.share[seat][rank]) ** self.unplaced[rank]

    def expected(self, seat: int, rank: int) -> float:
        """How many of the rank an opponent holds, on average."""
        return self.hands[seat].shown[rank] + self.share[seat][rank] * self.unplaced[rank]


def estimate(observation: Observation) -> Estimate:
    hands = _track(observation)
    held = [0] * len(RANKS)
    for card in observation.hand:
        held[RANK_INDEX[card[0]]] += 1
    unplaced = [len(SUITS) - count for count in held]
    hidden: list[list[int]] = []
    for seat, hand in enumerate(hands):
        for book in observation.books[seat]:
            unplaced[RANK_INDEX[book]] -= observation.rules.book_size
        if seat != observation.seat:
            unplaced = [count - shown for count, shown in zip(unplaced, hand.shown, strict=True)]
        hidden.append([] if seat == observation.seat else hand.hidden)
    return Estimate(hands, held, unplaced, _spread(unplaced, hidden))


def _track(observation: Observation) -> list[TrackedHand]:
    rules = observation.rules
    seats = len(observation.hand_sizes)
    hands = [TrackedHand(rules.cards_each(seats)) for _ in range(seats)]

    def lay_down(hand: TrackedHand, book: str) -> None:
        # Cards that came in the same deal or refill may be left over from a book of two.
        hand.show(RANK_INDEX[book], rules.book_size)
        hand.shown[RANK_INDEX[book]] = 0

    def refill(refills: tuple[SeenRefill, ...]) -> None:
        for drawn in refills:
            hands[drawn.seat].hidden += [_ANY_RANK] * drawn.count
            for book in drawn.books:
                lay_down(hands[drawn.seat], book)

    def play(ask: SeenAsk) -> None:
        asker, target, rank = hands[ask.seat], hands[ask.target], RANK_INDEX[ask.rank]
        if rules.must_hold:
            asker.show(rank, 1)
        if ask.given and rules.hand_over == "one":
            target.show(rank, 1)
            target.shown[rank] -= 1
        else:
            target.give_up(rank, ask.given)
        asker.shown[rank] += ask.given
        if ask.outcome == "lucky_fish":
            asker.shown[rank] += 1
        elif ask.outcome == "fished" and ask.book:
            asker.shown[RANK_INDEX[ask.book]] += 1
        elif ask.outcome == "fished":
            asker.hidden.append(_ANY_RANK ^ (rules.lucky_fish_keeps_turn << rank))
        if ask.book:
            asker.give_up(RANK_INDEX[ask.book], rules.book_size)
        if ask.refills:
            refill(ask.refills)

    for seat, book in observation.opening_books:
        lay_down(hands[seat], book)
    refill(observation.opening_refills)
    for ask in observation.asks:
        play(ask)
    return hands


def _spread(unplaced: list[int], hidden: list[list[int]]) -> list[list[float]]:
    """Share the unplaced cards among hidden cards and the stock, by iterative proportional fitting.

    Cards missing from a short deck count as stock.
    """
    stock = sum(unplaced) - sum(map(len, hidden))
    live = [rank for rank, count in enumerate(unplaced) if count]
    groups = [
        (seat, hand.count(ranks), [float(ranks >> rank & 1) for rank in live])
        for seat, hand in enumerate(hidden)
        for ranks in dict.fromkeys(hand)
    ]
    rows = [row for _, _, row in groups] + [[1.0] * len(live)]
    sizes = [size for _, size, _ in groups] + [stock]
    columns = list(zip(*rows, strict=True))
    weights = counts = [float(unplaced[rank]) for rank in live]
    for _ in range(_FITTING_ROUNDS):
        scales = [
            size / (sum(map(mul, row, weights)) or 1.0)
            for size, row in zip(sizes, rows, strict=True)
        ]
        weights = [
            count / (sum(map(mul, column, scales)) or 1.0)
            for count, column in zip(counts, columns, strict=True)
        ]
    share = [[0.0] * len(RANKS) for _ in hidden]
    for (seat, _, row), scale in zip(groups, scales, strict=False):
        for rank, fits, weight in zip(live, row, weights, strict=True):
            if fits:
                share[seat][rank] += scale * weight / unplaced[rank]
    return share
