"""An event, and the hash chain that ties it to those before it."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic_core import from_json

Json = dict[str, Any]
# An event as the database holds it: seq, type, at, the canonical JSON of its data, hash.
StoredEvent = tuple[int, str, str, str, str]

# RFC 8785 comes down to this for data that is ASCII and has no fractions.
canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode

# All games make the same few asks, so events share their data. It must never be changed in place.
_parse_ask = lru_cache(maxsize=8192)(from_json)


class BrokenLog(Exception):
    """The log can't be trusted from `seq` on."""

    def __init__(self, seq: int, why: str) -> None:
        super().__init__(f"seq {seq}: {why}")
        self.seq = seq
        self.why = why


class Event(NamedTuple):
    seq: int
    type: str
    at: str
    data: Json
    hash: str

    def to_json(self) -> Json:
        return self._asdict()


def link(previous: str, seq: int, type_: str, at: str, data: str) -> str:
    """The hash of an event whose `data` is already canonical JSON."""
    text = f'{previous}{{"at":"{at}","data":{data},"seq":{seq},"type":"{type_}"}}'
    return sha256(text.encode()).hexdigest()


def unchain(rows: Iterable[StoredEvent], previous: str, first_seq: int = 1) -> Iterator[Event]:
    """Turn stored rows into events, stopping at the first that isn't the chain's next link."""
    for expected, (seq, type_, at, data, hash_) in enumerate(rows, first_seq):
        if seq != expected:
            raise BrokenLog(expected, "this event is missing or out of place")
        if link(previous, seq, type_, at, data) != hash_:
            raise BrokenLog(seq, "its hash does not match its content and the event before it")
        try:
            parsed = _parse_ask(data) if type_ == "asked" else from_json(data)
        except (ValueError, TypeError):
            raise BrokenLog(seq, "its data is not JSON") from None
        yield tuple.__new__(Event, (seq, type_, at, parsed, hash_))  # Twice as quick as Event(...).
        previous = hash_
