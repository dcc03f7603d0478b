import os
import time

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres, find_postgres
from tests.support.receiver import Receiver
from tests.support.server import Servers
from tests.support.world import World

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Nothing may depend on the machine being in UTC, or on its owner's settings.
os.environ["TZ"] = "NPT-5:45"
time.tzset()
for variable in [name for name in os.environ if name.startswith("GOFISH_")]:
    del os.environ[variable]
# The tests start hundreds of processes, and each would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption(
        "--faults", type=int, help="faults on each database (default: one of each kind)"
    )
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", str(report.longrepr)
    return report


@pytest.fixture(autouse=True)
def private_data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("GOFISH_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def postgres():
    if find_postgres() is None:
        pytest.skip("install PostgreSQL's server (Debian: apt install postgresql) to run this")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/data/gofish.db"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def world(database_url, tmp_path):
    """The app in this process, with a clock that the test moves, on each database in turn."""
    with World(tmp_path / "data", database_url) as world:
        yield world


@pytest.fixture
def lite(tmp_path):
    """As `world`, on SQLite alone: for what never reaches the database."""
    with World(tmp_path / "data") as world:
        yield world


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def servers(tmp_path):
    """Starts real `gofish serve` processes, and ends them after the test."""
    with Servers(tmp_path) as servers:
        yield servers
