"""The parts that services work with. `gofish_server.app` wires them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from ..log.receipts import Signer
from ..log.times import stamp
from ..settings import Settings
from ..store.appender import Appender
from ..store.database import Database
from .cache import GameCache

Clock = Callable[[], datetime]


@dataclass(frozen=True, slots=True)
class Context:
    settings: Settings
    db: Database
    appender: Appender
    cache: GameCache
    signer: Signer
    clock: Clock

    def now(self) -> str:
        return stamp(self.clock())

    def close(self) -> None:
        self.appender.close()
        self.db.close()
