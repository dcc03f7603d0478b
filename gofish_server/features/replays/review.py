"""After a game: how it went for one seat, given only what that seat could know.

This is heavy work, for `Runtime.compute`. It names nobody, so its answer can be kept.
"""

import json

from ...match.events import AnyEvent, Json
from ...match.state import Match
from ...telling.lessons import lesson
from ...telling.names import Names

# Judging an ask reads all that came before it. Real games have up to a few hundred.
MOST_ASKS_READ = 600


def review(game_id: str, secret: str | None, events: list[AnyEvent], seat: int) -> bytes:
    """As JSON, for `worded`. It tells of a hand, so the game must have finished."""
    from .study import study  # NumPy is slow to import.

    return json.dumps(study(Match(game_id, secret), events, seat, MOST_ASKS_READ)).encode()


def worded(reviewed: bytes, match: Match, names: Names, viewer: int | None) -> Json:
    """The answer, with its lessons told to the seat `viewer`, or to an onlooker."""
    answer: Json = json.loads(reviewed)
    lessons = [lesson(match, names, viewer, moment) for moment in answer["lessons"]]
    return answer | {"lessons": lessons}
