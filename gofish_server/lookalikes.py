"""Telling names apart as a reader would."""

from functools import lru_cache

# What `confusables` says of ASCII. Loading Unicode's tables would double the time of `gofish verify`.
_ASCII = str.maketrans(
    {"0": "O", "1": "l", "I": "l", "|": "l", "m": "rn", "`": "'", '"': "''"}
    | {"%": "\xba/\u2080", "&": "\ua778", "}": "\u2775"}
)


@lru_cache(maxsize=4096)
def outline(name: str) -> str:
    """Names that a reader could take for each other have the same outline."""
    if name.isascii() and name.isprintable():
        return " ".join(name.split()).translate(_ASCII).casefold()
    from .confusables import skeleton

    return skeleton(name)
