"""Copying every table to another database, in bounded memory, and reading it back to compare."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, Table, delete, func, select

from ..errors import SetupError
from .bulk import insert_rows
from .database import Database
from .tables import games, metadata, players, signals

_PAGE = 2000
_TABLES = [table for table in metadata.sorted_tables if table is not signals]


def count_rows(db: Database) -> int:
    with db.read() as connection:
        return sum(
            connection.scalar(select(func.count()).select_from(table)) or 0 for table in _TABLES
        )


def copy_rows(source: Database, target: Database) -> Iterator[int]:
    """One moment of the source goes into one transaction of the target. Yields rows copied."""
    with source.snapshot() as reader, target.write() as writer:
        if any(writer.execute(select(table).limit(1)).first() for table in (players, games)):
            raise SetupError(f"The database {target.name} already holds players or games.")
        for table in _TABLES:
            if table.name in (
                "heartbeat",
                "outages",
                "signing_keys",
            ):  # An unused server writes these.
                writer.execute(delete(table))
            sent = 0
            for page in _pages(reader, table):
                insert_rows(writer, table, [row._asdict() for row in page])
                sent += _fingerprint(page)
                yield len(page)
            if sent != sum(map(_fingerprint, _pages(writer, table))):
                raise SetupError(
                    f"The table {table.name} did not arrive as it was. Nothing was copied."
                )


def _pages(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    with connection.execute(select(table).execution_options(yield_per=_PAGE)) as result:
        yield from result.partitions()


def _fingerprint(rows: Sequence[Row[Any]]) -> int:
    """A sum, so that the order of the rows doesn't matter."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
