"""What lives in one worker process."""

from collections.abc import Callable
from typing import Any

from gevent.threadpool import ThreadPool

from ..app import create_app, open_context
from ..service.background import Background
from ..settings import Settings


class Node:
    def __init__(self, settings: dict[str, Any]) -> None:
        # Not gevent's own pool, which slow DNS look-ups for webhooks could fill.
        self._disk = ThreadPool(1)
        self.ctx = open_context(Settings(**settings), offload=self._in_real_thread)
        self.app = create_app(self.ctx)
        self._background = Background(self.ctx)

    def start(self) -> None:
        self._background.start()

    def drain(self) -> None:
        """End streams and long polls, which would otherwise hold up the exit."""
        self._background.stop()
        self.ctx.watcher.close()

    def _in_real_thread(self, call: Callable[[], Any]) -> Any:
        """SQLite waits for locks and disks in C, which would stall every request."""

        def attempt() -> Exception | None:
            try:
                call()
            except Exception as error:  # The pool would print it.
                return error
            return None

        if error := self._disk.apply(attempt):
            raise error
