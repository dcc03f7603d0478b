import threading
from contextlib import ExitStack

from gofish_server.store.tables import metadata
from tests.factories import ExampleGameFactory, GameFactory
from tests.support.records import check
from tests.support.world import World


def populated(world):
    world.work()
    table = ExampleGameFactory(api=world.api, turn_seconds=60).play(2)
    table.host.call("PUT", "/me/webhook", {"url": "https://hooks.test/\\ann"})
    table.host.call("PATCH", "/me", {"name": 'Zoë "🐟" \\'})
    table.host.post("/me/links")
    table.players[1].ask(table.id, 9, "K")
    world.outage(minutes=5)
    table.players[1].post(f"{table.path}/disputes", {"seq": 4, "reason": "Two\nlines"})
    return table


def contents(world):
    names = [name for name in metadata.tables if name != "signals"]
    return {name: sorted(map(repr, world.sql(f"SELECT * FROM {name}"))) for name in names}


def test_copy_moves_every_table_from_sqlite_to_postgres(lite, postgres):
    table = populated(lite)
    with postgres.database() as url:
        code, said = lite.gofish("db", "copy", url)
        assert code == 0 and "all sound" in said
        with lite.twin(database_url=url) as moved:
            assert contents(moved) == contents(lite) and all(contents(moved).values())
            assert table.on(moved.api).play().verdict() == "valid"
        code, said = lite.gofish("db", "copy", url)
        assert code == 1 and "already holds" in said


def test_copy_that_arrives_changed_is_undone(lite, tmp_path, monkeypatch):
    populated(lite)
    monkeypatch.setattr("gofish_server.store.copying.insert_rows", lambda *_: None)
    code, said = lite.gofish("db", "copy", f"sqlite:///{tmp_path}/copy.db")
    assert code == 1 and "did not arrive as it was" in said


def test_backup_while_playing_restores_with_its_key(world, tmp_path, request):
    table, busy = populated(world), GameFactory(api=world.api, seed="tuna")
    playing = threading.Thread(target=busy.play)
    playing.start()
    assert world.gofish("db", "backup", tmp_path / "backup")[0] == 0
    playing.join()
    assert "in the way" in world.gofish("db", "backup", tmp_path / "backup")[1]
    assert all(path.stat().st_mode & 0o077 == 0 for path in (tmp_path / "backup").iterdir())
    later = table.step()["receipt"]

    with ExitStack() as stack:
        url = (
            None
            if world.ctx.db.is_sqlite
            else stack.enter_context(request.getfixturevalue("postgres").database())
        )
        restored = World(tmp_path / "restored", url)
        assert restored.gofish("db", "restore", tmp_path / "backup") == (
            0,
            "Checked 2 games: all sound.\n",
        )
        stack.enter_context(restored)
        assert restored.api.get("/server")["keys"] == world.api.get("/server")["keys"]
        table = table.on(restored.api)
        assert "cut short" in check(table.host.get(f"{table.path}/record"), (), later).problem
        assert table.play().verdict() == "valid"
    assert "already holds" in world.gofish("db", "restore", tmp_path / "backup")[1]


def test_folder_names_are_not_read_as_urls(lite, tmp_path):
    ExampleGameFactory(api=lite.api)
    folder = tmp_path / "a%41?b #é"
    assert lite.gofish("db", "backup", folder)[0] == 0
    assert World(folder).gofish("db", "check") == (0, "Checked 1 game: all sound.\n")
    assert (folder / "gofish.db").exists()


def test_empty_database_is_not_taken_for_a_sound_one(database_url, tmp_path):
    code, said = World(tmp_path / "data", database_url).gofish("db", "check")
    assert code == 1 and "There is no database" in said
