"""What other features may react to."""

from collections.abc import Sequence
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


class Revoked(NamedTuple):
    """These tokens are about to be deleted, in this transaction."""

    connection: Connection
    token_ids: Sequence[str]


class Blocked(NamedTuple):
    """The actor has blocked this player."""

    actor: Actor
    player: str


class Alert(NamedTuple):
    """This kind of thing has been added to a player's history, in this transaction."""

    connection: Connection
    player: str
    kind: str


class Vouching(NamedTuple):
    """Someone who wants to sign up holds this invite. A feature that knows it adds to `vouchers`."""

    to: str
    invite: str
    vouchers: list[str]
