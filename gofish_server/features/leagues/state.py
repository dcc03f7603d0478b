"""A league as it stands, read from its rows and its games' projections."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, select

from ...match.events import Json, Occupant, OnTimeout
from ...problems import NotFound
from ..accounts.tables import players
from ..games.storage.tables import game_states, voids
from .tables import TURNED_AWAY, leagues, members, pairings

How = Literal["played", "walkover", "unplayed", "void"]


class Terms(msgspec.Struct, frozen=True):
    rules: Json
    turn_seconds: int | None
    on_timeout: OnTimeout
    round_days: float | None
    rounds: int | None
    rounds_at_once: int
    rated: bool


class Outcome(NamedTuple):
    how: How
    winners: tuple[str, ...] = ()
    # The first seat's books less the second's.
    lead: int = 0


class _Ending(msgspec.Struct):
    winners: list[int]


class _Listing(msgspec.Struct):
    seats: list[Occupant]
    result: _Ending | None


@dataclass(frozen=True, slots=True)
class Pairing:
    row: Row[Any]

    @property
    def players(self) -> list[str]:
        return [each for each in (self.row.first_id, self.row.second_id) if each]

    @property
    def is_bye(self) -> bool:
        return self.row.second_id is None

    @property
    def game_status(self) -> str | None:
        """None unless it has a game that counts, or may yet."""
        status: str | None = self.row.game_status
        return None if self.row.voided_at or status == "cancelled" else status

    @property
    def outcome(self) -> Outcome | None:
        row = self.row
        if row.settled:
            return Outcome(row.settled, (row.came_id,) if row.settled == "walkover" else ())
        if self.game_status != "finished":
            return None
        ending = msgspec.json.decode(row.listing, type=_Listing).result
        first, second = map(int, row.score.split())
        winners = tuple(self.players[seat] for seat in ending.winners) if ending else ()
        return Outcome("played", winners, first - second)

    @property
    def ready(self) -> str | None:
        """Who sits in its lobby."""
        if self.game_status != "lobby" or self.row.settled:
            return None
        return msgspec.json.decode(self.row.listing, type=_Listing).seats[0].player

    @property
    def is_undecided(self) -> bool:
        return not (self.is_bye or self.row.settled or self.game_status == "finished")

    @property
    def awaits_players(self) -> bool:
        """It is open, and its cards are not dealt."""
        return bool(self.row.opened_at) and self.is_undecided and self.game_status != "active"


@dataclass(frozen=True, slots=True)
class League:
    row: Row[Any]
    terms: Terms
    members: Mapping[str, Row[Any]]
    pairings: list[Pairing]

    def has(self, player: str) -> bool:
        return player in self.members and not self.members[player].withdrawn


PAIRINGS = (
    select(pairings, game_states.c.status.label("game_status"), voids.c.at.label("voided_at"))
    .add_columns(game_states.c.listing, game_states.c.score, game_states.c.turn)
    .outerjoin_from(pairings, game_states, game_states.c.game_id == pairings.c.game_id)
    .outerjoin(voids, voids.c.game_id == pairings.c.game_id)
    .order_by(pairings.c.round, pairings.c.id)
)


def find(connection: Connection, league_id: str, hold: bool = False) -> Row[Any]:
    """`hold` makes all else that would change the league wait for this transaction."""
    query = select(leagues).filter_by(id=league_id)
    row = connection.execute(query.with_for_update(key_share=True) if hold else query).first()
    if row is None:
        raise no_such_league()
    return row


def terms_of(row: Row[Any]) -> Terms:
    return msgspec.json.decode(row.terms, type=Terms)


def read(connection: Connection, league_id: str, hold: bool = False) -> League:
    row = find(connection, league_id, hold)
    theirs = select(members, players.c.name).join_from(members, players)
    theirs = theirs.where(members.c.league_id == league_id, members.c.withdrawn != TURNED_AWAY)
    everyone = connection.execute(theirs.order_by(members.c.joined_at, players.c.name)).all()
    meetings = connection.execute(PAIRINGS.where(pairings.c.league_id == league_id)).all()
    by_id = {each.player_id: each for each in everyone}
    return League(row, terms_of(row), by_id, [Pairing(each) for each in meetings])


def no_such_league() -> NotFound:
    return NotFound("league_not_found", "There is no such league. You need its invite.")
