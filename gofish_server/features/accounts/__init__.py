"""Players, their devices and their sessions."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Parts
from .commands import players

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ...text import MAX_NAME
    from . import tables  # noqa: F401

    return Parts(limits={"name_length": MAX_NAME})


def _routes() -> list["Blueprint"]:
    from . import routes, sessions

    return [routes.routes, sessions.routes]


FEATURE = Feature(_parts, _routes, [players])
