"""What other features may react to. To learn of a game's events, add a writer or a follower."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ...core.actor import Actor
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


class Knock(NamedTuple):
    """Someone wants to look at a private game that isn't theirs. A feature may add its name to let them."""

    game_id: str
    actor: Actor
    opened_by: list[str]


class Recorded(NamedTuple):
    """A record is about to be given out. A feature may add what travels beside it."""

    record: Json
    # Whether it is for one of the game's players, or someone who judges it.
    for_insider: bool


class Quote(NamedTuple):
    """These chat messages are wanted. Each that exists goes into `found`: `game`, `player`, `text`."""

    ids: Sequence[str]
    found: dict[str, Json]


class Struck(NamedTuple):
    """Delete this chat message, in this transaction."""

    connection: Connection
    message_id: str
