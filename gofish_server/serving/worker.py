"""gunicorn's gevent worker, made fair to quick clients and firm with slow ones."""

import socket
from types import FrameType
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

# A client that takes no bytes for this long is dropped.
_SEND_SECONDS = 30


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        node = self.app.node
        node.start()
        if self.age == 1:
            print(f"Go Fish is serving at {node.ctx.settings.address}", flush=True)
        super().run()

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        sock.settimeout(_SEND_SECONDS)
        # Or a client whose next request is always ready would keep the worker to itself.
        gevent.sleep(0)
        super().handle_request(listener_name, req, sock, addr)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self.app.node:
            gevent.spawn(self.app.node.drain)
