"""Running a server: its health, its keys, and looking after its database."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Job, Parts
from .commands.db import db
from .commands.doctor import doctor
from .commands.keys import key

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from .gauges import measure

    return Parts(jobs=[Job("gauges", 5, measure)])


def _routes() -> list["Blueprint"]:
    from .routes import health, routes

    return [routes, health]


FEATURE = Feature(_parts, _routes, commands=[db, key, doctor])
