"""The work that no request asks for. Every worker of every node runs it."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from ..metrics import BACKGROUND_FAILURES
from ..pacing import paced
from ..store.database import Unavailable
from . import clocks
from .context import Context
from .notifications.delivery import claim_due, deliver_to

log = logging.getLogger(__name__)

# Receivers whose last message failed have places of their own, and take none from the rest.
_MOST_AT_ONCE = {False: 400, True: 50}
_MOST_CLAIMED = 200


class Background:
    """Each job has its own thread, so that a long one delays no other."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stopped = threading.Event()
        self._delivering: dict[bool, set[str]] = {failing: set() for failing in _MOST_AT_ONCE}

    def start(self) -> None:
        ctx = self._ctx
        jobs: list[tuple[str, float, Callable[[], object]]] = [
            ("heartbeat", 1, ctx.pulse.beat),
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

    def _repeat(self, name: str, seconds: float, job: Callable[[], object]) -> None:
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
        for failing, lane in self._delivering.items():
            room = min(_MOST_AT_ONCE[failing] - len(lane), _MOST_CLAIMED)
            for player in paced(claim_due(self._ctx, failing, room)):
                lane.add(player)
                threading.Thread(target=self._deliver, args=[player, lane], daemon=True).start()

    def _deliver(self, player: str, lane: set[str]) -> None:
        try:
            deliver_to(self._ctx, player)
        except Exception as error:
            log.error("delivery failed: %s", error, exc_info=not isinstance(error, Unavailable))
        finally:
            lane.discard(player)
