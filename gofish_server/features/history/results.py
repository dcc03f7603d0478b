"""The follower that notes each person's result in each finished game."""

from itertools import permutations

from sqlalchemy import Connection, delete

from ...engine import Rules
from ...match.events import Finished
from ...match.terms import rules_name
from ...store.bulk import insert_rows
from ...store.order import Placed
from .scoresheets import scoresheet
from .tables import meetings, results

NAME = "results"
TYPES = (Finished.type,)


def apply(connection: Connection, placed: Placed) -> None:
    if (sheet := scoresheet(connection, placed.game_id)) is None:
        return
    created, scores = sheet
    game = {"game_id": placed.game_id, "ended_at": placed.event.at}
    people = [score for score in scores if score.player]
    victory = "won" if sum(score.won for score in scores) == 1 else "tied"
    rules = rules_name(Rules(**created.rules))
    rows = [
        game
        | {"player_id": each.player, "outcome": victory if each.won else "lost", "rules": rules}
        | {"books": each.books, "asks": each.asks, "catches": each.catches}
        for each in people
    ]
    pairs = [
        game
        | {"player_id": one.player, "opponent_id": other.player}
        | {"lead": (one.merit > other.merit) - (one.merit < other.merit)}
        for one, other in permutations(people, 2)
    ]
    insert_rows(connection, results, rows)
    insert_rows(connection, meetings, pairs)


def reset(connection: Connection) -> None:
    for table in (results, meetings):
        connection.execute(delete(table))
