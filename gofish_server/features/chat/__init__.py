"""What the players at a table say to each other."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ..accounts.happenings import Erased
    from ..games.happenings import Listed
    from . import service

    return Parts(
        reactions={Listed: service.add_counts, Erased: service.erase},
        limits={"message_length": service.MAX_MESSAGE, "messages_per_game": service.MOST_MESSAGES},
    )


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes)
