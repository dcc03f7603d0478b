"""The expert's choice in one position."""

import numpy as np

from ...engine import Ask
from ..observation import Observation
from ..tracking import RANK_INDEX, TrackedHand
from .beliefs import view_of
from .features import SURE, features
from .network import family, load_network, think
from .tables import Array, Tables

_ROUNDING = 1e-4  # Asks that are alike in every way may still score this differently.


def favourites(seen: Observation, tracked: list[TrackedHand]) -> list[Ask]:
    """The legal asks that tie for the best score."""
    tables = Tables.seen(seen, tracked, seen.seat)
    seats = tables.seats
    by_rank = scores_in(tables, np.arange(1)).reshape(-1, seats - 1).tolist()
    scores = {
        ask: by_rank[RANK_INDEX[ask.rank]][(ask.target - seen.seat - 1) % seats]
        for ask in seen.legal
    }
    best = max(scores.values())
    return [ask for ask, score in scores.items() if score >= best - _ROUNDING]


def scores_in(tables: Tables, games: Array) -> Array:
    """For the seat to play in each of these games, as in `Thought.scores`."""
    name, view = family(tables.rules, tables.seats), view_of(tables, games, tables.turn[games])
    # Against one opponent, a sure miss can be the only ask that gives nothing away.
    seen = features(view, asking=True, too_good=SURE if name == "two_seats" else 0)
    return think(load_network(name, "player"), seen).scores
