"""What lives in one worker process."""

import gc
import logging
import signal
import sqlite3
import sys
import time
from contextlib import suppress
from types import FrameType

import gevent

from ..accounts import hosts
from ..app import create_app, open_context
from ..core.background import Background
from ..eventstore.database import Unavailable
from ..eventstore.sqlite_files import has_wal_race
from ..games import rests, roll_call
from ..games.heartbeat import Heartbeat
from ..support.settings import Settings
from .runtime import GeventRuntime, guarded
from .steady_clock import SteadyClock
from .welcome import welcome

log = logging.getLogger(__name__)

_WAL_RACE = (
    "SQLite %s can, very rarely, corrupt a database that several workers write to. "
    "Use one worker, SQLite 3.51.3 or later, or Postgres."
)


class Node:
    def __init__(self, settings: Settings) -> None:
        clock = SteadyClock()
        self.ctx = open_context(settings, clock, GeventRuntime())
        heartbeat = self.ctx.once(Heartbeat)
        clock.is_behind = lambda: heartbeat.fell_from is not None
        self.app = guarded(create_app(self.ctx))
        self._background = Background(self.ctx)

    def start(self, announce: bool) -> None:
        self._drain_when_stopped()
        # What is loaded by now stays for good. Scanning it again only lengthens the slowest asks.
        gc.freeze()
        self._background.start()
        if announce:
            print(welcome(self.ctx.settings, sys.stdout.isatty()), flush=True)
            # Anything but a terminal is a log, which others may read.
            with suppress(Unavailable):
                if sys.stdout.isatty() and (link := hosts.link_if_needed(self.ctx)):
                    print(hosts.offer(link), flush=True)
            several = self.ctx.db.is_sqlite and self.ctx.settings.workers > 1
            if several and has_wal_race(sqlite3.sqlite_version_info):
                log.warning(_WAL_RACE, sqlite3.sqlite_version)

    def end_rest(self) -> None:
        """On the way out, or the whole rest would count as downtime."""
        self.ctx.lull.stir(changed=True)
        with suppress(Unavailable):
            if rests.read(self.ctx.db.fetch).is_resting:
                self.ctx.once(Heartbeat).beat()

    def _drain_when_stopped(self) -> None:
        """SIGTERM is how gunicorn asks a worker to finish its requests and go."""
        gunicorns = signal.getsignal(signal.SIGTERM)

        def stop(number: int, frame: FrameType | None) -> None:
            if callable(gunicorns):
                gunicorns(number, frame)
            gevent.spawn(self._drain)

        signal.signal(signal.SIGTERM, stop)
        signal.siginterrupt(signal.SIGTERM, False)

    def _drain(self) -> None:
        """End streams and long polls, which would otherwise hold up the exit."""
        self._background.stop()
        self.ctx.watcher.close()
        self.end_rest()
        while True:  # Until the process exits. The others must not take it for killed.
            with suppress(Unavailable):
                roll_call.leave(self.ctx)
            time.sleep(0.1)
