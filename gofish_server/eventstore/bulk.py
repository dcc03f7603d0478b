"""Writing rows, the same way on both databases. Every row of a call has the same columns.

Rows of plain text and numbers need no converting, so they go straight to the driver. psycopg spends
more on an execution than Postgres on a row, so there they go as one JSON value. All else is plain Core.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

import msgspec
from sqlalchemy import Connection, Table, bindparam, insert, update

from .database import is_plain

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

Row = Mapping[str, object]


def insert_rows(
    connection: Connection, table: Table, rows: Sequence[Row], also: Table | None = None
) -> None:
    """`also` gets a row for each, of the columns that the two tables share."""
    if not rows:
        return
    shared = _shared(also, *rows[0])
    if not _has_plain_columns(table):
        connection.execute(insert(table), rows)
        if also is not None:
            connection.execute(insert(also), [{name: row[name] for name in shared} for row in rows])
        return
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(_sqlite_insert(table.name, *rows[0]), list(rows))
        if also is not None:
            connection.exec_driver_sql(_sqlite_insert(also.name, *shared), list(rows))
        return
    connection.exec_driver_sql(_postgres_insert(table, also, *rows[0]), {"rows": _json(rows)})


def update_rows(
    connection: Connection, table: Table, key: str, rows: Sequence[Row], if_same: str | None = None
) -> int:
    """Each row replaces the columns that it names, in the stored row that has its `key`.

    With `if_same`, the two must agree in that column too. Returns how many were replaced.
    """
    if not rows:
        return 0
    keys = (key, if_same) if if_same else (key,)
    if not _has_plain_columns(table):
        keyed = [{"_" * (name in keys) + name: row[name] for name in row} for row in rows]
        its = update(table).where(*(table.c[name] == bindparam(f"_{name}") for name in keys))
        return connection.execute(its, keyed).rowcount
    if connection.dialect.name == "sqlite":
        sql = _sqlite_update(table.name, keys, *rows[0])
        return connection.exec_driver_sql(sql, list(rows)).rowcount
    sql = _postgres_update(table, keys, *rows[0])
    return connection.exec_driver_sql(sql, {"rows": _json(rows)}).rowcount


def dialect_insert(connection: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """One that takes ON CONFLICT. Loading the other database's dialect would slow every start."""
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    statement: sqlite.Insert | postgresql.Insert = dialect.insert(table)
    return statement


def upsert(connection: Connection, table: Table, row: Row, keep: bool = False) -> None:
    """Insert a row. One with the same primary key is updated instead or, with `keep`, left alone."""
    statement = dialect_insert(connection, table).values(row)
    connection.execute(
        statement.on_conflict_do_nothing()
        if keep
        else statement.on_conflict_do_update(index_elements=table.primary_key, set_=row)
    )


@lru_cache(maxsize=256)
def _shared(also: Table | None, *names: str) -> list[str]:
    return [name for name in names if also is not None and name in also.c]


@lru_cache(maxsize=256)
def _sqlite_insert(table: str, *names: str) -> str:
    return f'INSERT INTO "{table}" ({_quoted(names)}) VALUES (:{", :".join(names)})'


@lru_cache(maxsize=256)
def _postgres_insert(table: Table, also: Table | None, *names: str) -> str:
    own, shared = _quoted(names), _quoted(_shared(also, *names))
    sql = f'INSERT INTO "{table.name}" ({own}) SELECT {own} FROM {_as_rows(table)}'
    if also is None:
        return sql
    return f'WITH new AS ({sql} RETURNING {shared}) INSERT INTO "{also.name}" ({shared}) TABLE new'


@lru_cache(maxsize=256)
def _sqlite_update(table: str, keys: tuple[str, ...], *names: str) -> str:
    changes = ", ".join(f'"{name}" = :{name}' for name in names if name not in keys)
    same = " AND ".join(f'"{name}" = :{name}' for name in keys)
    return f'UPDATE "{table}" SET {changes} WHERE {same}'


@lru_cache(maxsize=256)
def _postgres_update(table: Table, keys: tuple[str, ...], *names: str) -> str:
    changes = ", ".join(f'"{name}" = new."{name}"' for name in names if name not in keys)
    same = " AND ".join(f'old."{name}" = new."{name}"' for name in keys)
    # Naming the keys as well keeps the planner on the index.
    return (
        f'WITH new AS (SELECT * FROM {_as_rows(table)}) UPDATE "{table.name}" AS old SET {changes} '
        f'FROM new WHERE {same} AND old."{keys[0]}" = ANY(ARRAY(SELECT "{keys[0]}" FROM new))'
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=64)
def _has_plain_columns(table: Table) -> bool:
    return all(
        is_plain(column.type) and column.default is None and column.onupdate is None
        for column in table.c
    )


def _as_rows(table: Table) -> str:
    return f'json_populate_recordset(NULL::"{table.name}", %(rows)s::json)'


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
