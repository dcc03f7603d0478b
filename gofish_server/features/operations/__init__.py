"""Running a server: its health, its keys, and looking after its database."""

from typing import TYPE_CHECKING

from ...core.feature import Feature
from .commands.db import db
from .commands.keys import key

if TYPE_CHECKING:
    from flask import Blueprint


def _routes() -> list["Blueprint"]:
    from .routes import health, routes

    return [routes, health]


FEATURE = Feature(routes=_routes, commands=[db, key])
