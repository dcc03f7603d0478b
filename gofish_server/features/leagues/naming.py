"""A league's name is its maker's words, so it can be reported, removed and blocked as a message can."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, select, update

from ...support.language import later, t
from ...support.text import Quote
from .tables import leagues

_PLAIN = later("A league")


def shown_name(row: Row[Any], blocked: Collection[str]) -> str:
    return t(_PLAIN) if row.name == _PLAIN or _writer(row) in blocked else row.name


def quote(connection: Connection, id_: str) -> Quote | None:
    row = connection.execute(select(leagues).filter_by(id=id_)).first()
    return Quote("league", None, _writer(row), row.name) if row else None


def strike(connection: Connection, id_: str) -> None:
    connection.execute(update(leagues).filter_by(id=id_).values(name=_PLAIN))


def erase(connection: Connection, player: str) -> None:
    for theirs in ({"founder_id": player}, {"founder_id": None, "organiser_id": player}):
        connection.execute(update(leagues).filter_by(**theirs).values(name=_PLAIN))


def _writer(row: Row[Any]) -> str:
    writer: str = row.founder_id or row.organiser_id
    return writer
