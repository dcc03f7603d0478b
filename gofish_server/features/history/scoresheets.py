"""How each seat of a finished game did, counted from its events with no replay."""

import logging
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from ...match.events import Asked, Created, Finished, Forfeited, Started
from ...match.faults import BrokenLog
from ...match.versions import read_data
from ...store.tables import events

log = logging.getLogger(__name__)

_EVENTS = (
    select(events.c.seq, events.c.type, events.c.data)
    .where(events.c.game_id == bindparam("game"))
    .order_by(events.c.seq)
)
_HAS_BOOK = events.c.data.contains('"book":"') | events.c.data.contains('"books":["')
_SCORING_EVENTS = _EVENTS.where((events.c.type != Asked.type) | _HAS_BOOK)


@dataclass(slots=True)
class Score:
    """`asks` and `catches` are the player's own, without those that the server made for them."""

    player: str | None
    books: int = 0
    asks: int = 0
    catches: int = 0
    left: bool = False
    won: bool = False

    @property
    def merit(self) -> tuple[bool, int]:
        """The greater finished ahead. All who left are level, and last."""
        return not self.left, 0 if self.left else self.books


def scoresheet(
    connection: Connection, game_id: str, count_asks: bool = True
) -> tuple[Created, list[Score]] | None:
    """None if the game is damaged. It then counts for nothing, until it is mended and rebuilt."""
    query = _EVENTS if count_asks else _SCORING_EVENTS
    try:
        created, *rest = [
            read_data(*row) for row in connection.execute(query, {"game": game_id}).all()
        ]
        scores: list[Score] = []
        for data in rest:
            _count(scores, data)
        if isinstance(created, Created) and scores:
            return created, scores
    except (BrokenLog, IndexError, ValueError):
        pass
    log.warning("a finished game can't be scored", extra={"fields": {"game": game_id}})
    return None


def _count(scores: list[Score], data: object) -> None:
    match data:
        case Asked():
            score = scores[data.seat]
            score.books += data.book is not None
            score.asks += data.by == "player"
            score.catches += data.by == "player" and data.outcome == "caught"
        case Started():
            scores += [Score(seat.player) for seat in data.seats]
            for book in data.books:
                scores[book.seat].books += 1
        case Forfeited():
            scores[data.seat].left = True
        case Finished():
            for seat in data.winners:
                scores[seat].won = True
    if isinstance(data, Asked | Started):
        for refill in data.refills:
            scores[refill.seat].books += len(refill.books)
