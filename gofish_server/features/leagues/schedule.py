"""Who plays whom in each round, by the circle method."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Meeting(NamedTuple):
    """`first` has the first seat. A bye has no `second`."""

    round: int
    first: str
    second: str | None


def full_rounds(players: int) -> int:
    return players - 1 + players % 2


def schedule(players: Sequence[str], rounds: int | None = None) -> Iterator[Meeting]:
    """Nobody meets twice, and each player's seats alternate as nearly as they can."""
    size = full_rounds(len(players))
    circle, pivot = players[:size], players[size] if len(players) > size else None
    for turn in range(min(rounds or size, size)):
        if pivot and turn % 2:
            yield Meeting(turn + 1, pivot, circle[turn])
        else:
            yield Meeting(turn + 1, circle[turn], pivot)
        for step in range(1, size // 2 + 1):
            pair = circle[(turn + step) % size], circle[(turn - step) % size]
            yield Meeting(turn + 1, *(pair if step % 2 else pair[::-1]))
