"""gunicorn's master process. It must not import the app: see this package's docstring."""

import json
import os
import resource
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication

from . import HANDOVER_VARIABLE

_CONNECTIONS_PER_WORKER = 20_000


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, handover: dict[str, Any]) -> None:
        self.handover = handover
        self.node: Any = None
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self.handover['fd']}",
            "workers": self.handover["settings"]["workers"],
            "worker_class": f"{__package__}.worker.Worker",
            "worker_connections": _CONNECTIONS_PER_WORKER,
            "keepalive": 15,  # Also the time allowed for a request's headers.
            "graceful_timeout": 3,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "loglevel": "warning",
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from .node import Node

        self.node = Node(self.handover["settings"])
        return self.node.app


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS_PER_WORKER + 1000
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


if __name__ == "__main__":
    _allow_many_connections()
    Server(json.loads(os.environ.pop(HANDOVER_VARIABLE))).run()
