"""The public events that show why a seat held a rank, or didn't."""

from collections.abc import Sequence
from typing import cast

from ..engine import Rules
from ..match.events import AnyEvent, Asked, Event


def showed(
    before: Sequence[Event[Asked]], rules: Rules, seat: int, rank: str
) -> Event[Asked] | None:
    """The seat's last ask that left it holding the rank, if it has parted with none since."""
    for event in reversed(before):
        ask = event.data
        if _laid(ask, seat, rank) or (ask.target, ask.rank) == (seat, rank):
            break
        proof = rules.must_hold or ask.outcome in ("caught", "lucky_fish")
        if (ask.seat, ask.rank) == (seat, rank) and proof:
            return event
    return None


def ran_out(
    before: Sequence[Event[Asked]], rules: Rules, seat: int, rank: str
) -> Event[Asked] | None:
    """The last ask that left the seat with none of the rank, if it hasn't asked for it since."""
    for event in reversed(before):
        ask = event.data
        if (ask.seat, ask.book) == (seat, rank):
            return event
        if (ask.target, ask.rank) == (seat, rank):
            emptied = not ask.given or rules.hand_over == "all" or rules.book_size == 2
            return event if emptied else None
        if (ask.seat, ask.rank) == (seat, rank):
            break
    return None


def cards_drawn(before: Sequence[Event[Asked]], seat: int, since: int) -> int:
    """By the seat, after the ask `since` was answered."""
    later = [event for event in before if event.seq >= since]
    fished = sum(
        event.seq > since and event.data.outcome in ("fished", "lucky_fish")
        for event in later
        if event.data.seat == seat
    )
    return fished + sum(r.count for event in later for r in event.data.refills if r.seat == seat)


def taken_after(events: Sequence[AnyEvent], seq: int) -> Event[Asked] | None:
    """The ask that took from a seat the rank that it asked for at `seq`, before any book of it."""
    told = cast("Asked", events[seq - 1].data)
    for event in events[seq - 1 :]:
        if isinstance(ask := event.data, Asked):
            if (ask.target, ask.rank) == (told.seat, told.rank) and ask.given:
                return cast("Event[Asked]", event)
            if _laid(ask, told.seat, told.rank):
                break
    return None


def _laid(ask: Asked, seat: int, rank: str) -> bool:
    in_refill = any(each.seat == seat and rank in each.books for each in ask.refills)
    return in_refill or (ask.seat, ask.book) == (seat, rank)
