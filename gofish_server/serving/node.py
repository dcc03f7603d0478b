"""What lives in one worker process."""

from collections.abc import Callable
from typing import Any

import gevent

from ..app import create_app, open_context
from ..settings import Settings


def _in_real_thread(call: Callable[[], Any]) -> Any:
    """SQLite waits for locks and disks in C, which would stall every request."""

    def attempt() -> tuple[Any, Exception | None]:
        try:
            return call(), None
        except Exception as error:  # The pool would print it.
            return None, error

    result, error = gevent.get_hub().threadpool.apply(attempt)
    if error:
        raise error
    return result


class Node:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.ctx = open_context(Settings(**settings), offload=_in_real_thread)
        self.app = create_app(self.ctx)
