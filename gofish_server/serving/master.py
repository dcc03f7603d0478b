"""gunicorn's master process. It must not import the app: see this package's docstring."""

import gc
import logging
import os
import resource
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication

from ..eventstore.sqlite_files import fold_wal
from ..support import logs
from ..support.settings import Settings
from .worker import Worker

log = logging.getLogger(__package__)

_CONNECTIONS_PER_WORKER = 20_000


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: int, sqlite_file: str | None) -> None:
        self.settings, self._listener, self._sqlite_file = settings, listener, sqlite_file
        self.node: Any = None
        self._workers: list[Any] = []
        self._forks = 0
        # In memory where possible, so that a full disk can't break the metrics' mapped files.
        memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
        self.scratch = tempfile.mkdtemp(prefix="gofish-", dir=memory)
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = self.scratch
        _allow_many_connections()
        gc.set_threshold(20_000)  # For the workers, whose asks frequent scans would slow.
        gc.freeze()  # Or each worker's first scan would copy what it shares with this process.
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self._listener}",
            "workers": self.settings.workers,
            "worker_class": Worker,
            "worker_connections": _CONNECTIONS_PER_WORKER,
            "keepalive": 15,  # Also the time allowed for a request's headers.
            "graceful_timeout": 3,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "loglevel": "warning",
            "worker_tmp_dir": self.scratch,
            "on_starting": lambda _: logs.configure(self.settings.log_level),
            "pre_fork": self._note_worker,
            "post_worker_init": lambda _: self.node.start(announce=self._forks == 1),
            "worker_int": lambda _: self.node and self.node.end_rest(),
            "child_exit": self._forget_worker,
            "on_exit": self._tidy_up,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        gc.disable()  # What is loaded stays for good, so no scan would find anything.
        from .node import Node

        self.node = Node(self.settings)
        gc.freeze()
        gc.enable()
        return self.node.app

    def _note_worker(self, arbiter: Any, worker: Any) -> None:
        self._workers.append(worker)
        self._forks += 1

    def _tidy_up(self, arbiter: Any) -> None:
        for worker in list(self._workers):  # Killed, but they may still have the database open.
            with suppress(ChildProcessError):
                os.waitpid(worker.pid, 0)
        shutil.rmtree(self.scratch, ignore_errors=True)
        if self._sqlite_file and not fold_wal(Path(self._sqlite_file)):
            log.error("the database's -wal file still holds commits: keep the two together")

    def _forget_worker(self, arbiter: Any, worker: Any) -> None:
        self._workers.remove(worker)
        # As prometheus_client's mark_process_dead, whose import would load ssl here.
        for file in Path(self.scratch).glob(f"gauge_live*_{worker.pid}.db"):
            file.unlink()


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS_PER_WORKER + 1000
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
