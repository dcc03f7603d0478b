"""A real server with two workers, behind a real PgBouncer in transaction mode."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.factories import GameFactory, PlayerFactory
from tests.support.pgbouncer import pgbouncer
from tests.support.server import eventually
from tests.support.streams import Follower
from tests.support.world import World

NOTE_UNFLUSHED_WRITES = """
CREATE TABLE unflushed (name text);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
  AS 'BEGIN INSERT INTO unflushed VALUES (TG_TABLE_NAME); RETURN NULL; END';
DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT tablename FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('unflushed', 'signals')
  LOOP
    EXECUTE format('CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON %I
      WHEN (current_setting(''synchronous_commit'') = ''off'') EXECUTE FUNCTION note()', name);
  END LOOP;
END $$
"""


@pytest.mark.parametrize("direct", [False, True], ids=["polling", "direct"])
def test_everything_works_and_every_write_is_flushed(servers, postgres, tmp_path, direct):
    with (
        postgres.database() as url,
        pgbouncer(postgres) as pooled,
        psycopg.connect(url, autocommit=True) as admin,
        ThreadPoolExecutor(5) as pool,
    ):
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET synchronous_commit = off")
        operator = World(tmp_path / "data", pooled(url))
        assert operator.gofish("db", "upgrade")[0] == 0
        admin.execute(NOTE_UNFLUSHED_WRITES)
        server = servers.start(
            database_url=pooled(url),
            direct_database_url=url if direct else None,
            workers=2,
            rate_limits="on",
        )
        reader = PlayerFactory(api=server.api)
        assert operator.gofish("players", "role", reader.id, "reader")[0] == 0
        tables = [GameFactory(api=server.api, seed="tuna") for _ in range(4)]
        streams = [Follower(table.id, table.host) for table in tables]
        poll = pool.submit(tables[0].host.events, tables[0].id, after=3, wait=25)
        playing = [pool.submit(table.play, 15) for table in tables]
        assert operator.gofish("db", "backup", tmp_path / "backup")[0] == 0
        assert poll.result()[0]["seq"] == 4

        for table, stream in zip([each.result() for each in playing], streams, strict=True):
            table.host.post(f"{table.path}/resign")
            stream.join(60)
            assert stream.events == table.events() and set(stream.statuses) == {200, 204}
        stored = sum(len(stream.events) for stream in streams)
        eventually(lambda: len(reader.get("/feed")["events"]) == stored)
        followed = "SELECT count(*) > 1 AND min(position) = %s FROM checkpoints"
        eventually(lambda: admin.execute(followed, [stored]).fetchone()[0])
        assert operator.gofish("db", "rebuild")[0] == 0
        assert operator.gofish("db", "check") == (0, "Checked 4 games: all sound.\n")
        # A worker listens only while somebody waits.
        watched = GameFactory(api=server.api, seed="tuna")
        stream = Follower(watched.id, watched.host)
        listening = "SELECT FROM pg_stat_activity WHERE query = 'LISTEN gofish' AND datname = %s"
        eventually(
            lambda: bool(admin.execute(listening, [admin.info.dbname]).rowcount) == direct, 90
        )
        watched.host.post(f"{watched.path}/resign")
        stream.join(60)
        assert admin.execute("TABLE unflushed").fetchall() == []
        with psycopg.connect(pooled(url)) as careless:
            careless.execute("DELETE FROM shares")
            assert careless.execute("TABLE unflushed").fetchall() == [("shares",)]
        assert "prepared statement" not in server.log.read_text()
        server.kill()

        with postgres.database() as empty:
            restored = World(tmp_path / "restored", pooled(empty))
            said = restored.gofish("db", "restore", tmp_path / "backup")
            assert said == (0, "Checked 4 games: all sound.\n")
