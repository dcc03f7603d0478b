"""Making, playing and following games, with their lists and clocks."""

from typing import TYPE_CHECKING

from ...core.feature import Feature, Job, Parts

if TYPE_CHECKING:
    from flask import Blueprint


def _parts() -> Parts:
    from ...match.decisions.clocks import MOST_GIFTS_A_GAME
    from ...times import MAX_TURN_SECONDS
    from ..accounts.happenings import Leaving
    from . import clocks, departures, pulse
    from .storage import projections

    return Parts(
        writers=[projections.write],
        reactions={Leaving: departures.leave_everything},
        jobs=[
            Job("heartbeat", 1, pulse.beat),
            Job("timeouts", 1, clocks.fire_timeouts),
            Job("outages", 1, clocks.repay_outages),
            Job("lobbies", 10, clocks.expire_lobbies),
        ],
        limits={"max_turn_seconds": MAX_TURN_SECONDS, "gifts_per_game": MOST_GIFTS_A_GAME},
    )


def _routes() -> list["Blueprint"]:
    from .routes import live, lobby, play

    return [lobby.routes, lobby.inbox, play.routes, live.routes]


FEATURE = Feature(_parts, _routes)
