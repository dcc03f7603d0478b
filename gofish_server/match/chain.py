"""The hash chain that ties an event to those before it."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec

from .events import AnyEvent, Event
from .faults import BrokenLog
from .versions import read_data

# An event as the database holds it: seq, type, at, the canonical JSON of its data, hash.
StoredEvent = tuple[int, str, str, str, str]

_ENCODER = msgspec.json.Encoder(order="sorted")


def canonical(value: object) -> str:
    """RFC 8785 comes down to this for data that is ASCII and has no fractions."""
    return _ENCODER.encode(value).decode()


def link(previous: str, seq: int, type_: str, at: str, data: str) -> str:
    """The hash of an event whose `data` is already canonical JSON."""
    text = f'{previous}{{"at":"{at}","data":{data},"seq":{seq},"type":"{type_}"}}'
    return sha256(text.encode()).hexdigest()


def unchain(rows: Iterable[StoredEvent], previous: str, first_seq: int = 1) -> Iterator[AnyEvent]:
    """Turn stored rows into events, stopping at the first that isn't the chain's next link."""
    for expected, (seq, type_, at, text, hash_) in enumerate(rows, first_seq):
        if seq != expected:
            raise BrokenLog(expected, "this event is missing or out of place")
        if link(previous, seq, type_, at, text) != hash_:
            raise BrokenLog(seq, "its hash does not match its content and the event before it")
        yield Event(seq, at, read_data(seq, type_, text), text, hash_)
        previous = hash_
