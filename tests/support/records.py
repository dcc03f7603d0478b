"""Records made without a server, and forged ones."""

import copy
import hashlib
import json
from random import Random

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.engine import Rules
from gofish_server.log.deal import commitment_to
from gofish_server.log.events import Event
from gofish_server.log.fold import record
from gofish_server.log.match import Match
from gofish_server.log.receipts import Signer
from gofish_server.log.records import read_record, write_record
from gofish_server.log.verify import verify

SIGNER = Signer(Ed25519PrivateKey.from_private_bytes(bytes(32)))
KEY = SIGNER.public_key
AT = "2026-03-01T12:00:00.000Z"
NAMES = {"p0": "Ann", "p1": "Zoë", "p2": "Cy"}


def played(number=0, seats=2, rules=None, **terms):
    """The record of a finished game of random asks, on a fair deal."""
    random = Random(number)
    match = Match(f"game{number}", random.randbytes(32).hex())
    terms = {"turn_seconds": None, "on_timeout": "auto_ask"} | terms
    record(
        match, "created", AT, version=1, host="p0", seats=seats, rules=(rules or Rules()).to_json(),
        commitment=commitment_to(match.secret), **terms,
    )  # fmt: skip
    for seat in range(1, seats):
        record(match, "joined", AT, player=f"p{seat}", entropy=f"e{seat}")
    record(match, "started", AT)
    while not match.must_end:
        ask = random.choice(match.game.legal_asks())
        record(match, "asked", AT, seat=match.turn, target=ask.target, rank=ask.rank, by="player")
    record(match, "finished", AT)
    return copy.deepcopy(write_record(match, NAMES, SIGNER))


def forged(original, events, signer=SIGNER):
    """What a dishonest server would issue: these events, numbered, chained and signed."""
    events, previous = [copy.deepcopy(event) for event in events], original["game"]
    for seq, event in enumerate(events, 1):
        body = {"at": event["at"], "data": event["data"], "seq": seq, "type": event["type"]}
        text = previous + json.dumps(body, sort_keys=True, separators=(",", ":"))
        previous = hashlib.sha256(text.encode()).hexdigest()
        event.update(seq=seq, hash=previous)
    return original | {
        "events": events,
        "receipt": signer.receipt(original["game"], Event(**events[-1])),
    }


def check(found, keys=(KEY,), kept=None):
    return verify(read_record(json.dumps(found).encode()), keys, kept)
