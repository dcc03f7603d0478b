"""Real nodes of two versions on one database."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import httpx
import psycopg
import pytest

from gofish_server.client import Client
from gofish_server.eventstore import migrate
from gofish_server.eventstore.database import Database
from tests.factories import GameFactory, PlayerFactory
from tests.support.api import Table, any_ask, refusal
from tests.support.nginx import nginx_before
from tests.support.server import eventually, gofish
from tests.support.streams import Follower
from tests.support.variants import edited_copy, released_copy
from tests.support.world import World

ADDITIVE = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{migrate.REVISIONS[-1]}"

def upgrade():
    op.create_table("ponds", sa.Column("id", sa.Text, primary_key=True))
    for table in ("game_states", "events", "players"):
        op.add_column(table, sa.Column("pond", sa.Text, nullable=False, server_default=""))
"""


class Regular:
    """Plays the computer, game after game, with the client's ordinary retries and a stream open."""

    def __init__(self, site):
        self.player, self.acknowledged, self.streams = PlayerFactory(api=site), [], []
        transport = httpx.HTTPTransport(verify=site.trust)
        self.client = Client(
            str(site.http.base_url), self.player.token, transport=transport, patience=60
        )
        self.client.request("GET", "/me")

    def play(self, stop):
        while not stop.is_set():
            view = self.client.start(self.client.create_game(bots=["random"])["id"])
            self.streams.append(Follower(view["id"], self.player, seconds=600))
            while view["status"] == "active" and not stop.wait(0.1):
                ask = any_ask(view)
                view = self.client.ask(view, ask["target"], ask["rank"])
                self.acknowledged.append((view["id"], ask["seq"] + 1, ask["rank"]))
            if view["status"] == "active":
                self.client.resign(view["id"])

    def logged_asks(self):
        for stream in self.streams:
            stream.join(60)
            table = Table(stream.game, None, [self.player])
            assert stream.events == table.events()
            seat = table.view()["you"]["seat"]
            for event in stream.events:
                if event["type"] == "asked" and event["data"]["seat"] == seat:
                    yield table.id, event["seq"], event["data"]["rank"]


def replace(node, source):
    node.process.terminate()
    assert node.process.wait(60) == 0
    node.settings["source"] = source
    return node.spawn()


def test_rolling_upgrade_under_load(servers, postgres, tmp_path):
    later, stop = edited_copy(tmp_path / "later"), threading.Event()
    (later / "migrations/versions/9000_ponds.py").write_text(ADDITIVE)
    with postgres.database() as url:
        one, two = (
            node.wait() for node in [servers.spawn(database_url=url, cold=True) for _ in range(2)]
        )
        with nginx_before([one, two], tmp_path) as site, ThreadPoolExecutor(3) as pool:
            slow = GameFactory(api=site, seed="tuna")
            watching = Follower(slow.id, slow.host, seconds=600)
            regulars = [Regular(site) for _ in range(3)]
            playing = [pool.submit(regular.play, stop) for regular in regulars]

            def play_goes_on(node):
                goals = [(each.acknowledged, len(each.acknowledged) + 3) for each in regulars]
                seq = slow.on(node.api).step()["event"]["seq"]
                eventually(lambda: len(watching.events) >= seq, 60)
                eventually(
                    lambda: (
                        any(each.done() for each in playing)
                        or all(len(asks) >= goal for asks, goal in goals)
                    ),
                    90,
                )
                assert not any(each.done() for each in playing), [
                    each.exception() for each in playing if each.done()
                ]

            try:
                play_goes_on(one)
                with psycopg.connect(url) as backup:
                    backup.execute("SELECT count(*) FROM events")
                    replace(one, later)
                    eventually(lambda: "migration is waiting" in one.log.read_text(), 60)
                    with pytest.raises(ConnectionRefusedError):
                        socket.create_connection(("127.0.0.1", one.port))
                    play_goes_on(two)
                one.wait()
                play_goes_on(two)
                play_goes_on(replace(two, None).wait())  # The old version, on the new schema.
                play_goes_on(replace(two, later).wait())
            finally:
                stop.set()
            for regular, game in zip(regulars, playing, strict=True):
                game.result()
                assert list(regular.logged_asks()) == regular.acknowledged
            slow.host.post(f"{slow.path}/resign")
            watching.join(60)
            assert watching.events == slow.events() and watching.statuses.count(200) > 1
        with psycopg.connect(url, autocommit=True) as admin:
            placed = "SELECT (SELECT count(*) FROM event_order) = count(pond) FROM events"
            eventually(lambda: admin.execute(placed).fetchone()[0])
        assert "all sound" in gofish("db", "check", **two.settings).stdout
        assert not any('"status": 500' in node.log.read_text() for node in (one, two))


def test_first_release_must_stop_first_and_is_harmless_if_it_does_not(
    servers, database_url, tmp_path, monkeypatch
):
    old = servers.start(database_url=database_url, source=released_copy(tmp_path / "1.0.0"))
    table = GameFactory(api=old.api, seed="tuna", turn_seconds=1200, on_timeout="forfeit")
    new = World(tmp_path / "data", database_url)
    monkeypatch.setattr(migrate, "_SILENCE_SECONDS", 60)
    code, said = new.gofish("db", "upgrade")
    assert code == 1 and "Stop every node first" in said
    table.step()
    events, view = table.events(), table.to_play().view(table.id)
    player = table.to_play(view)

    # As if it had been cut off from the database for a while.
    monkeypatch.setattr(migrate, "_SILENCE_SECONDS", 0)
    with closing(Database(database_url)) as db:
        migrate.upgrade(db)
    for path, body in [(f"{table.path}/asks", any_ask(view)), ("/games", {"seats": 2})]:
        assert refusal(player.send("POST", path, body)) == (503, "unavailable")
    eventually(
        lambda: any(
            "heartbeat failed" in line and "heartbeat.at" in line
            for line in old.log.read_text().splitlines()
        )
    )
    old.kill()

    new.time = datetime.now(UTC) + timedelta(hours=1)
    with new:
        new.work()
        new.pass_time(minutes=10)  # So long a gap is believed only once it has lasted.
        table = table.on(new.api)
        assert table.events()[:-1] == events and table.types()[-1] == "extended"
        table.step()
        assert new.gofish("db", "check") == (0, "Checked 1 game: all sound.\n")
