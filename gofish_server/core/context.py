"""What services work with. There is one in each process."""

import threading
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import Connection

from ..eventstore.appender import Appender
from ..eventstore.database import Database
from ..eventstore.watcher import Versions, Watcher
from ..proof.receipts import Signer
from ..support.settings import Settings
from ..support.times import stamp, system_clock
from . import commits
from .commits import Change
from .fair_queue import FairQueue
from .key_files import read_key
from .limits import Limits
from .lull import Lull
from .shared_counts import SharedCounts
from .wiring import Wiring

T = TypeVar("T")
Clock = Callable[[], datetime]


class Context:
    """Making one doesn't touch the database, so a worker can start while that is away."""

    def __init__(
        self,
        settings: Settings,
        db: Database,
        wiring: Wiring,
        clock: Clock = system_clock,
    ) -> None:
        self.settings, self.db, self.wiring, self.clock = settings, db, wiring, clock
        self.watcher = Watcher(db, settings.direct_database_url)
        self.appender = Appender(self.watcher, self.write)
        self.lull = Lull()
        self.queue = FairQueue()
        self.limits = Limits(
            settings,
            lambda: self.clock().timestamp(),
            SharedCounts(db, self.now, lambda: self.signer),
        )
        self._made: dict[object, Any] = {}
        self._making = threading.RLock()

    @cached_property
    def signer(self) -> Signer:
        """Read on first use, since some commands must work with the key lost."""
        return read_key(self.settings.key_path)

    def now(self) -> str:
        return stamp(self.clock())

    def once(self, make: Callable[["Context"], T]) -> T:
        """What a feature keeps in memory: made on first use, and then the same every time."""
        if make not in self._made:
            with self._making:
                if make not in self._made:
                    self._made[make] = make(self)
        made: T = self._made[make]
        return made

    def announce(self, fact: object) -> None:
        for listener in self.wiring.listeners.get(type(fact), ()):
            listener(self, fact)

    def write(self, connection: Connection, changes: Sequence[Change]) -> Versions:
        return commits.write(connection, changes, self.wiring.inline_projections)

    def close(self) -> None:
        self.watcher.close()
        self.appender.close()
        self.db.close()
