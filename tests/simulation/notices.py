"""No notice is false when it is sent. Each is judged by what its words say."""

import re
from collections.abc import Callable
from typing import NamedTuple

from . import leaks
from .model import Model

_ISOLATES = re.compile("[\u2066-\u2069]")


class Scene(NamedTuple):
    """How things stood when a batch of notices was sent."""

    model: Model
    now: float
    league_page: Callable


def check_notice(scene, player, notice):
    who = scene.model.people[player]
    assert not who.erased, f"an erased account was sent: {notice}"
    leaks.check_words(scene.model, who, notice)
    text, _, link = _ISOLATES.sub("", notice).rpartition(" ")
    game = scene.model.games.get(link.rpartition("/")[2])
    claims = [claim for pattern, claim in _CLAIMS.items() if re.search(pattern, text)]
    assert claims, f"nothing here knows what this means: {text}"
    for claim in claims:
        assert claim(scene, who, game), f"{who.label} was falsely told: {text}"


def _has_turn(scene, who, game):
    return game.to_play == who.id


def _is_hurried(scene, who, game):
    league = scene.model.league_of(game)
    is_away = game.terms.get("holidays") and any(end > scene.now for _, end in who.holidays)
    return _has_turn(scene, who, game) and not is_away and not (league and league.paused)


def _timed_out(scene, who, game):
    late = (e["data"]["seat"] for e in game.events if e["type"] in ("timed_out", "forfeited"))
    return game.seats.index(who.id) in late


def _outcome(who, game):
    return len(game.result or ()) > 1, game.seats.index(who.id) in (game.result or ())


def _is_offered(scene, who, game):
    return game.is_open and who.id in game.known_to - set(game.people)


def _pairings(scene, who):
    return [
        (league, pairing)
        for league in scene.model.leagues.values()
        if who.id in league.members
        for pairing in scene.league_page(league)["pairings"]
        if who.id in pairing["players"]
    ]


def _league_waits(scene, who, game):
    for league, pairing in _pairings(scene, who):
        its = scene.model.games.get(pairing["game"])
        can_begin = pairing["status"] in ("open", "waiting") and pairing["ready"] != who.id
        if not league.paused and (can_begin or (its and its.to_play == who.id)):
            return True
    return False


def _has_walkover(scene, who, game):
    won = {"how": "walkover", "winners": [who.id]}
    return any(pairing["result"] == won for _, pairing in _pairings(scene, who))


def _is_out_of_lobby(scene, who, game):
    """It links to the home page if the game is now closed to them."""
    return not game or who.id not in game.people or game.status == "cancelled"


_CLAIMS = {
    "It's your turn|gave you more time": _has_turn,
    "Time is running out|has been waiting for you since": _is_hurried,
    "Your time ran out": _timed_out,
    "so you forfeited": lambda scene, who, game: game.seats.index(who.id) in game.forfeited,
    "The cards are dealt": lambda scene, who, game: game.is_running,
    "is over": lambda scene, who, game: game.status == "finished" and not game.void,
    r"You won\.": lambda scene, who, game: _outcome(who, game) == (False, True),
    r"(?<!You) won\.": lambda scene, who, game: _outcome(who, game) == (False, False),
    r"\. You\b.* tied\.": lambda scene, who, game: _outcome(who, game) == (True, True),
    "A ruling has decided": lambda scene, who, game: game.awarded and not game.void,
    "has voided": lambda scene, who, game: game.void,
    "was disputed|replied to a dispute|ruled on a dispute": lambda scene, who, game: game.disputes,
    "looked at hidden cards": lambda scene, who, game: game.revealed_to,
    "challenges you|offers you a rematch|is ready for your": _is_offered,
    "waiting for you to start it": lambda scene, who, game: game.is_open,
    "declined your": lambda scene, who, game: not game.is_dealt,
    "withdrew your invitation|removed you from": _is_out_of_lobby,
    "cancelled|expired": lambda scene, who, game: not game or game.status == "cancelled",
    "new game to play in your|league is waiting for you": _league_waits,
    "by a walkover": _has_walkover,
    "a ruling on one of your games": lambda scene, who, game: _pairings(scene, who),
    "^Go Fish: ": lambda scene, who, game: game is None,
}
