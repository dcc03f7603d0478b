"""The expert's choice in one position."""

import numpy as np

from ...engine import Ask
from ..observation import Observation
from ..tracking import RANK_INDEX, TrackedHand
from .beliefs import view_of
from .features import features
from .network import family, load_network, think
from .tables import Tables

_ROUNDING = 1e-4  # Asks that are alike in every way may still score this differently.


def favourites(seen: Observation, tracked: list[TrackedHand]) -> list[Ask]:
    """The legal asks that tie for the best score."""
    tables = Tables.seen(seen, tracked, seen.seat)
    network, seats = load_network(family(seen.rules, tables.seats), "player"), tables.seats
    thought = think(network, features(view_of(tables, np.arange(1), tables.turn), asking=True))
    by_rank = thought.scores.reshape(-1, seats - 1).tolist()
    scores = {
        ask: by_rank[RANK_INDEX[ask.rank]][(ask.target - seen.seat - 1) % seats]
        for ask in seen.legal
    }
    best = max(scores.values())
    return [ask for ask, score in scores.items() if score >= best - _ROUNDING]
