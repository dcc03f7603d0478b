"""The work that no request asks for. Every worker of every node runs it; there is no leader."""

import logging
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from ..match.faults import BrokenLog, TooNew
from ..metrics import BACKGROUND_FAILURES, FOLLOWER_LAG
from ..store import followers, order
from ..store.database import Unavailable
from ..store.followers import Follower
from .context import Context
from .feature import Job

log = logging.getLogger(__name__)

_ORDER_SECONDS = 0.1
# A request that needs a follower's rows brings it up to date itself, so the jobs needn't hurry.
_FOLLOWER_SECONDS = 1
_MOST_CAUGHT_UP = 3000
_CATCH_UP_SECONDS = 0.5

# Is told a follower's name, and how many events it has yet to apply.
OnLag = Callable[[str, int], None]


def all_jobs(ctx: Context) -> list[Job]:
    return [
        *(job for parts in ctx.parts for job in parts.jobs),
        Job("limits", 10, lambda ctx: ctx.limits.shared.tidy()),
        Job("order", _ORDER_SECONDS, place_events),
        *(
            Job(f"follower:{follower.NAME}", _FOLLOWER_SECONDS, partial(_follow, follower))
            for parts in ctx.parts
            for follower in parts.followers
        ),
    ]


def place_events(ctx: Context) -> None:
    while order.place(ctx.db):
        continue


def catch_up(ctx: Context, follower: Follower) -> None:
    """So that a request reads what was committed before it. One that is rebuilding is left to its job."""
    with suppress(Unavailable, BrokenLog, TooNew):
        if not 0 < (behind := followers.lag(ctx.db, follower)) <= _MOST_CAUGHT_UP:
            return
        goal = followers.position(ctx.db, follower) + behind
        give_up = time.monotonic() + _CATCH_UP_SECONDS
        while followers.position(ctx.db, follower) < goal and time.monotonic() < give_up:
            order.place(ctx.db)
            if not followers.advance(ctx.db, follower):
                if not followers.lag(ctx.db, follower):
                    return
                time.sleep(0.01)  # Another worker has it.


def rebuild_followers(
    ctx: Context, only: Collection[str] = (), on_lag: OnLag | None = None
) -> None:
    """From the first event. A server that runs meanwhile shares the work, and may finish it."""
    with ctx.db.read() as connection:
        has_strays = order.count_strays(connection)
    if has_strays:
        with ctx.db.write() as connection:
            order.enqueue_strays(connection)
    place_events(ctx)
    for parts in ctx.parts:
        for follower in parts.followers:
            if not only or follower.NAME in only:
                followers.restart(ctx.db, follower)
                _follow(follower, ctx, on_lag)
                while followers.lag(ctx.db, follower) > _MOST_CAUGHT_UP:
                    time.sleep(0.1)  # The server has it.
                    _follow(follower, ctx, on_lag)


def _follow(follower: Follower, ctx: Context, on_lag: OnLag | None = None) -> None:
    while True:
        behind = followers.lag(ctx.db, follower)
        FOLLOWER_LAG.labels(follower.NAME).set(behind)
        if on_lag:
            on_lag(follower.NAME, behind)
        if not (behind and followers.advance(ctx.db, follower)):
            return


class Background:
    """Each job has its own thread, so that a long or a failing one delays no other."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stopped = threading.Event()

    def start(self) -> None:
        for job in all_jobs(self._ctx):
            threading.Thread(target=self._repeat, args=[job], name=job.name, daemon=True).start()

    def stop(self) -> None:
        """Work that is cut off is safe to lose: it is all in the database until it is done."""
        self._stopped.set()

    def _repeat(self, job: Job) -> None:
        working = True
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
                        exc_info=not isinstance(error, Unavailable),
                    )
                working = False
            self._stopped.wait(job.seconds if working else max(job.seconds, 1))
