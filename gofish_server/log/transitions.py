"""What each type of event does to a match.

A transition gets the event's chosen data, raises ValueError if it could not have happened, and
returns the data that follows from the deal. Live play writes that down; replay compares it.
"""

from collections.abc import Callable
from typing import Any

from ..engine import Deck, Game, Refill
from .deal import commitment_to, fair_seed
from .events import Json
from .match import Entropy, Match
from .standing import follow_ask, follow_deal
from .terms import LOG_VERSION, MAX_LOBBY_EVENTS, TIMEOUTS_TO_FORFEIT, Occupant, Terms
from .times import seconds_between

Transition = Callable[[Match, str, Json], Json]


def _require(condition: object, why: str) -> None:
    if not condition:
        raise ValueError(why)


def _created(match: Match, at: str, data: Json) -> Json:
    _require(data["version"] == LOG_VERSION, "its log version is unknown")
    match.terms = terms = Terms.from_json(data)
    _require(terms.seed is None or terms.deck is None, "it has both a seed and a deck")
    terms.rules.check_deal(terms.capacity, len(Deck(terms.deck)) if terms.deck else terms.deck_size)
    promised = match.secret is None or commitment_to(match.secret) == terms.commitment
    _require(promised, "the secret is not the one that it promises")
    match.seats, match.people = (Occupant(player=terms.host),), (terms.host,)
    return {}


def _add_entropy(match: Match, player: str | None, data: Json) -> None:
    if data.get("entropy") is not None:
        _require(player, "only a player may add entropy")
        match.entropy += (Entropy(match.seq + 1, player or "", data["entropy"]),)


def _joined(match: Match, at: str, data: Json) -> Json:
    occupant = Occupant.from_json(data)
    _require(occupant.player or occupant.bot, "nobody joined")
    _require(len(match.seats) < match.terms.capacity, "every seat is taken")
    _require(occupant.player not in match.players, "that player is seated already")
    match.seats += (occupant,)
    if occupant.player and occupant.player not in match.people:
        match.people += (occupant.player,)
    if order := match.terms.order:
        waiting, seated = list(match.seats), []
        for reserved in order:
            if reserved in waiting:
                waiting.remove(reserved)
                seated.append(reserved)
        _require(not waiting, "no seat is reserved for them")
        match.seats = tuple(seated)
    _add_entropy(match, occupant.player, data)
    return {}


def _cut(match: Match, at: str, data: Json) -> Json:
    _require(data["player"] in match.players, "that player has no seat")
    earlier = [event.data["player"] for event in match.events if event.type == "cut"]
    _require(data["player"] not in earlier, "that player has cut already")
    _add_entropy(match, data["player"], data)
    return {}


def _left(match: Match, at: str, data: Json) -> Json:
    seat, occupant = data["seat"], Occupant.from_json(data)
    if seat is None:
        _require(occupant.player in match.invited, "they have no offer to decline")
        match.people += (data["player"],)
        return {}
    _require(match.seats[seat] == occupant, "someone else has that seat")
    _require(occupant.player != match.terms.host, "the host can only cancel")
    match.seats = match.seats[:seat] + match.seats[seat + 1 :]
    return {}


def _cancelled(match: Match, at: str, data: Json) -> Json:
    _require(data["player"] in (None, match.terms.host), "only the host may cancel")
    match.status = "cancelled"
    return {}


def _refills(refills: tuple[Refill, ...]) -> list[Json]:
    return [{"seat": r.seat, "count": len(r.cards), "books": list(r.books)} for r in refills]


def _started(match: Match, at: str, data: Json) -> Json:
    terms = match.terms
    terms.rules.check_deal(len(match.seats), terms.deck_size)
    _add_entropy(match, terms.host, data)
    match.status, match.seed = "active", terms.seed
    if terms.deal == "fair" and match.secret is not None:
        match.seed = fair_seed(match.secret, [entropy.text for entropy in match.entropy])
    facts: Json = {"seats": [occupant.to_json() for occupant in match.seats]}
    if terms.deck is None and match.seed is None:
        match.sealed, match.turn = follow_deal(terms, len(match.seats), data), data["next"]
        return facts
    deck = Deck(terms.deck) if terms.deck else Deck.from_seed(match.seed or "")
    match.game = game = Game(deck, len(match.seats), terms.rules)
    match.turn = game.turn
    return facts | {
        "books": [{"seat": seat, "rank": rank} for seat, rank in game.opening.books],
        "refills": _refills(game.opening.refills),
        "next": game.turn,
    }


def _asked(match: Match, at: str, data: Json) -> Json:
    seat = data["seat"]
    facts: dict[str, Any] = {}
    if match.game:
        turn = match.game.ask(seat, data["target"], data["rank"])
        match.turn = turn.next
        facts = {
            "outcome": turn.outcome,
            "given": len(turn.given),
            "book": turn.book,
            "refills": _refills(turn.refills) if turn.refills else [],
            "next": turn.next,
        }
    else:
        _require(seat == match.turn, "it was another seat's turn")
        match.sealed, match.turn = follow_ask(match.standing, match.terms, data), data["next"]
    if data["by"] != match.played_by(seat):
        raise ValueError(f"this seat's ask should be by {match.played_by(seat)}")
    if match.timeouts and data["by"] == "player":
        match.timeouts.pop(seat, None)
    if match.turn != seat:
        match.late_seat = None
    match.extended_to = None
    return facts


def timeout_forfeits(match: Match) -> bool:
    """Whether the timeout just recorded costs the seat the game."""
    seat = match.late_seat
    return seat is not None and (
        match.terms.on_timeout == "forfeit" or match.timeouts[seat] >= TIMEOUTS_TO_FORFEIT
    )


def _timed_out(match: Match, at: str, data: Json) -> Json:
    seat, deadline = data["seat"], match.deadline
    _require(seat == match.turn, "it was another seat's turn")
    _require(deadline is not None and at >= deadline, "the deadline had not passed")
    match.timeouts[seat] = match.timeouts.get(seat, 0) + 1
    match.late_seat = seat
    return {}


def _extended(match: Match, at: str, data: Json) -> Json:
    deadline = match.deadline
    _require(deadline is not None and data["deadline"] > deadline, "it gives no more time")
    if data["cause"] == "player":
        giver = data["by"]
        _require(giver != match.turn and match.seats[giver].player, "no opponent gave the time")
    else:
        _require(match.clock_from < data["until"] <= at, "that downtime was not in this turn")
        match.downtime_repaid_to = data["until"]
    match.extended_to = data["deadline"]
    return {}


def _forfeited(match: Match, at: str, data: Json) -> Json:
    seat, cause = data["seat"], data["cause"]
    _require(seat in match.seats_in and match.seats[seat].player, "no person is in that seat")
    if cause == "timeout":
        _require(seat == match.late_seat and timeout_forfeits(match), "no timeout called for it")
        match.late_seat = None
    elif cause == "idle":
        _require(match.terms.turn_seconds is None, "the game is timed")
        _require(seat == match.turn != data["by"], "it was another seat's turn")
        _require(match.seats[data["by"]].player, "no player claimed it")
        idle = seconds_between(match.clock_from, at)
        _require(idle >= data["idle_seconds"], "the seat had not been idle long enough")
    match.forfeits[seat] = cause
    return {}


def _finished(match: Match, at: str, data: Json) -> Json:
    if match.game is None or match.secret is None:
        raise ValueError("the deal is not revealed")
    game = match.game
    scores = {seat: game.players[seat].score for seat in match.seats_in}
    match.status, match.turn, match.late_seat = "finished", None, None
    match.result = {
        "reason": game.result.reason if game.result else "forfeit",
        "winners": [seat for seat, score in scores.items() if score == max(scores.values())],
    }
    return match.result | {"secret": match.secret}


TRANSITIONS: dict[str, Transition] = {
    "created": _created,
    "joined": _joined,
    "cut": _cut,
    "left": _left,
    "cancelled": _cancelled,
    "started": _started,
    "asked": _asked,
    "timed_out": _timed_out,
    "extended": _extended,
    "forfeited": _forfeited,
    "finished": _finished,
}

_IN_LOBBY = ("joined", "cut", "left", "cancelled", "started")
_IN_PLAY = ("asked", "timed_out", "extended", "forfeited")


def possible_next(match: Match) -> tuple[str, ...]:
    """The types of event that can follow the match's last."""
    if match.status != "active":
        if not match.events:
            return ("created",)
        if match.status != "lobby":
            return ()
        return _IN_LOBBY if match.seq < MAX_LOBBY_EVENTS else ("cancelled", "started")
    if match.turn is None or (match.forfeits and match.abandoned):
        return ("finished",)
    if match.late_seat is not None:
        return ("forfeited",) if timeout_forfeits(match) else ("asked",)
    return _IN_PLAY
