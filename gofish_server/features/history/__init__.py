"""What is made of finished games: searching one's past, statistics and ratings."""

from typing import TYPE_CHECKING, Any

from ...core.feature import Feature, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ..accounts.happenings import Erased, Gathering
    from ..games.happenings import Sifting, Voided
    from . import profiles, ratings, results

    reactions: dict[type, Any] = {
        Sifting: profiles.sift,
        Voided: ratings.take_back,
        Gathering: profiles.gather,
        Erased: profiles.erase,
    }
    return Parts(followers=[results, ratings], reactions=reactions)


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes)
