"""A start skips the full check only when that would find nothing to do."""

import sqlite3
from contextlib import closing

import pytest

from gofish_server.core.key_files import write_new_key
from gofish_server.serving import checkup
from gofish_server.support.problems import SetupError


def full_check(settings):
    raise SetupError("in full")


def checked(world):
    return checkup._prepare(world.settings, full_check)


def test_ready_database_is_told_by_the_driver_alone(world):
    assert checked(world) == {"file": str(world.ctx.db.file) if world.ctx.db.is_sqlite else None}


@pytest.mark.parametrize("revision", ["0009", "9000"])
def test_other_schema_gets_the_full_check(world, revision):
    world.sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    assert checked(world) == {"fault": "in full"}


def test_other_key_gets_the_full_check(world, tmp_path):
    write_new_key(tmp_path / "other.key")
    settings = world.settings.model_copy(update={"key_file": tmp_path / "other.key"})
    assert checkup._prepare(settings, full_check) == {"fault": "in full"}


def test_copy_with_no_write_ahead_log_gets_the_full_check(lite, tmp_path):
    with closing(sqlite3.connect(lite.ctx.db.file)) as source:
        source.execute("VACUUM INTO ?", [str(tmp_path / "copy.db")])
    settings = lite.settings.model_copy(update={"database_url": f"sqlite:///{tmp_path}/copy.db"})
    assert checkup._prepare(settings, full_check) == {"fault": "in full"}
