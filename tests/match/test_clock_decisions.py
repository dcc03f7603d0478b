"""Given a game and the times when nobody could ask, when its clock is run, then this follows."""

import pytest

from gofish_server.match.commands import Claim, GiveTime, MakeAsk, Resign, RunClock
from gofish_server.match.events import Extended, Forfeited, TimedOut
from tests.factories import EXAMPLE_DECK
from tests.support.matches import LobbyMatchFactory, MatchFactory, added, after, at, refused

HOUR = 3600


def timed(**plan):
    return MatchFactory(**{"turn_seconds": HOUR, "on_timeout": "forfeit"} | plan)


def test_timeout_waits_for_a_beat_at_or_after_the_deadline():
    assert added(timed(), RunClock(), seconds=HOUR - 1) == []
    assert added(timed(), RunClock(), seconds=2 * HOUR, alive_at=at(HOUR - 1)) == []
    assert added(timed(), RunClock(), seconds=HOUR)[:2] == [TimedOut(0), Forfeited(0, "timeout")]


def test_server_plays_a_late_players_whole_turn():
    timed_out, *asks = added(timed(on_timeout="auto_ask"), RunClock(), seconds=HOUR)
    assert timed_out == TimedOut(0) and asks[-1].next == 1
    assert {(ask.seat, ask.by) for ask in asks} == {(0, "timeout")}


@pytest.mark.parametrize(
    ("pauses", "deadline"),
    [
        ([(100, 400)], HOUR + 300),
        ([(100, 400), (HOUR + 200, 2 * HOUR + 200)], 2 * HOUR + 800),
        ([(HOUR - 1, HOUR + 9)], HOUR + 609),
        ([(-50, 20)], HOUR + 20),
    ],
)
def test_pauses_are_given_back_once_with_time_to_return(pauses, deadline):
    now = {"seconds": pauses[-1][1], "pauses": pauses}
    assert added(timed(), RunClock(), **now) == [
        Extended(at(deadline), "downtime", until=at(now["seconds"]))
    ]
    assert added(after(timed(), RunClock(), **now), RunClock(), **now) == []


def test_pause_after_the_deadline_saves_nobody():
    assert added(timed(), RunClock(), seconds=2 * HOUR, pauses=[(HOUR, 2 * HOUR)])[0] == TimedOut(0)


def test_gift_is_restated_while_the_turn_lasts_and_it_beats_a_fresh_clock():
    game = after(timed(deck=tuple(EXAMPLE_DECK)), GiveTime("p1", 3, HOUR))
    catch, miss = MakeAsk("p0", 1, "K", 4), MakeAsk("p0", 1, "5", 4)
    assert added(game, catch, seconds=60)[1:] == [Extended(at(2 * HOUR), "player", 1, carried=True)]
    assert added(game, catch, seconds=HOUR)[1:] == added(game, miss, seconds=60)[1:] == []


def test_gifts_are_refused():
    assert refused(LobbyMatchFactory(turn_seconds=HOUR), GiveTime("p0", 1)) == "not_started"
    assert refused(MatchFactory(), GiveTime("p1", 3)) == "game_is_untimed"
    assert refused(timed(), GiveTime("p1", 2)) == "stale_seq"
    assert refused(timed(), GiveTime("p0", 3)) == "not_an_opponent"
    assert refused(after(timed(seats=3), Resign("p2")), GiveTime("p2", 4)) == "not_an_opponent"
    assert refused(after(timed(), Resign("p0")), GiveTime("p1", 3)) == "game_over"
    showered = after(timed(), *(GiveTime("p1", seq) for seq in range(3, 23)))
    assert refused(showered, GiveTime("p1", 23)) == "too_much_time"
    assert added(showered, GiveTime("p1", 22)) == []


def test_idle_seat_is_claimed_by_an_opponent_who_is_still_in():
    game, claim = after(MatchFactory(seats=3), Resign("p2")), Claim("p1", 0, HOUR)
    assert refused(game, claim, seconds=HOUR + 9, pauses=[(0, 10)]) == "too_soon"
    assert added(game, claim, seconds=HOUR + 10, pauses=[(0, 10)])[0] == Forfeited(
        0, "idle", 1, HOUR
    )
    assert refused(game, Claim("p2", 0, HOUR), seconds=HOUR) == "not_an_opponent"
    assert refused(game, Claim("p0", 1, HOUR), seconds=HOUR) == "not_their_turn"
    assert refused(timed(), claim, seconds=HOUR) == "game_is_timed"
