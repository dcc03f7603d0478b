"""What lives in one worker process."""

import gc
from typing import Any

from ..app import create_app, open_context
from ..confusables import skeleton
from ..core.background import Background
from ..settings import Settings
from .runtime import GeventRuntime, with_light_streams, with_timed_bodies
from .steady_clock import SteadyClock


class Node:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.ctx = open_context(Settings(**settings), SteadyClock(), GeventRuntime())
        self.app = with_light_streams(with_timed_bodies(create_app(self.ctx)))
        self._background = Background(self.ctx)

    def start(self) -> None:
        skeleton("Warm")  # Loads Unicode's tables, which no request should wait for.
        # What is loaded by now stays for good. Scanning it again only lengthens the slowest asks.
        gc.freeze()
        self._background.start()

    def drain(self) -> None:
        """End streams and long polls, which would otherwise hold up the exit."""
        self._background.stop()
        self.ctx.watcher.close()
