"""What one transaction of the log holds: events, and whatever rows the features add to them."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from sqlalchemy import Connection

from ..eventstore import log, standby
from ..eventstore.appender import Conflict
from ..eventstore.log import GameRow
from ..eventstore.watcher import Versions
from ..match.events import AnyEvent
from ..match.state import Match


class Change(Struct, frozen=True):
    """A game on either side of the events that are to be stored."""

    row: GameRow
    before: Match
    match: Match
    now: str
    before_is_safe: bool = False  # See `eventstore/standby.py`.
    was_stopped: bool = False

    @property
    def events(self) -> list[AnyEvent]:
        return self.match.events[len(self.before.events) :]


# Gets a batch of changes to different games. It may return versions of topics to wake. It may be
# rolled back and called again, so it must do nothing outside the transaction.
InlineProjection = Callable[[Connection, Sequence[Change]], Versions | None]


def write(
    connection: Connection, changes: Sequence[Change], projections: Iterable[InlineProjection]
) -> Versions:
    if connection.dialect.name == "postgresql":
        unsure = [c.before for c in changes if c.before.events and not c.before_is_safe]
        if not standby.has_all(connection, [(each.id, each.seq, each.head) for each in unsure]):
            raise Conflict  # It was decided on events that a failover has lost.
    log.add_games(connection, [change.row for change in changes if not change.before.events])
    log.add_events(connection, [(each.row.id, event) for each in changes for event in each.events])
    versions: dict[str, int] = {}
    for project in projections:
        versions |= project(connection, changes) or {}
    return versions
