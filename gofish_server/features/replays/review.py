"""After a game: how good each of a seat's asks was, given only what that seat could know.

This is heavy work, for `Runtime.compute`.
"""

from pydantic_core import to_json

from ...bots import ExpertBot, Observation, catch_chances
from ...engine import Ask
from ...match import fold
from ...match.events import AnyEvent, Asked
from ...match.state import Match

# Judging an ask reads all that came before it. Real games have up to a few hundred.
MOST_ASKS_READ = 600


def review(game_id: str, secret: str, events: list[AnyEvent], seat: int) -> bytes:
    """The answer, as JSON. It tells of a hand, so the game must have finished."""
    past, entries = Match(game_id, secret), []
    theirs = {e.seq: e.data for e in events if isinstance(e.data, Asked) and e.data.seat == seat}
    for event in events:
        if len(past.asks) == MOST_ASKS_READ:
            break
        if past.game and event.seq in theirs:
            data, observation = theirs[event.seq], Observation.of(past.game)
            chances, advice = catch_chances(observation), ExpertBot(0).choose(observation)
            entries.append(
                {name: getattr(data, name) for name in ("target", "rank", "outcome", "by")}
                | {
                    "seq": event.seq,
                    "chance": chances[Ask(data.target, data.rank)],
                    "expert": advice.to_json() | {"chance": chances[advice]},
                }
            )
        fold.apply(past, event)
    return to_json({"seat": seat, "asks": entries, "unreviewed": len(theirs) - len(entries)})
