"""Telling players, through their webhooks, that a game needs them."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Job, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ..accounts.happenings import Erased
    from ..games.happenings import News
    from . import delivery, notices, webhooks

    return Parts(
        writers=[notices.write],
        reactions={News: notices.pass_on, Erased: webhooks.erase},
        jobs=[Job("outbox", 0.5, delivery.dispatch)],
    )


def _routes() -> list["Blueprint"]:
    from .routes import routes

    return [routes]


FEATURE = Feature(_parts, _routes)
