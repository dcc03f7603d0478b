"""Counting work, where timing it would be flaky."""

from sqlalchemy import Pool, event


def sqlite_steps(world, request):
    """How much SQLite works for a request, in tens of its own instructions."""
    steps = []

    def count(connection, _):
        connection.set_progress_handler(lambda: steps.append(1), 10)

    world.ctx.db.close()  # So that the request opens new connections.
    event.listen(Pool, "connect", count)
    try:
        request()
    finally:
        event.remove(Pool, "connect", count)
    assert steps
    return len(steps)
