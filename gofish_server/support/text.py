"""Text that people typed."""

import re
from typing import Literal, NamedTuple

MAX_NAME = 64
MAX_REASON = 1000

# Control characters, lone surrogates, line separators, and marks that reorder the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """For a terminal: anything that it would act on is spelt out instead."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """Trim a name or a label, or raise ValueError saying what is wrong with it."""
    from .confusables import draws_nothing  # Most commands read no name.

    if found := _UNSAFE.search(text):
        raise ValueError(f"must not contain the control character U+{ord(found[0]):04X}")
    if draws_nothing(text):
        raise ValueError("must not be blank")
    return text.strip()


def prose(text: str) -> str:
    """As `one_line`, but line breaks and tabs are welcome."""
    one_line(re.sub("[\t\r\n]", " ", text))
    return text.strip()


class Quote(NamedTuple):
    """Something that a player wrote, as a report shows it."""

    kind: Literal["chat", "dispute", "ruling", "league", "pack"]
    game: str | None
    player: str
    text: str
    # Whose case it decided, where that has no game to say so.
    parties: tuple[str, ...] = ()
