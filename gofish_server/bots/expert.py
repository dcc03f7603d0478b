"""The strongest bot."""

from random import Random

from ..engine import Ask
from .loading import import_paced
from .observation import Observation
from .tracking import Tracker


class ExpertBot:
    """Tracks the cards through the whole history, and weighs a catch against what it gives away.

    A new one plays just as an old one does. The seed only breaks ties.
    """

    def __init__(self, seed: int | str = 0) -> None:
        self._random = Random(seed)
        self._tracker = Tracker()

    def choose(self, observation: Observation) -> Ask:
        if len(observation.legal) == 1:
            return observation.legal[0]
        import_paced(f"{__package__}.learned.choosing")
        from .learned.choosing import favourites

        return self._random.choice(favourites(observation, self._tracker.hands(observation)))
