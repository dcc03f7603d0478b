import json
import re
import signal
import socket
import sqlite3
import tomllib
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import httpx
import psutil
import psycopg
import pytest

from gofish_server.eventstore.sqlite_files import has_wal_race
from gofish_server.features.replays.uploads import MAX_UPLOAD_BYTES
from gofish_server.support.settings import Settings
from gofish_server.support.times import seconds_between
from tests.factories import ExampleGameFactory, GameFactory, PlayerFactory
from tests.support.api import Api, refusal
from tests.support.nginx import CONFIG
from tests.support.server import eventually, gofish
from tests.support.streams import Follower


def metric(server, name):
    return sum(
        map(
            float,
            re.findall(rf"^{re.escape(name)} (\S+)$", server.api.http.get("/metrics").text, re.M),
        )
    )


def test_logs_and_metrics_across_workers(servers):
    server = servers.start(workers=2, log_level="debug", cold=True)
    table = GameFactory(api=server.api, seed="tuna").play(5)
    server.api.view(table.id, invite=table.invite)
    for worker in eventually(lambda: len(server.workers()) == 2 and server.workers()):
        worker.kill()  # The counts of dead workers must stay in the sum.
    table = table.on(Api(httpx.Client(base_url=server.url, timeout=30, trust_env=False)))
    server.api = table.host
    answer = table.to_play().ask(table.id, 9, "K")
    table.play(5)
    assert metric(server, 'gofish_events_total{type="asked"}') == 10
    assert (
        metric(
            server,
            'gofish_requests_total{method="POST",route="/api/v1/games/<id:game_id>/asks",status="201"}',
        )
        == 10
    )

    secret = table.host.post(f"{table.path}/resign") and table.events()[-1]["data"]["secret"]
    banner, *logged = server.log.read_text().splitlines()
    lines = [json.loads(line) for line in logged]
    assert (
        len(
            [
                line
                for line in lines
                if line["message"] == "asked" and line["game"] == table.id and line["request"]
            ]
        )
        == 10
    )
    warned = any("several workers" in line["message"] for line in lines)
    assert warned == has_wal_race(sqlite3.sqlite_version_info)
    (refused,) = (line for line in lines if line.get("request") == answer.headers["X-Request-Id"])
    assert (refused["status"], refused["game"]) == (422, table.id)
    for private in (secret, table.invite, table.host.token, table.host.recovery_code, "tuna"):
        assert private not in banner + str(logged)


def test_sigterm_ends_streams_and_leaves_everything_in_one_file(servers, tmp_path):
    server = servers.start(cold=True)
    table = GameFactory(api=server.api)
    PlayerFactory(api=server.api, name="Goneril").call("DELETE", "/me")
    in_use = gofish("db", "copy", f"sqlite:///{tmp_path}/copy.db")
    assert in_use.returncode == 1 and "is in use" in in_use.stderr
    auth = {"Authorization": f"Bearer {table.host.token}"}
    with server.api.http.stream("GET", f"/api/v1{table.path}/stream", headers=auth) as stream:
        assert metric(server, "gofish_waiting_clients") == 1
        server.process.send_signal(signal.SIGTERM)
        # A stream that was cut off, rather than ended, would raise here.
        assert stream.read().count(b"id: ") == 3
    assert server.process.wait(30) == 0
    assert "Traceback" not in server.log.read_text()
    files = {path.name: path.read_bytes() for path in (tmp_path / "data").iterdir()}
    assert files.keys() == {"gofish.db", "signing.key"}
    assert table.id.encode() in files["gofish.db"] and b"Goneril" not in files["gofish.db"]


def test_slow_clients_hold_up_nobody_and_are_sent_away(servers):
    server = servers.start()
    with ExitStack() as stack:
        slow = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            for _ in range(200)
        ]
        for connection in slow[1:]:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHo")
        slow[0].sendall(
            b'POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"na'
        )
        assert ExampleGameFactory(api=server.api).play(3).view()["seq"] == 6
        assert slow[0].recv(100).startswith(b"HTTP/1.1 408")


def test_frozen_postgres_gives_503_and_readiness_differs_from_liveness(servers, own_postgres):
    with own_postgres.database() as url:
        server = servers.start(database_url=url)
        table = ExampleGameFactory(api=server.api)
        master = psutil.Process(
            int((own_postgres.folder / "data/postmaster.pid").read_text().split()[0])
        )
        master.suspend()
        frozen = [master, *master.children()]
        try:
            for process in frozen:
                process.suspend()
            away = table.host.ask(table.id, 1, "K", seq=3)
            assert (refusal(away), away.headers["Retry-After"]) == ((503, "unavailable"), "1")
            assert [server.api.http.get(path).status_code for path in ("/healthz", "/readyz")] == [
                200,
                503,
            ]
        finally:
            for process in frozen:
                process.resume()
        eventually(lambda: server.api.http.get("/readyz").status_code == 200)
        assert table.host.ask(table.id, 1, "K", seq=3).status_code == 201


@pytest.mark.parametrize("nginx", [{"limit_conn gofish 200": "limit_conn gofish 3"}], indirect=True)
def test_nginx_site_carries_streams_and_logs_no_invite(nginx, servers, tmp_path):
    table = ExampleGameFactory(api=nginx)
    follower = Follower(table.id, table.host)
    for seq in (4, 5, 6):
        table.step()
        eventually(lambda seq=seq: len(follower.events) == seq)
    assert table.players[1].post(f"{table.path}/resign")["status"] == "finished"
    follower.join(20)
    assert (follower.statuses, follower.events) == ([200, 204], table.events())
    assert "Secure" in table.host.send("POST", "/session").headers["Set-Cookie"]
    assert nginx.view(table.id, invite=table.invite)["id"] == table.id
    assert nginx.http.get("/metrics").status_code == 404
    log = (tmp_path / "gofish.log").read_text()
    assert table.id in log and table.invite not in log

    running = ExampleGameFactory(api=nginx, visibility="public")
    with ExitStack() as stack:
        stream = f"/api/v1{running.path}/stream"
        answers = [stack.enter_context(nginx.http.stream("GET", stream)) for _ in range(4)]
        crowded = answers[-1]
        crowded.read()
    assert (refusal(crowded), crowded.headers["Retry-After"]) == ((429, "rate_limited"), "5")
    servers.all[0].kill()
    away = eventually(
        lambda: (answer := nginx.send("GET", "/server")).status_code != 429 and answer
    )
    assert (refusal(away), away.headers["Retry-After"]) == ((503, "unavailable"), "1")


def test_production_files_agree_with_each_other():
    settings = Settings(**tomllib.loads((CONFIG / "gofish.production.toml").read_text()))
    assert f"server {settings.host}:{settings.port} " in (CONFIG / "nginx.conf").read_text()
    unit = (CONFIG / "gofish.service").read_text().splitlines()
    assert f"StateDirectory={settings.data_dir.name}" in unit
    assert f"Environment=HOME={settings.data_dir}" in unit
    largest = re.search(r"client_max_body_size (\d+)m", (CONFIG / "nginx.conf").read_text())[1]
    assert int(largest) * 2**20 > MAX_UPLOAD_BYTES


def test_malformed_http_gets_a_problem_and_logs_no_token(servers):
    server = servers.start()
    for request, status in [
        (b"GET /healthz HTTP/1.1\r\nHost: a\r\nAuthorization Bearer gf_private\r\n\r\n", b"400"),
        (b"GET /?invite=gf_private oops HTTP/1.1\r\n\r\n", b"400"),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", b"414"),
        (
            b"POST /api/v1/players HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
            b"400",
        ),
    ]:
        with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
            connection.sendall(request)
            answer = connection.recv(4096)
        assert answer[9:12] == status and b"application/problem+json" in answer
    assert not re.search("gf_private|Traceback", server.log.read_text())


def test_table_locked_past_a_deadline_takes_no_game(servers, postgres):
    with postgres.database() as url:
        server = servers.start(database_url=url, min_turn_seconds=1)
        table = ExampleGameFactory(api=server.api, turn_seconds=3, on_timeout="forfeit")
        with psycopg.connect(url) as locker:
            locker.execute("LOCK events IN EXCLUSIVE MODE")
            eventually(lambda: server.api.http.get("/readyz").status_code == 503)
        eventually(lambda: len(table.types()) > 3)
        assert table.types()[3] == "extended"


def test_reviews_run_in_a_bounded_pool_that_holds_up_no_ask(servers):
    server = servers.start()
    host = PlayerFactory(api=server.api)
    # A review is kept, so each request is for another game that went the same way.
    games = [ExampleGameFactory(api=server.api, host=host).play(3) for _ in range(14)]
    for game in games:
        host.post(f"{game.path}/resign")

    def review():
        return host.send("GET", f"{games.pop().path}/review")

    expected = review().json()
    assert expected["asks"]
    assert server.api.refused("POST", "/records/replay", content="{}") == (422, "not_a_record")
    (analyst,) = server.workers()[0].children()
    analyst.suspend()  # A review that takes for ever.
    with ThreadPoolExecutor(12) as pool:
        held = pool.submit(review)
        second = pool.submit(review)
        assert next(as_completed([held, second])).result().is_success
        assert ExampleGameFactory(api=server.api).play(3).view()["seq"] == 6
        analysts = server.workers()[0].children()
        for each in analysts:
            each.suspend()
        sent = [pool.submit(review) for _ in range(8)]
        full = next(as_completed(sent)).result()
        assert (refusal(full), full.headers["Retry-After"]) == ((503, "busy"), "2")
        for each in analysts:
            each.resume()
    assert held.result().json() == expected and len(server.workers()[0].children()) == 2
    analyst.kill()
    eventually(lambda: review().json() == expected)
    server.workers()[0].kill()
    eventually(
        lambda: not any(each.is_running() and each.status() != "zombie" for each in analysts)
    )


def test_ask_during_a_leap_of_the_system_clock_keeps_the_true_time(servers, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, time\n"
        "true_time = time.time\n"
        f"time.time = lambda: true_time() + 3e7 * os.path.exists({str(tmp_path / 'leap')!r})\n"
    )
    server = servers.start(source=tmp_path)
    table = ExampleGameFactory(api=server.api, turn_seconds=60)
    (tmp_path / "leap").touch()
    deadline = table.host.ask(table.id, 1, "K").json()["game"]["deadline"]
    assert seconds_between(table.events()[0]["at"], deadline) < 3600
    assert "the system clock leapt by +30000000 s" in server.log.read_text()
