"""A match as one viewer sees it. Fields are listed one by one, so nothing shows by default."""

from collections.abc import Iterator
from typing import Annotated, NotRequired, TypedDict

from msgspec import Meta, to_builtins

from ..match.events import Asked, EventJson, ForfeitCause, Json, OnTimeout, Started
from ..match.fold import Pace, steps
from ..match.sight import RevealedDeal, Sight, revealed_deal
from ..match.state import Match, Status
from ..match.terms import AllRules, Deal
from .names import Named, Names, SeatName, named, seat_labels, seat_names
from .narration import Line, Narrator
from .packs import Pack

# Well above a round of six players. The replay has the rest.
MOST_RECENT = 200


class SeatState(SeatName):
    player: str | None
    bot: Json | None
    forfeited: ForfeitCause | None
    away_until: Annotated[str | None, Meta(description="While its player is on holiday")]


class Seat(SeatState):
    cards: int
    books: list[str]
    hand: NotRequired[Annotated[list[str], Meta(description="Only with as=all")]]


class Legal(TypedDict):
    ranks: Annotated[list[str], Meta(description="Without those that are wholly in books")]
    targets: list[int]


class You(TypedDict):
    seat: int
    hand: list[str]
    legal: Legal


class Result(TypedDict):
    reason: str
    winners: list[int]


class Table(TypedDict):
    seq: int
    status: Status
    seats: list[Seat]
    stock: int
    turn: int | None
    deadline: str | None
    you: You | None
    result: Result | None


class MatchView(Table, RevealedDeal):
    """As much of a view as the log decides."""

    id: str
    hash: str
    rules: AllRules
    deal: Deal
    commitment: str
    host: str
    capacity: int
    turn_seconds: int | None
    on_timeout: OnTimeout
    invited: Annotated[
        list[str], Meta(description="The players yet to answer a rematch or a challenge")
    ]
    waiting_for: Annotated[list[Named], Meta(description="The same, with their names")]
    holidays: bool
    challenge: bool
    rated: bool
    league: str | None
    rematch_of: str | None
    recent: Annotated[
        list[Line], Meta(description="Your last ask, and all that happened since, up to 200 events")
    ]


class Frame(Table, Line):
    event: EventJson


def view(match: Match, names: Names, sight: Sight, pack: Pack | None = None) -> MatchView:
    terms = match.terms
    return {
        "id": match.id,
        "hash": match.head,
        "rules": terms.rules.to_json(),
        "deal": terms.deal,
        "commitment": terms.commitment,
        "host": terms.host,
        "capacity": terms.capacity,
        "turn_seconds": terms.turn_seconds,
        "on_timeout": terms.on_timeout,
        "rematch_of": terms.rematch_of,
        "holidays": terms.holidays,
        "rated": terms.rated,
        "league": terms.league,
        "challenge": bool(terms.challenged),
        "invited": match.invited,
        "waiting_for": [named(names, each) for each in match.invited],
        **revealed_deal(match),
        **_table(match, names, sight),
        "recent": _since_last_ask(match, names, sight, pack),
    }


def frames(
    match: Match,
    names: Names,
    sight: Sight,
    after: int = 0,
    pace: Pace = iter,
    pack: Pack | None = None,
) -> Iterator[Frame]:
    """The table after each event past `after`, with that event and its words."""
    for past in steps(match, after, pace):
        yield frame(past, names, sight, pack)


def frame(match: Match, names: Names, sight: Sight, pack: Pack | None = None) -> Frame:
    return {
        **Narrator(match, names, sight, pack).line(match.events[-1]),
        "event": match.events[-1].to_json(),
        **_table(match, names, sight),
    }


def _table(match: Match, names: Names, sight: Sight) -> Table:
    counts = match.counts
    seats, called = [], seat_names(match.seats, names)
    for seat, label in enumerate(seat_labels(match.seats, names, called)):
        shown: Seat = {
            "seat": seat,
            "name": called[seat],
            "label": label,
            "player": match.seats[seat].player,
            "bot": to_builtins(match.seats[seat].bot),
            "cards": counts.cards[seat],
            "books": list(counts.books[seat]),
            "forfeited": match.forfeits.get(seat),
            "away_until": away_until(match, seat),
        }
        if sight.everything and (hand := sight.hand(match, seat)) is not None:
            shown["hand"] = hand
        seats.append(shown)
    return {
        "seq": match.seq,
        "status": match.status,
        "seats": seats,
        "stock": counts.stock,
        "turn": match.turn,
        "deadline": match.deadline,
        "you": _you(match, sight),
        "result": result_of(match),
    }


def result_of(match: Match) -> Result | None:
    result = match.result
    return {"reason": result.reason, "winners": list(result.winners)} if result else None


def away_until(match: Match, seat: int) -> str | None:
    """As of the match's last event."""
    until = match.away_until(seat)
    playing = match.status == "active" and seat not in match.forfeits
    return until if until and playing and until > match.events[-1].at else None


def _you(match: Match, sight: Sight) -> You | None:
    seat = sight.own_seat(match)
    if seat is None or (hand := sight.hand(match, seat)) is None:
        return None
    legal: Legal = {"ranks": [], "targets": []}
    if match.game and match.turn == seat:
        game, rules = match.game, match.game.rules
        # The rules may allow an ask for a rank that is wholly laid down, but it can't catch.
        ranks = game.legal_ranks() if rules.must_hold else match.counts.ranks_in_play(rules)
        legal = {"ranks": list(ranks), "targets": list(game.legal_targets())}
    return {"seat": seat, "hand": hand, "legal": legal}


def _since_last_ask(match: Match, names: Names, sight: Sight, pack: Pack | None) -> list[Line]:
    """The viewer's last ask of their own (or else the deal), and all that came after it."""
    if sight.seat is None or match.last_move is None:
        return []
    narrator, lines = Narrator(match, names, sight, pack), []
    for event in reversed(match.events[-MOST_RECENT:]):
        lines.append(narrator.line(event))
        data = event.data
        if isinstance(data, Started) or (isinstance(data, Asked) and _was_there(data, sight.seat)):
            break
    return lines[::-1]


def _was_there(ask: Asked, seat: int) -> bool:
    return ask.seat == seat and ask.by in ("player", "bot") and not ask.planned
