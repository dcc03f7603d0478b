"""gunicorn's gevent worker, telling the node when to start and stop."""

from types import FrameType

import gevent
from gunicorn.workers.ggevent import GeventWorker


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        node = self.app.node
        node.start()
        if self.age == 1:
            print(f"Go Fish is serving at {node.ctx.settings.address}", flush=True)
        super().run()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self.app.node:
            gevent.spawn(self.app.node.drain)
