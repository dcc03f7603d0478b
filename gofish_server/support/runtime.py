"""What differs between a plain process and a server's event loop."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext


class Stalled(BaseException):
    """Not an Exception, so that SQLAlchemy throws away the connection that it interrupts."""


class Runtime:
    """How to wait. Ordinary threads need nothing special; a server's event loop does."""

    # How long other processes get to report an ask that they refused, before a clock may run out.
    report_seconds: float = 0

    def offload(self, call: Callable[[], object]) -> None:
        """Run a call that blocks in C."""
        call()

    def soon(self, call: Callable[[], object]) -> None:
        """Run a short call that never waits, once the requests that are ready have had their turn."""
        call()

    def wait_until_idle(self) -> None:
        """Until no other request can go on. Threads can't tell, and give them a moment."""
        time.sleep(0.002)

    def time_limit(self, seconds: float) -> AbstractContextManager[object]:
        """Raise `Stalled` inside a block that has waited this long, where that is possible."""
        return nullcontext()

    def compute(self, who: str, work: Callable[..., bytes], *arguments: object) -> bytes:
        """Run a pure function that may take long, on behalf of a player or an address."""
        return work(*arguments)
