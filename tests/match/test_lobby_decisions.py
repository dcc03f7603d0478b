"""Given a lobby, when a command is decided, then these events follow or it is refused."""

import pytest

from gofish_server.match.commands import Cancel, CutDeck, ExpireLobby, Join, Leave, SetBots, Start
from gofish_server.match.events import Bot, Cancelled, Cut, Joined, Left, Occupant, Started
from tests.support.matches import LobbyMatchFactory, MatchFactory, added, after, refused

RANDOM, GREEDY = Bot("random"), Bot("greedy")
REMATCH = {"order": tuple(Occupant(f"p{seat}") for seat in (1, 2, 0)), "rematch_of": "old"}


def test_last_seat_deals_and_the_match_that_was_given_is_left_alone():
    lobby = LobbyMatchFactory(guests=1)
    joined, started = added(lobby, Join("p2", "mine"))
    assert joined == Joined("p2", entropy="mine") and isinstance(started, Started)
    assert (lobby.seq, lobby.status, lobby.players) == (2, "lobby", ["p0", "p1"])
    assert added(lobby, Join("p2", "mine")) == [joined, started]


@pytest.mark.parametrize(
    "command",
    [
        Join("p2"),
        CutDeck("p1", "snip"),
        SetBots("p0", (RANDOM,)),
        Start("p0"),
        Leave("p1"),
        Leave("p0"),
        Cancel("p0"),
    ],
)
def test_repeating_a_command_adds_nothing(command):
    lobby = LobbyMatchFactory(guests=1)
    assert added(lobby, command) and added(after(lobby, command), command) == []


@pytest.mark.parametrize(
    ("given", "command", "code"),
    [
        ([Join("p2")], Join("p3"), "game_full"),
        ([SetBots("p0", (RANDOM,))], Join("p3"), "game_full"),
        ([Start("p0")], Join("p3"), "already_started"),
        ([Cancel("p0")], Join("p3"), "game_cancelled"),
        ([CutDeck("p1", "a")], CutDeck("p1", "b"), "already_cut"),
        ([], CutDeck("p9", "a"), "not_seated"),
        ([], Start("p1"), "not_host"),
        ([], Cancel("p1"), "not_host"),
        ([], SetBots("p1", ()), "not_host"),
        ([], SetBots("p0", (RANDOM, RANDOM)), "too_many_bots"),
        ([Leave("p1")], Start("p0"), "too_few_players"),
        ([Start("p0")], Leave("p1"), "already_started"),
        ([Start("p0")], Cancel("p0"), "already_started"),
        ([], Leave("p9"), "not_seated"),
    ],
)
def test_refusals(given, command, code):
    assert refused(after(LobbyMatchFactory(guests=1), *given), command) == code


def test_limit_on_open_games_stops_a_join_but_not_its_retry():
    lobby = LobbyMatchFactory(guests=1)
    assert refused(lobby, Join("p2"), game_limit_reached=200) == "limit_reached"
    assert added(lobby, Join("p1"), game_limit_reached=200) == []


def test_only_the_bots_that_change_get_events():
    lobby = LobbyMatchFactory(seats=4, bots=(RANDOM, RANDOM))
    assert added(lobby, SetBots("p0", (RANDOM, GREEDY))) == [
        Left(2, bot=RANDOM),
        Joined(bot=GREEDY),
    ]
    assert added(lobby, CutDeck("p0", "snip")) == [Cut("p0", "snip")]


def test_rematch_keeps_its_seats_and_ends_with_the_last_no():
    lobby = LobbyMatchFactory(**REMATCH)
    assert refused(lobby, Join("p9")) == refused(lobby, SetBots("p0", (RANDOM,))) == "seat_reserved"
    assert after(lobby, Join("p2"), Join("p1")).players == ["p1", "p2", "p0"]
    assert added(after(lobby, Leave("p1")), Leave("p2")) == [
        Left(None, "p2"),
        Cancelled(None, "declined"),
    ]


@pytest.mark.parametrize(
    ("acts", "pauses", "expires_at"),
    [
        ([], [], 100),
        ([], [(10, 40), (50, 55)], 135),
        ([(CutDeck("p0", "a"), 60)], [], 160),
        ([(Join("p1"), 60)], [], 160),
        ([(Join("p1"), 60), (Leave("p1"), 70)], [], 100),
        ([(Join("p1"), 90), (Join("p2"), 180)], [], 200),
    ],
)
def test_when_a_lobby_expires(acts, pauses, expires_at):
    lobby, expire = LobbyMatchFactory(seats=6), ExpireLobby(allowed_seconds=100)
    for command, seconds in acts:
        lobby = after(lobby, command, seconds=seconds)
    assert added(lobby, expire, seconds=expires_at - 1, pauses=pauses) == []
    assert added(lobby, expire, seconds=expires_at, pauses=pauses) == [Cancelled(None, "expired")]
    assert added(MatchFactory(), expire, seconds=expires_at) == []
