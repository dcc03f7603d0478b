"""The work that no request asks for. Every worker of every node runs it; there is no leader."""

import logging
import threading
import time
from contextlib import suppress
from functools import partial

from ..eventstore import order, projections
from ..eventstore.database import Unavailable
from ..eventstore.projections import Projection
from ..match.faults import TooNew
from ..support.metrics import BACKGROUND_FAILURES, PROJECTION_LAG
from ..support.pacing import give_way
from ..support.problems import SetupError
from .context import Context
from .wiring import Job

log = logging.getLogger(__name__)

_ORDER_SECONDS = 0.1
# A request that needs a projection's rows brings it up to date itself, so the jobs needn't hurry.
_PROJECTION_SECONDS = 1
_MOST_CAUGHT_UP = 3000
_CATCH_UP_SECONDS = 0.5
_HEAD_START_SECONDS = 0.2


def all_jobs(ctx: Context) -> list[Job]:
    return [
        *ctx.wiring.jobs,
        Job("limits", 10, lambda ctx: ctx.limits.shared.tidy()),
        Job("order", _ORDER_SECONDS, place_events),
        *(
            Job(f"follower:{projection.NAME}", _PROJECTION_SECONDS, partial(_project, projection))
            for projection in ctx.wiring.projections
        ),
    ]


def place_events(ctx: Context) -> None:
    while order.place(ctx.db):
        continue


def catch_up(ctx: Context, projection: Projection) -> None:
    """So that a request reads what was committed before it. One that is rebuilding is left to its job."""
    with suppress(Unavailable, TooNew):
        now = projections.progress(ctx.db, projection)
        if now.lag > _MOST_CAUGHT_UP:
            return
        goal, give_up = now.position + now.lag, time.monotonic() + _CATCH_UP_SECONDS
        while now.lag and now.position < goal and time.monotonic() < give_up:
            if now.unplaced:
                order.place(ctx.db)
            if not projections.advance(ctx.db, projection):
                time.sleep(0.01)  # Another worker has it.
            now = projections.progress(ctx.db, projection)


def _project(projection: Projection, ctx: Context) -> None:
    """Up to where the order ended as this began. With nothing to do, it is one query."""
    now = projections.progress(ctx.db, projection)
    PROJECTION_LAG.labels(projection.NAME).set(now.lag)
    goal = now.last_position
    while now.position < goal and projections.advance(ctx.db, projection, now):
        now = projections.progress(ctx.db, projection)
        PROJECTION_LAG.labels(projection.NAME).set(now.lag)
        give_way()


class Background:
    """Each job has its own thread, so that a long or a failing one delays no other."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stopped = threading.Event()

    def start(self) -> None:
        self._ctx.lull.has_jobs = True
        for job in all_jobs(self._ctx):
            threading.Thread(target=self._repeat, args=[job], name=job.name, daemon=True).start()

    def stop(self) -> None:
        """Work that is cut off is safe to lose: it is all in the database until it is done."""
        self._stopped.set()
        self._ctx.lull.has_jobs = False

    def _repeat(self, job: Job) -> None:
        working = True
        if job.seconds > 1:  # Those who were waiting for the server come before its housekeeping.
            self._stopped.wait(_HEAD_START_SECONDS)
        while not self._stopped.is_set():
            try:
                job.run(self._ctx)
                working = True
            except Exception as error:
                BACKGROUND_FAILURES.labels(job.name).inc()
                if working:  # Once for each spell of trouble.
                    log.error(
                        "%s failed: %s",
                        job.name,
                        error,
                        exc_info=not isinstance(error, Unavailable | SetupError),
                    )
                working = False
            self._stopped.wait(job.seconds if working else max(job.seconds, 1))
            if job.slows_down:
                self._ctx.lull.wait(job.seconds)
