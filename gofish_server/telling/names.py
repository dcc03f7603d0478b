"""What to call each seat. Names are labels from outside the log."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..lookalikes import outline
from ..match.events import Bot, Occupant

Names = Mapping[str, str | None]


def player_name(names: Names, player: str) -> str:
    return names.get(player) or "A former player"


def bot_name(bot: Bot) -> str:
    return f"{bot.name.capitalize()} bot"


def seat_names(seats: Sequence[Occupant], names: Names) -> list[str]:
    return [
        bot_name(seat.bot) if seat.bot else player_name(names, seat.player or "") for seat in seats
    ]


def distinct(names: Sequence[str]) -> list[str]:
    """Labels that a sentence can use: names that look alike, or like nothing, get their seat numbers."""
    return list(_distinct(tuple(names)))


@lru_cache(maxsize=1024)
def _distinct(names: tuple[str, ...]) -> list[str]:
    numbered = [f"{name} (seat {seat})" for seat, name in enumerate(names)]
    # Someone may have chosen "Ann (seat 1)" as their name.
    taken = Counter(map(outline, [*names, *numbered]))
    return [
        with_seat if taken[outline(name)] > 1 or not outline(name) else name
        for name, with_seat in zip(names, numbered, strict=True)
    ]


def player_label(seats: Sequence[Occupant], names: Names, player: str) -> str:
    if (occupant := Occupant(player=player)) in seats:
        return distinct(seat_names(seats, names))[seats.index(occupant)]
    return player_name(names, player)
