"""What to call each seat. Names are labels from outside the log."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Annotated, TypedDict

from msgspec import Meta

from ..match.events import Bot, Occupant
from ..support.language import later, reader, t, tc
from ..support.lookalikes import alike, outline

Names = Mapping[str, str | None]

# A record and an export are the same in every language.
FORMER_PLAYER = later("A former player")
_BOTS = {
    "random": later("Random bot"),
    "greedy": later("Greedy bot"),
    "simple": later("Simple bot"),
    "expert": later("Expert bot"),
}
_NICKNAMES = ("Pip", "Zed", "Mo", "Kit", "Bo", "Ivy", "Gus", "Taz", "Lu", "Rex", "Fay")


class Named(TypedDict):
    id: str
    name: str


class SeatName(TypedDict):
    seat: int
    name: str
    label: Annotated[
        str, Meta(description="The name, with the seat's number if another looks like it")
    ]


def player_name(names: Names, player: str) -> str:
    return names.get(player) or t(FORMER_PLAYER)


def named(names: Names, player: str) -> Named:
    return {"id": player, "name": player_name(names, player)}


def bot_name(bot: Bot) -> str:
    return t(_BOTS[bot.name]) if bot.name in _BOTS else _nicknamed(bot.name.capitalize())


def _nicknamed(nickname: str) -> str:
    return t("{nickname} bot", nickname=nickname)


def seat_names(seats: Sequence[Occupant], names: Names) -> list[str]:
    return [
        bot_name(seat.bot) if seat.bot else player_name(names, seat.player or "") for seat in seats
    ]


def seat_labels(seats: Sequence[Occupant], names: Names, called: Sequence[str] = ()) -> list[str]:
    """`called` is their `seat_names`, if the caller has them."""
    return distinct(called or seat_names(seats, names), [not seat.bot for seat in seats])


def spoken_labels(seats: Sequence[Occupant], names: Names) -> list[str]:
    """For sentences. In plain wording, as on the pages, bots that look alike get nicknames."""
    labels = seat_labels(seats, names)
    if not reader.get().plain:
        return labels
    called = seat_names(seats, names)
    taken = set(map(outline, called))
    free = (each for each in map(_nicknamed, _NICKNAMES) if outline(each) not in taken)
    return [
        next(free) if seat.bot and label != name else label
        for seat, name, label in zip(seats, called, labels, strict=True)
    ]


def distinct(names: Sequence[str], is_person: Sequence[bool] = ()) -> list[str]:
    """Labels that a sentence can use: names that look alike, or like nothing, get their seat numbers.

    A person who is named like a computer player is said to be a person.
    """
    return list(_distinct(tuple(names), tuple(is_person), reader.get().language))


@lru_cache(maxsize=1024)
def _distinct(names: tuple[str, ...], is_person: tuple[bool, ...], language: str) -> list[str]:
    labels = [
        _as_person(name) if person else name for name, person in zip_longest(names, is_person)
    ]
    numbered = [
        t("{name} (seat {seat})", name=label, seat=seat) for seat, label in enumerate(labels)
    ]
    # Someone may have chosen "Ann (seat 1)" as their name.
    taken = [*names, *numbered]
    return [
        with_seat if sum(alike(name, each) for each in taken) > 1 or not outline(name) else label
        for name, label, with_seat in zip(names, labels, numbered, strict=True)
    ]


def _as_person(name: str) -> str:
    """Any name with the word "bot", since the pages give bots other names than the server's."""
    bot = outline(tc("the word that each computer player's name has", "bot"))
    is_like_bot = re.search(rf"\b(bot|{re.escape(bot)})\b", outline(name))
    return t("{name} (a person)", name=name) if is_like_bot else name


def player_label(seats: Sequence[Occupant], names: Names, player: str) -> str:
    if (occupant := Occupant(player=player)) in seats:
        return seat_labels(seats, names)[seats.index(occupant)]
    return _as_person(player_name(names, player))
