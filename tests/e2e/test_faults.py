"""Many games through real processes, while things break. `make faults` is the long run."""

import resource
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count, cycle, islice
from random import Random

import httpx
import psutil
import pytest

from tests.factories import PlayerFactory
from tests.support.api import Api, Table, any_ask
from tests.support.server import eventually, gofish
from tests.support.streams import Follower

PLAYERS = 4


class Stubborn(httpx.HTTPTransport):
    """Sends a request again until it is answered, and loses answers while `dropping`."""

    def __init__(self):
        super().__init__()
        self.dropping, self.tally, self.lock = False, Counter(), threading.Lock()

    def note(self, what):
        with self.lock:
            self.tally[what] += 1

    def handle_request(self, request):
        give_up = time.monotonic() + 90
        for attempt in count():
            assert time.monotonic() < give_up, "service never came back"
            with suppress(httpx.TransportError):
                response = super().handle_request(request)
                response.read()
                if response.status_code == 503:
                    assert response.headers["Retry-After"]
                    self.note("503 answers")
                elif self.dropping and request.method == "POST" and attempt == 0:
                    self.note("dropped replies")
                else:
                    return response
            time.sleep(0.1)
        return None


class Faults:
    """Each lasts until its effect on the clients has been seen."""

    def __init__(self, server, transport, postgres):
        self.server, self.transport, self.postgres = server, transport, postgres
        storage = [self.crash_postgres] if postgres else [self.lock_the_file, self.fill_the_disk]
        self.all = [self.kill_a_worker, self.drop_replies, *storage, self.kill_the_server]

    def _until_more(self, what):
        before = self.transport.tally[what]
        eventually(lambda: self.transport.tally[what] > before + 1)

    def kill_a_worker(self, random):
        with suppress(psutil.NoSuchProcess):
            random.choice(eventually(self.server.workers)).kill()

    def kill_the_server(self, random):
        self.server.kill()
        self.server.start()

    def drop_replies(self, random):
        self.transport.dropping = True
        self._until_more("dropped replies")
        self.transport.dropping = False

    def crash_postgres(self, random):
        self.postgres.crash()
        try:
            self._until_more("503 answers")
        finally:
            self.postgres.start()

    def lock_the_file(self, random):
        with closing(
            sqlite3.connect(self.server.settings["data_dir"] / "gofish.db", timeout=30)
        ) as db:
            db.execute("BEGIN IMMEDIATE")
            self._until_more("503 answers")

    def fill_the_disk(self, random):
        workers = eventually(lambda: len(self.server.workers()) == 2 and self.server.workers())
        for worker in workers:
            worker.rlimit(resource.RLIMIT_FSIZE, (64 * 1024, resource.RLIM_INFINITY))
        self._until_more("503 answers")
        for worker in workers:
            worker.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def play_until(stop, api, watcher, number, games, transport):
    host, guest = PlayerFactory.create_batch(2, api=api)
    for round_ in count():
        key = {"Idempotency-Key": str(round_)}
        lobby = host.post("/games", {"seats": 2, "seed": f"{number}-{round_}"}, headers=key)
        table = Table(lobby["id"], lobby["invite"], [host, guest])
        view, acknowledged = guest.post(f"{table.path}/join", {"invite": table.invite}), []
        games.append((table, acknowledged, Follower(table.id, host.on(watcher), seconds=600)))
        while view["status"] == "active" and not stop.is_set():
            player = table.players[view["turn"]]
            answer = player.post(f"{table.path}/asks", any_ask(player.view(table.id)))
            acknowledged.append(answer["event"])
            transport.note("asks")
            view = answer["game"]
        if stop.is_set():
            host.send("POST", f"{table.path}/resign")
            return


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="the file-size limit needs Linux")
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_games_survive_faults(servers, kind, request):
    postgres = request.getfixturevalue("own_postgres") if kind == "postgres" else None
    database_url = postgres and postgres.url("postgres")
    server, transport = servers.start(database_url=database_url, workers=2), Stubborn()
    api = Api(httpx.Client(base_url=server.url, transport=transport, timeout=30))
    faults, random = Faults(server, transport, postgres), Random(0)
    schedule = list(
        islice(cycle(faults.all), request.config.getoption("--faults") or len(faults.all))
    )
    random.shuffle(schedule)
    stop, games = threading.Event(), []

    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [
            pool.submit(play_until, stop, api, server.api, n, games, transport)
            for n in range(PLAYERS)
        ]

        def play_resumes():
            enough = transport.tally["asks"] + random.randint(20, 60)
            eventually(
                lambda: transport.tally["asks"] > enough or any(each.done() for each in playing), 60
            )
            for each in playing:
                assert not each.done(), each.exception()

        try:
            for fault in schedule:
                play_resumes()
                fault(random)
            play_resumes()
        finally:
            stop.set()
    for each in playing:
        each.result()

    for table, acknowledged, follower in games:
        events = table.events()
        assert [event for event in events if event["type"] == "asked"] == acknowledged
        follower.join(30)
        assert follower.events == events
    checked = gofish("db", "check", database_url=database_url)
    assert checked.stdout == f"Checked {len(games)} games: all sound.\n"
    print(
        f"\n{len(games)} games, {dict(transport.tally)}, {dict(Counter(each.__name__ for each in schedule))}"
    )
