"""Writing many rows at the least cost. Every row has the same columns.

On Postgres it is one statement, since psycopg spends more on an execution than Postgres on a row.
"""

from collections.abc import Sequence

from pydantic_core import to_json
from sqlalchemy import Connection, Table

from ..log.events import Json


def _as_rows(table: Table) -> str:
    return f"json_populate_recordset(NULL::{table.name}, %(rows)s::json)"


def insert_rows(connection: Connection, table: Table, rows: Sequence[Json]) -> None:
    if not rows:
        return
    if connection.dialect.name == "sqlite":
        names, values = ", ".join(rows[0]), ", ".join(f":{column}" for column in rows[0])
        connection.exec_driver_sql(
            f"INSERT INTO {table.name} ({names}) VALUES ({values})", list(rows)
        )
    else:
        sql = f"INSERT INTO {table.name} SELECT * FROM {_as_rows(table)}"
        connection.exec_driver_sql(sql, {"rows": to_json(rows).decode()})


def update_rows(connection: Connection, table: Table, key: str, rows: Sequence[Json]) -> None:
    if not rows:
        return
    columns = [column for column in rows[0] if column != key]
    if connection.dialect.name == "sqlite":
        changes = ", ".join(f"{column} = :{column}" for column in columns)
        connection.exec_driver_sql(
            f"UPDATE {table.name} SET {changes} WHERE {key} = :{key}", list(rows)
        )
    else:
        changes = ", ".join(f"{column} = new.{column}" for column in columns)
        # Naming the keys as well keeps the planner on the index.
        sql = (
            f"UPDATE {table.name} AS old SET {changes} FROM {_as_rows(table)} AS new "
            f"WHERE old.{key} = new.{key} AND old.{key} = ANY(%(keys)s)"
        )
        connection.exec_driver_sql(
            sql, {"rows": to_json(rows).decode(), "keys": [row[key] for row in rows]}
        )
