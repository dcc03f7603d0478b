"""After a game: how good each of a seat's asks was, given only what that seat could know."""

import time

from ..bots import ExpertBot, Observation, catch_chances
from ..engine import Ask
from ..log import fold
from ..log.events import Json
from ..log.match import Match


def review(match: Match, seat: int) -> list[Json]:
    """It tells of a hand, so the game must have finished."""
    entries = []
    for past in fold.steps(match):
        following = match.events[past.seq] if past.seq < match.seq else None
        if not (past.game and following and following.type == "asked" and past.turn == seat):
            continue
        data, observation = following.data, Observation.of(past.game)
        chances, advice = catch_chances(observation), ExpertBot(0).choose(observation)
        entries.append(
            {name: data[name] for name in ("target", "rank", "outcome", "by")}
            | {
                "seq": following.seq,
                "chance": chances[Ask(data["target"], data["rank"])],
                "expert": advice.to_json() | {"chance": chances[advice]},
            }
        )
        time.sleep(0)  # Other requests get their turn.
    return entries
