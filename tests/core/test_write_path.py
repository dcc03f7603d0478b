"""A feature takes part in a game's commit without any change to the core."""

from dataclasses import replace
from datetime import date

from sqlalchemy import (
    Column,
    Date,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    bindparam,
    select,
)

from gofish_server.core.hooks import Noted
from gofish_server.core.wiring import Job, Wiring
from gofish_server.eventstore.bulk import insert_rows, update_rows
from gofish_server.eventstore.watcher import Topic
from gofish_server.games import projections
from gofish_server.wiring import WIRING
from tests.factories import ExampleGameFactory


def test_feature_adds_rows_a_listener_a_job_and_a_topic(world):
    notes = Table(
        "notes", MetaData(), Column("id", Integer, primary_key=True), Column("type", Text)
    )
    topic, heard = Topic("notes", lambda connection, ids: {}), []

    def write(connection, changes):
        types = [event.type for change in changes for event in change.events]
        insert_rows(connection, notes, [{"type": each} for each in types])
        if "forfeited" in types:
            raise RuntimeError("a bug")
        return {topic.key("any"): changes[-1].match.seq}

    wiring = replace(
        WIRING,
        inline_projections=[*WIRING.inline_projections, write],
        listeners={Noted: [lambda ctx, noted: heard.append(noted.kind)]},
        jobs=[Job("trial", 1, lambda ctx: heard.append("job"))],
    )
    with world.ctx.db.write() as connection:
        notes.create(connection)
    with world.twin(wiring=wiring) as node:
        with node.ctx.watcher.waiting((topic, "any")) as waiter:
            table = ExampleGameFactory(api=node.api)
            assert waiter.wait(0)
        table.host.post("/me/recovery-code")
        assert table.host.refused("POST", f"{table.path}/resign") == (500, "internal_error")
        node.work()
        assert heard == ["recovery_code_replaced", "job"]
        assert [row.type for row in world.sql("SELECT * FROM notes ORDER BY id")] == table.types()


def test_games_are_played_with_nothing_wired_but_their_own_projection(lite):
    lite.sql("DROP TABLE outbox", "DROP TABLE destinations")
    with lite.twin(wiring=Wiring(inline_projections=[projections.write])) as node:
        table = ExampleGameFactory(api=node.api).play()
        node.work()
        assert table.verdict() == "valid"
        table.host.call("DELETE", "/me")


def test_serial_binary_and_converted_columns_keep_their_types(world):
    columns = (
        Column("id", Integer, primary_key=True),
        Column("key", LargeBinary),
        Column("day", Date),
    )
    table, day = Table("trial", MetaData(), *columns), date(2026, 3, 1)
    with world.ctx.db.write() as connection:
        table.create(connection)
        insert_rows(connection, table, [{"key": b"\0\xff", "day": day}] * 2)
        update_rows(connection, table, "id", [{"id": 2, "key": b"\x80"}])
    query = select(table).where(table.c.day == bindparam("day")).order_by(table.c.id)
    assert world.ctx.db.fetch(query, {"day": day}) == [(1, b"\0\xff", day), (2, b"\x80", day)]
    assert world.ctx.db.fetch(select(table.c.id).order_by(table.c.id).limit(1), {}) == [(1,)]


def test_row_that_differs_where_it_must_not_is_left_alone(world):
    columns = Column("id", Text, primary_key=True), Column("state", Text), Column("n", Integer)
    table = Table("trial", MetaData(), *columns)
    rows = [{"id": id_, "state": "on", "n": 1} for id_ in "abc"]
    with world.ctx.db.write() as connection:
        table.create(connection)
        insert_rows(connection, table, [rows[0] | {"n": 0}, rows[1] | {"n": 0, "state": "off"}])
        assert update_rows(connection, table, "id", rows, if_same="state") == 1
    assert world.sql("SELECT * FROM trial ORDER BY id") == [("a", "on", 1), ("b", "off", 0)]
