from collections import Counter

import pytest

from tests.simulation.faults import FAULTS
from tests.simulation.machine import ACTS, life, on_postgres, on_sqlite, shorten, simulate, tell

pytestmark = pytest.mark.slow

# What each is caught by, and in which steps. `make simulate ARGS=--faults` finds such steps afresh.
STORIES = {
    "the feed leaves out voids": ("the feed says", ("race_an_ask", 2)),
    "an ask that races a void is stored": ("stored after a ruling", ("race_an_ask", 2)),
    "a dispute gets round set phrases and suspension": ("was shown", ("ask", 2), ("dispute", 0)),
    "a new card leaves the old one's user signed in": ("an old token", ("make_a_new_card", 9)),
    "a card's maker can play its pupil": ("a card's maker sat", ("play_ones_pupil", 3)),
    "a withdrawn share leaves the invite working": (
        "a private game was opened",
        *(("ask", 0), ("make_a_game_private", 2)),
    ),
    "an organiser who plays can void others' games": ("no right", ("rule_on_a_pairings_game", 33)),
    "a league's notices are sent though overtaken": (
        "was falsely told",
        *(("pause_or_resume", 5), ("tick", 0)),
    ),
    "a start under a wrong clock spoils timed games": ("at most", ("let_the_clock_leap", 0)),
    "a holiday that begins in a pause is lost": (
        "left of|timed out with",
        ("meddle_with_a_leagues_clock", 90),
    ),
    "a league's end counts rounds that never opened": (
        "never opened",
        ("let_a_league_end_early", 0),
    ),
    "a stopped game's invite never ends": ("a private game", ("follow_an_old_invite", 1)),
    "a look from a holiday starts the clock": ("holiday", ("meddle_with_a_first_turn", 16)),
    "the wait for an absent player is logged": ("at most", ("meddle_with_a_first_turn", 4)),
    "every hand is shown": ("the card", ("ask", 0), ("look_at_a_game", 0)),
    "downtime is not given back": ("left of|timed out with", ("ask", 0), ("restart", 0)),
    "no clock runs out": ("never end", ("ask", 0)),
    "standings are padded": ("don't add up", ("start_a_league", 0)),
    "a rebuild differs": ("rebuilding changed", ("resign", 0)),
}


@pytest.fixture
def sqlite(migrated_file):
    return on_sqlite(migrated_file)


@pytest.fixture(params=["sqlite", "postgres"])
def place(request):
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite")
    return on_postgres(*map(request.getfixturevalue, ("postgres", "migrated_template")))


def test_seeded_lives_go_well(place):
    simulate(place, seed=1, runs=4, steps=50, tally=(tally := Counter()))
    assert tally["steps"] > 100 and tally["notices"]


def test_every_act_is_carried_out_and_not_just_refused(sqlite):
    with life(sqlite, 0) as run:
        for seed in range(60):
            for name in [name for name in ACTS if not run.tally[name]]:
                run.step(ACTS[name], seed)
    assert not [name for name in ACTS if not run.tally[name]]


def test_slow_clock_that_hides_in_an_outage_costs_only_a_declared_one(sqlite):
    steps = [
        ("fall_out_before_a_rematch", 245),
        *(("restart", 163), ("let_the_clock_leap", 162), ("declare_an_outage", 239)),
    ]
    assert len(tell(sqlite, 99, *steps).model.mistaken) == 1


def test_same_steps_give_the_same_logs(sqlite):
    steps = [(name, 1) for name in ("play_a_pairing", "play_on", "restart", "wait_for_weeks")]
    first, second = (
        [game.events for game in tell(sqlite, 1, *steps).model.games.values()] for _ in range(2)
    )
    assert first and first == second


@pytest.mark.parametrize("fault", FAULTS)
def test_fault_that_is_put_in_is_found(sqlite, fault):
    complaint, *steps = STORIES[fault]
    tell(sqlite, 0, *steps)
    with FAULTS[fault](), pytest.raises(AssertionError, match=complaint):
        tell(sqlite, 0, *steps)


def test_failure_is_cut_down_to_the_steps_that_matter(sqlite):
    steps = [("rename", 0), ("make_a_pack", 0), ("start_a_league", 0), ("tick", 0)]
    with FAULTS["standings are padded"]():
        with pytest.raises(AssertionError, match="don't add up") as failure:
            tell(sqlite, 0, *steps)
        assert shorten(sqlite, 0, steps, failure.value) == [("start_a_league", 0)]
