"""gunicorn's gevent worker, telling the node when to start and stop."""

from gunicorn.workers.ggevent import GeventWorker


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        node = self.app.node
        if self.age == 1:
            print(f"Go Fish is serving at {node.ctx.settings.address}", flush=True)
        super().run()
