"""The real app in this process, with all that is not repeatable taken in hand: time, chance and threads."""

import json
import logging
import secrets
import tempfile
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from gofish_server.core.background import all_jobs
from gofish_server.eventstore import sharing
from gofish_server.eventstore.database import Unavailable
from gofish_server.features.channels import lanes, transport
from gofish_server.games.heartbeat import Heartbeat
from gofish_server.serving.steady_clock import SteadyClock
from tests.support import reuse
from tests.support.world import World

START = datetime(2031, 3, 1, 12, tzinfo=UTC).timestamp()
# Flushes cost nothing there, and no step cuts the power.
_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")


class _Node(World):
    def __init__(self, site):
        self.clock = SteadyClock(lambda: site.now + site.wrong_by, lambda: site.now - START)
        super().__init__(site.data_dir, site.database_url)

    time = property(lambda self: self.clock(), lambda self, _: None)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Site:
    """`now` is the true time. The server's clock is `wrong_by` that much.

    `new_database(folder, empty)` gives a context manager for a database's URL.
    """

    def __init__(self, new_database):
        self.now, self.wrong_by, self.new_database = START, 0, new_database
        self.inbox, self.receivers_are_up, self.errors = [], True, _Errors()
        self._stack, self._running, self._folders = ExitStack(), ExitStack(), 0

    def __enter__(self):
        with ExitStack() as stack:
            self._stack, enter = stack, stack.enter_context
            self.folder = Path(enter(tempfile.TemporaryDirectory(dir=_MEMORY)))
            self.reseed("start")
            enter(self._seeded_secrets())
            enter(patch.object(transport, "post", self._receive))
            enter(patch.object(lanes, "threading", SimpleNamespace(Thread=_at_once)))
            # Requests come one at a time, so a look-up has nobody to wait for.
            enter(patch.object(sharing, "time", SimpleNamespace(sleep=lambda _: None)))
            logger = logging.getLogger("gofish_server")
            enter(patch.multiple(logger, handlers=[self.errors], propagate=False))
            self._move(empty=False)
            self.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self.stop()
        self._stack.close()

    def reseed(self, key):
        """Each step has its own, so that leaving one out changes no other's ids or deals."""
        self._key, self._chances = key, {}

    def _chance(self, use):
        return self._chances.setdefault(use, Random(f"{self._key} {use}"))

    def _seeded_secrets(self):
        return patch.multiple(
            secrets,
            randbelow=lambda limit: self._chance("id").randrange(limit),
            choice=lambda among: self._chance("code").choice(among),
            token_hex=lambda size: self._chance("deal").randbytes(size).hex(),
            token_bytes=lambda size: self._chance("key").randbytes(size),
            SystemRandom=lambda: self._chance("draw"),
        )

    def _receive(self, url, payload, *_):
        if not self.receivers_are_up:
            raise transport.NotDelivered("it answered 503", 503)
        text = payload.body.decode()
        if "webhook-id" in payload.headers:
            text = "{text} {url}".format(**json.loads(text)["data"])
        self.inbox.append((url.rpartition("/")[2], text))

    def _move(self, empty):
        self._folders += 1
        self.data_dir = self.folder / str(self._folders)
        self.data_dir.mkdir()
        self.database_url = self._stack.enter_context(self.new_database(self.data_dir, empty))

    def start(self):
        self._running.enter_context(reuse.compiled_sql())
        self.node = self._running.enter_context(_Node(self))
        heartbeat = self.node.ctx.once(Heartbeat)
        self.node.clock.is_behind = lambda: heartbeat.fell_from is not None
        self.jobs = [job for job in all_jobs(self.node.ctx) if job.name != "gauges"]
        self._last_run = {}

    def stop(self):
        self._running.close()

    @property
    def clock_is_right(self):
        return abs(self.node.time.timestamp() - self.now) < 1

    @contextmanager
    def through_another_node(self):
        """It has nothing cached, and leaves the first's cache behind the log."""
        first = self.node
        try:
            with _Node(self) as self.node:
                yield
        finally:
            self.node = first

    def operate(self, *arguments):
        code, said = self.node.gofish(*arguments)
        assert code == 0, f"gofish {arguments}: {said}"
        return said

    def back_up(self):
        self.operate("db", "backup", self.folder / "backup")

    def restore(self):
        """Leaves the server stopped."""
        self.stop()
        self._move(empty=True)
        self.node = _Node(self)
        self.operate("db", "restore", self.folder / "backup")

    def stay_up(self, seconds):
        """Beating every second for years would take years, so the last beat is moved instead."""
        self.now += seconds
        self.node.sql(f"UPDATE heartbeat SET beat_at = '{self.node.ctx.now()}'")

    def due_jobs(self):
        for job in self.jobs:
            if self.now - self._last_run.get(job.name, 0) >= job.seconds:
                self._last_run[job.name] = self.now
                yield job

    def place_events(self):
        next(job for job in self.jobs if job.name == "order").run(self.node.ctx)

    def refusing_writes(self):
        return patch.object(self.node.ctx.db, "write", side_effect=Unavailable("the disk is full"))

    def around_next_append(self, before=lambda: None, after=lambda: None):
        """The gap between deciding and storing is where other requests race with this one."""
        appender = self.node.ctx.appender
        append, calls = appender.append, []

        def once(*arguments):
            calls.append(is_first := not calls)
            if is_first:
                before()
            append(*arguments)
            if is_first:
                after()

        return patch.object(appender, "append", once)


def _at_once(target, args, **_):
    return SimpleNamespace(start=lambda: target(*args))
