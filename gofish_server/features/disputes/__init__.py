"""Settling a turn: audits, disputes, rulings and the record of refused asks."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts
from .commands import audit, disputes

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ...text import MAX_REASON
    from ..accounts.happenings import Erased
    from ..games.happenings import Listed, Refused
    from . import refusals, service

    return Parts(
        reactions={Refused: refusals.keep, Erased: refusals.erase, Listed: service.add_counts},
        limits={"reason_length": MAX_REASON},
    )


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes, [audit, disputes])
