"""The parts that services work with. `gofish_server.app` wires them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from ..log.receipts import Signer
from ..log.times import stamp
from ..settings import Settings
from ..store.appender import Appender
from ..store.database import Database
from ..store.watcher import Watcher
from .cache import GameCache
from .limits import Limits
from .notifications.transport import Resolver
from .pulse import Pulse

Clock = Callable[[], datetime]


@dataclass(frozen=True, slots=True)
class Context:
    settings: Settings
    db: Database
    appender: Appender
    cache: GameCache
    signer: Signer
    watcher: Watcher
    limits: Limits
    pulse: Pulse
    clock: Clock
    resolve: Resolver

    def now(self) -> str:
        return stamp(self.clock())

    def close(self) -> None:
        self.watcher.close()
        self.appender.close()
        self.db.close()
