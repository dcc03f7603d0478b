"""The numbers by which the expert judges an ask. The trained weights depend on their order."""

from collections.abc import Iterator

from ..engine import RANKS, SUITS, Ask
from .observation import Observation
from .tracking import RANK_INDEX, Estimate

_SURE = 0.99
_HOPELESS = 0.01
_FADING = 0.8  # What is left of a mention after each later ask.


def position_features(observation: Observation, cards: Estimate) -> list[float]:
    """What all the asks have in common. Divisors bring each number to about 0 to 1."""
    me, stock, sizes = observation.seat, observation.stock, observation.hand_sizes
    others = [seat for seat in range(len(sizes)) if seat != me]
    ranks = [rank for rank, count in enumerate(cards.held) if count]
    best_chances = [max(cards.chance(seat, rank) for seat in others) for rank in ranks]
    lead = len(observation.books[me]) - max(len(observation.books[seat]) for seat in others)
    return [
        stock / 30,
        # Whoever has the turn as the stock runs out can sweep up, so its last cards count singly.
        min(stock, 10) / 10,
        stock == 0,
        stock == 1,
        stock == 2,
        stock == 3,
        stock < 12 and stock % 2,
        lead / 4,
        sizes[me] / 10,
        len(ranks) / 6,
        (sum(sizes) - sizes[me]) / len(others) / 10,
        (len(sizes) - 2) / 4,
        max(best_chances),
        sum(best_chances) / 4,
        sum(chance > _SURE for chance in best_chances) / 3,
        cards.held.count(3) / 3,
        sum(cards.held[rank] for rank in ranks if cards.hands[me].shown[rank]) / 6,
    ]


def ask_features(
    observation: Observation, cards: Estimate, asks: list[Ask]
) -> Iterator[list[float]]:
    """For each ask: what it may win, where else the rank may be, and what it would give away."""
    me, stock, sizes = observation.seat, observation.stock, observation.hand_sizes
    mine, seats = cards.hands[me], len(sizes)
    mentions = _mentions(observation)
    for ask in asks:
        target, rank = ask.target, RANK_INDEX[ask.rank]
        held, unplaced = cards.held[rank], cards.unplaced[rank]
        bystanders = [seat for seat in range(seats) if seat not in (me, target)]
        chance = cards.chance(target, rank)
        could_complete = held + unplaced + cards.hands[target].shown[rank] == len(SUITS)
        in_stock = unplaced * (1 - sum(share[rank] for share in cards.share))
        yield [
            chance,
            chance > _SURE,
            chance < _HOPELESS,
            cards.expected(target, rank) / 2,
            could_complete * cards.share[target][rank] ** unplaced,
            sum(cards.expected(seat, rank) for seat in bystanders) / 2,
            max((cards.chance(seat, rank) for seat in bystanders), default=0.0),
            target == (me + 1) % seats,
            target == (me - 1) % seats,
            sizes[target] / 8,
            (len(observation.books[target]) - len(observation.books[me])) / 4,
            held == 2,
            held == 3,
            held == sizes[me],
            in_stock / 2,
            # The cards missing from a short deck count as in stock, but can't be drawn.
            min(1.0, in_stock / stock) if stock else 0.0,
            mine.shown[rank] > 0,
            (held - mine.shown[rank]) / 2,
            sum(ranks >> rank & 1 for ranks in mine.hidden) / 5,
            *mentions[rank],
        ]


def _mentions(observation: Observation) -> list[list[float]]:
    """By rank, how lately it was asked for: by this seat, of this seat, and by anyone."""
    mentions = [[0.0, 0.0, 0.0] for _ in RANKS]
    for age, ask in zip(range(len(observation.asks) - 1, -1, -1), observation.asks, strict=True):
        lately = mentions[RANK_INDEX[ask.rank]]
        lately[2] = _FADING**age
        if ask.seat == observation.seat:
            lately[0] = lately[2]
        elif ask.target == observation.seat:
            lately[1] = lately[2]
    return mentions
