"""The work that no request asks for. Every worker of every node runs it."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from ..metrics import BACKGROUND_FAILURES
from ..store import outbox, uptime
from ..store.database import Unavailable
from . import clocks
from .context import Context
from .notifications.delivery import deliver_to

log = logging.getLogger(__name__)

_MOST_RECEIVERS_AT_ONCE = 50


class Background:
    """Each job has its own thread, so that a long one delays no other."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stopped = threading.Event()
        self._delivering: set[str] = set()

    def start(self) -> None:
        ctx = self._ctx
        jobs: list[tuple[str, float, Callable[[], None]]] = [
            ("heartbeat", 1, lambda: uptime.beat(ctx.db, ctx.now())),
            ("timeouts", 1, partial(clocks.fire_timeouts, ctx)),
            ("outages", 1, partial(clocks.repay_outages, ctx)),
            ("lobbies", 10, partial(clocks.expire_lobbies, ctx)),
            ("outbox", 0.5, self._dispatch),
        ]
        for job in jobs:
            threading.Thread(target=self._repeat, args=job, name=job[0], daemon=True).start()

    def stop(self) -> None:
        """Work that is cut off is safe to lose: it is all in the database until it is done."""
        self._stopped.set()

    def _repeat(self, name: str, seconds: float, job: Callable[[], None]) -> None:
        working = True
        while not self._stopped.is_set():
            try:
                job()
                working = True
            except Exception as error:
                BACKGROUND_FAILURES.labels(name).inc()
                if working:  # Once for each spell of trouble.
                    log.error(
                        "%s failed: %s", name, error, exc_info=not isinstance(error, Unavailable)
                    )
                working = False
            self._stopped.wait(seconds)

    def _dispatch(self) -> None:
        """One thread a receiver, so that a dead one holds up only its own notices."""
        busy = list(self._delivering)
        with self._ctx.db.read() as connection:
            due = outbox.players_due(
                connection, self._ctx.now(), busy, _MOST_RECEIVERS_AT_ONCE - len(busy)
            )
        for player in due:
            self._delivering.add(player)
            threading.Thread(target=self._deliver, args=[player], daemon=True).start()

    def _deliver(self, player: str) -> None:
        try:
            deliver_to(self._ctx, player)
        except Exception as error:
            log.error("delivery failed: %s", error, exc_info=not isinstance(error, Unavailable))
        finally:
            self._delivering.discard(player)
