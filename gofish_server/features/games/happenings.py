"""What other features may react to. To learn of a game's events, add a writer or a follower."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ...match.commands import Command
from ...match.events import Json
from ...match.state import Match


class Refused(NamedTuple):
    """A command was turned down, with this problem's `code`."""

    match: Match
    command: Command
    code: str


class News(NamedTuple):
    """Something outside a game's log that these players should hear of, in its own transaction."""

    connection: Connection
    match: Match
    kind: str
    players: Sequence[str]


class Listed(NamedTuple):
    """A page of a player's games is about to be given. A feature may add its own fields to each."""

    games: Sequence[Json]
    player: str
