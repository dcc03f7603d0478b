"""The two ways a match moves on: recording a new event, and replaying a stored one."""

from collections.abc import Iterable, Iterator

from ..pacing import paced
from .events import BrokenLog, Event, Json, canonical, link
from .match import Match
from .transitions import TRANSITIONS, possible_next


def record(match: Match, type_: str, at: str, **chosen: object) -> Event:
    """Add a new event to the match. Its time is held back from going backwards."""
    if type_ not in possible_next(match):
        raise ValueError(f"{type_} can't follow seq {match.seq} of game {match.id}")
    if match.events:
        at = max(at, match.events[-1].at)
    data = chosen | TRANSITIONS[type_](match, at, chosen)
    seq = match.seq + 1
    event = Event(seq, type_, at, data, link(match.head, seq, type_, at, canonical(data)))
    _keep(match, event)
    return event


def apply(match: Match, event: Event) -> None:
    """Recompute a stored event. After `BrokenLog`, the match is half changed: drop it."""
    seq, type_, at, data, _ = event
    if type_ not in possible_next(match):
        known = type_ in TRANSITIONS
        raise BrokenLog(seq, f"{type_} can't come here" if known else "its type is unknown")
    if seq > 1 and at < match.events[-1].at:
        raise BrokenLog(seq, "its time is before that of the event before it")
    try:
        facts = TRANSITIONS[type_](match, at, data)
        agrees = facts.items() <= data.items()
    except ValueError as error:
        raise BrokenLog(seq, f"it could not have happened ({error})") from None
    except (LookupError, TypeError, AttributeError, OverflowError):
        raise BrokenLog(seq, "its data has the wrong shape") from None
    if not agrees:
        raise BrokenLog(seq, _disagreement(facts, data))
    _keep(match, event)


def replay(game_id: str, secret: str | None, events: Iterable[Event]) -> Match:
    match = Match(game_id, secret)
    for event in paced(events):
        apply(match, event)
    return match


def replay_sound_part(
    game_id: str, secret: str | None, events: Iterable[Event]
) -> tuple[Match, BrokenLog | None]:
    """The match up to the first event that fails, and that failure."""
    match = Match(game_id, secret)
    try:
        for event in paced(events):
            apply(match, event)
    except BrokenLog as damage:
        return replay(game_id, secret, match.events), damage
    return match, None if match.events else BrokenLog(1, "this event is missing")


def steps(match: Match, after: int = 0) -> Iterator[Match]:
    """The match as it stood after each event past `after`. Each step overwrites the last."""
    past = replay(match.id, match.secret, match.events[:after])
    for event in paced(match.events[after:]):
        apply(past, event)
        yield past


def rewind(match: Match, seq: int) -> Match:
    return match if seq == match.seq else replay(match.id, match.secret, match.events[:seq])


def _keep(match: Match, event: Event) -> None:
    match.events.append(event)
    if event.type == "asked":
        match.asks.append(event)
        match.last_move = event
    elif event.type == "started":
        match.last_move = event


def _disagreement(facts: Json, data: Json) -> str:
    # The true value is left out, since it could give away a hand in a running game.
    wrong = [name for name, value in facts.items() if name not in data or data[name] != value]
    return f"its {' and '.join(wrong)} does not follow from the deal and the events before it"
