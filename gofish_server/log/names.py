"""What to call each seat. Names are labels from outside the log."""

from collections.abc import Mapping, Sequence

from .terms import Occupant

Names = Mapping[str, str | None]


def player_name(names: Names, player: str) -> str:
    return names.get(player) or "A former player"


def seat_names(seats: Sequence[Occupant], names: Names) -> list[str]:
    return [
        f"{seat.bot['name'].capitalize()} bot"
        if seat.bot
        else player_name(names, seat.player or "")
        for seat in seats
    ]


def distinct(labels: list[str]) -> list[str]:
    """Labels that a sentence can use: two that are the same get their seat numbers."""
    return [
        f"{label} (seat {seat})" if labels.count(label) > 1 else label
        for seat, label in enumerate(labels)
    ]


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
