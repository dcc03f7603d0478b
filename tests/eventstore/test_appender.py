import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

from gofish_server.eventstore.appender import Appender


def test_only_a_busy_worker_waits_for_more_to_commit(lite):
    batches, sent = [], []

    def queue_up(*changes):
        waiting = appender._jobs.qsize() + len(changes)
        sent.extend(pool.submit(appender.append, change, change) for change in changes)
        while appender._jobs.qsize() < waiting:
            time.sleep(0.001)

    def write(connection, changes):
        batches.append(changes)
        if changes == ["alone"]:
            queue_up("a", "b")
        return {}

    with (
        ThreadPoolExecutor() as pool,
        closing(Appender(lite.ctx.watcher, write)) as appender,
        patch.object(lite.ctx.db, "let_others_catch_up", lambda _: queue_up("late")),
    ):
        appender.append("alone", "alone")
        sent[0].result()
    assert batches == [["alone"], ["a", "b", "late"]]
