"""Every event of every game, in one order, for programs that build on them."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from .reading import MOST_EVENTS

    return Parts(limits={"feed_events": MOST_EVENTS})


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes)
