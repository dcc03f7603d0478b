import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.factories import ExampleGameFactory
from tests.support.postgres import free_port
from tests.support.server import gofish

ROOT = Path(__file__).parents[2]


def one_line_error(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), (
        result.stderr
    )
    return result.stderr


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"workers": "many"}, "GOFISH_WORKERS"),
        ({"database_url": "mysql://ann:hunter2@db/fish"}, "GOFISH_DATABASE_URL"),
        ({"database_url": "postgres://ann:x@hunter2@127.0.0.1/fish"}, "%40"),
        ({"data_dir": "/dev/null/data"}, "Can't create"),
        ({"config": "/dev/null/gofish.toml"}, "settings file"),
    ],
)
def test_wrong_setting(settings, cause):
    line = one_line_error(gofish("serve", "--port", 0, **settings))
    assert cause in line and "hunter2" not in line


def test_unreachable_database():
    url = f"postgres://ann:hunter2@127.0.0.1:{free_port()}/fish"
    line = one_line_error(gofish("serve", "--port", 0, database_url=url))
    assert "Can't use the database 127.0.0.1" in line and "hunter2" not in line


def test_file_that_is_no_database(tmp_path):
    (tmp_path / "gofish.db").write_text("a shopping list" * 100)
    assert "not a database" in one_line_error(gofish("serve", "--port", 0, data_dir=tmp_path))


def test_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in one_line_error(gofish("serve", "--port", taken.getsockname()[1]))


def test_maintenance_does_not_invent_a_database():
    assert "no database at" in one_line_error(gofish("db", "rebuild"))


def test_chunked_body_over_the_limit(servers):
    chunks = iter([b'{"name": "a"}', b" " * 70_000])
    assert servers.start().api.refused("POST", "/players", content=chunks) == (
        413,
        "body_too_large",
    )


def test_readme_game(servers):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("install curl and jq to run this")
    (script,) = re.findall(r"```sh\n(API=.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = script.replace("http://127.0.0.1:8000", servers.start().url)
    result = subprocess.run(
        ["bash", "-e", "-c", script], capture_output=True, text=True, timeout=120
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "Game over." in result.stdout.splitlines()[-1]


def test_wheel_serves_outside_the_checkout(servers, tmp_path):
    def run(*command):
        subprocess.run(command, check=True, cwd=tmp_path, capture_output=True)

    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    home = tmp_path / "venv"
    venv.create(home)
    (wheel,) = tmp_path.glob("*.whl")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        home / "bin/python",
        "install",
        "--no-deps",
        "--no-index",
        wheel,
    )
    # Dependencies are borrowed. A path in a .pth file doesn't bring the editable install along.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert (packages / "gofish_server/migrations/env.py").exists()
    server = servers.start(program=home / "bin/gofish")
    assert ExampleGameFactory(api=server.api).play().view()["status"] == "finished"
    page = server.api.http.get("/docs").text
    for asset in re.findall(r'(?:src|href)="([^"]+)"', page):
        assert server.api.http.get(asset).status_code == 200 and asset.startswith("/")
