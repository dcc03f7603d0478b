"""Copying every table to another database, in bounded memory, and reading it back to compare."""

import time
from collections.abc import Generator, Iterator, Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, LargeBinary, MetaData, Row, Table, delete, func, select

from ...accounts.tables import players
from ...eventstore.bulk import insert_rows
from ...eventstore.database import Database
from ...eventstore.tables import games
from ...games.public import last_beat, rests
from ...support.problems import SetupError
from ...support.times import stamp, system_clock

_PAGE, _PAGE_OF_FILES = 2000, 50
# A backup has the signing key, with which `rate_counts` would give away addresses.
_NOT_COPIED = ("alembic_version", "signals", "rate_counts")
_BEAT_SECONDS = 2  # A running server beats, or answers a call, within this long.


def count_steps(source: Database, target: Database, final: bool) -> int:
    """Each row is copied and then read back. A `final` copy also reads its source again."""
    with target.read() as connection:
        counts = [select(func.count()).select_from(table) for table in _tables(connection)]
    with source.read() as connection:
        return (2 + final) * sum(connection.scalar(count) or 0 for count in counts)


def copy_rows(source: Database, target: Database, final: bool = False) -> Iterator[int]:
    """One moment of the source goes into one transaction of the target. Yields steps taken.

    A `final` copy replaces its source, so it is refused if that is in use.
    """
    if final and _is_served(source):
        raise _in_use(source)
    with source.snapshot() as reader, target.write() as writer:
        if not (_is_empty(writer, players) and _is_empty(writer, games)):
            raise SetupError(f"The database {target.name} already holds players or games.")
        sent = dict.fromkeys(_tables(writer), 0)
        for table in sent:
            if not _is_empty(writer, table):  # A server that nobody used has written a few rows.
                writer.execute(delete(table))
            for page in _pages(reader, table):
                insert_rows(writer, table, [row._asdict() for row in page])
                sent[table] += _fingerprint(page)
                yield len(page)
            if sent[table] != (yield from _whole_fingerprint(writer, table)):
                raise SetupError(
                    f"The table {table.name} did not arrive as it was. Nothing was copied."
                )
            _continue_serial(writer, table)
        if final:
            with source.snapshot() as later:
                for table in sent:
                    if sent[table] != (yield from _whole_fingerprint(later, table)):
                        raise _in_use(source)


def _tables(connection: Connection) -> list[Table]:
    """As the target has them, which is the source's version of the schema and nothing else."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name not in _NOT_COPIED)
    return found.sorted_tables


def _continue_serial(connection: Connection, table: Table) -> None:
    """Postgres would number new rows from 1 again."""
    column = table.autoincrement_column
    if connection.dialect.name == "postgresql" and column is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))


def _is_served(db: Database) -> bool:
    if rests.read(db.fetch).is_resting:
        with db.write() as connection:
            rests.call(connection, stamp(system_clock()))
    with db.read() as connection:
        last, give_up = last_beat(connection), time.monotonic() + _BEAT_SECONDS
        while last and time.monotonic() < give_up:
            time.sleep(0.1)
            if last_beat(connection) != last:
                return True
    return False


def _in_use(source: Database) -> SetupError:
    return SetupError(
        f"The database {source.name} is in use, so a copy would miss its latest moves. "
        "Stop every server that runs on it first. Nothing was copied."
    )


def _is_empty(connection: Connection, table: Table) -> bool:
    return connection.execute(select(1).select_from(table).limit(1)).first() is None


def _pages(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    has_files = any(isinstance(column.type, LargeBinary) for column in table.c)
    query = select(table).execution_options(yield_per=_PAGE_OF_FILES if has_files else _PAGE)
    with connection.execute(query) as result:
        yield from result.partitions()


def _whole_fingerprint(connection: Connection, table: Table) -> Generator[int, None, int]:
    whole = 0
    for page in _pages(connection, table):
        whole += _fingerprint(page)
        yield len(page)
    return whole


def _fingerprint(rows: Sequence[Row[Any]]) -> int:
    """A sum, so that the order of the rows doesn't matter."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
