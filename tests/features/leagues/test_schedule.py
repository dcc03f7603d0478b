from collections import Counter
from itertools import combinations, groupby

import pytest

from gofish_server.features.leagues.schedule import schedule


@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 23, 24])
def test_everyone_meets_once_with_seats_that_alternate(size):
    players = [f"p{number}" for number in range(size)]
    meetings = list(schedule(players))
    games = [each for each in meetings if each.second]
    assert Counter(frozenset(g[1:]) for g in games) == Counter(
        map(frozenset, combinations(players, 2))
    )
    assert sorted(m.first for m in meetings if not m.second) == sorted(players) * (size % 2)
    for _, together in groupby(meetings, lambda each: each.round):
        assert sorted(p for each in together for p in each[1:] if p) == sorted(players)
    for player in players:
        goes_first = [game.first == player for game in games if player in game[1:]]
        assert abs(2 * sum(goes_first) - len(goes_first)) <= 1
        assert max(len(list(run)) for _, run in groupby(goes_first)) <= 2
