"""What the players at a table say to each other."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ..accounts.happenings import Erased
    from ..games.happenings import Listed
    from .service import MAX_MESSAGE, MOST_MESSAGES, add_counts, erase

    return Parts(
        reactions={Listed: add_counts, Erased: erase},
        limits={"message_length": MAX_MESSAGE, "messages_per_game": MOST_MESSAGES},
    )


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes)
