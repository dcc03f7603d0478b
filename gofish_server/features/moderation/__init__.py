"""Reports from players, and what arbiters do about them."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts
from .commands import moderate

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ..accounts.happenings import Erased
    from . import reports

    return Parts(reactions={Erased: reports.erase}, limits={"open_reports": reports.MOST_OPEN})


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes, [moderate])
