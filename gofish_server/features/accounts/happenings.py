"""What other features may react to."""

from typing import NamedTuple

from sqlalchemy import Connection

from ...core.actor import Actor


class Leaving(NamedTuple):
    """An account is about to be erased, and again once it has been."""

    actor: Actor


class Erased(NamedTuple):
    """Delete what is kept about this player, in the transaction that erases them."""

    connection: Connection
    player: str
