"""Writing rows, the same way on both databases. Every row of a call has the same columns."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Table, bindparam, insert, update
from sqlalchemy.dialects import postgresql, sqlite

Row = Mapping[str, object]


def insert_rows(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    if rows:
        connection.execute(insert(table), rows)


def update_rows(connection: Connection, table: Table, key: str, rows: Sequence[Row]) -> None:
    """Each row replaces the columns that it names, in the stored row that has its `key`."""
    if rows:
        keyed = [
            {"_key" if name == key else name: value for name, value in row.items()} for row in rows
        ]
        connection.execute(update(table).where(table.c[key] == bindparam("_key")), keyed)


def upsert(connection: Connection, table: Table, row: Row, keep: bool = False) -> None:
    """Insert a row. One with the same primary key is updated instead or, with `keep`, left alone."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    statement = dialect.insert(table).values(row)
    connection.execute(
        statement.on_conflict_do_nothing()
        if keep
        else statement.on_conflict_do_update(index_elements=table.primary_key, set_=row)
    )
