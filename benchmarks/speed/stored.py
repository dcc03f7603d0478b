"""Databases full of finished games. Each is built once and kept, and every measure gets a copy."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from gofish_server.eventstore.migrate import open_database
from gofish_server.eventstore.revisions import REVISIONS
from tests.support.postgres import Postgres

from .populate import populate
from .processes import BIN, Storage

# Delete it after changing `populate`.
CACHE = Path(__file__).parents[2] / ".bench_cache"


@contextmanager
def stored(postgres: Postgres | None, games: int, released: bool = False) -> Iterator[Storage]:
    """With today's schema and its projections up to date, or else as 1.0.0 had them."""
    with _copy_of(_kept(bool(postgres), games, released), bool(postgres)) as (where, _):
        yield where


def timed_command(where: Storage, *arguments: str) -> tuple[float, float]:
    """The seconds and peak megabytes of a `gofish db` command."""
    began, peak = time.perf_counter(), 0
    command = [str(BIN / "gofish"), "db", *arguments]
    with tempfile.TemporaryFile("w+") as said:
        environment = os.environ | where.environment
        process = psutil.Popen(command, env=environment, stdout=said, stderr=said)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        if process.returncode:
            said.seek(0)
            raise RuntimeError(f"{command} failed: {said.read()}")
    return time.perf_counter() - began, peak / 1e6


def size_of(where: Storage) -> int:
    with open_database(where.url) as db, db.read() as connection:
        if db.is_sqlite:
            return db.file.stat().st_size
        size = connection.exec_driver_sql("SELECT pg_database_size(current_database())")
        return int(size.scalar_one())


def _kept(postgres: bool, games: int, released: bool) -> Path:
    """A folder for each schema. A new one is migrated from the latest that there is."""
    kind = "postgres" if postgres else "sqlite"
    first, *later = (CACHE / f"{kind}-{games}-{revision}" for revision in REVISIONS)
    if not first.exists():
        _build(None, first, postgres, partial(populate, games=games))
    if released:
        return first
    if not later[-1].exists():
        source = next(filter(Path.exists, reversed(later)), first)
        _build(source, later[-1], postgres, partial(_migrate, projections=source == first))
        if source != first:
            shutil.rmtree(source)
    return later[-1]


def _migrate(where: Storage, projections: bool) -> None:
    timed_command(where, "upgrade", "--no-backup")
    if projections:
        timed_command(where, "rebuild", "--only", "results", "--only", "ratings")


def _build(
    source: Path | None, target: Path, postgres: bool, change: Callable[[Storage], None]
) -> None:
    unfinished = target.with_suffix(".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    CACHE.mkdir(exist_ok=True)
    with _copy_of(source, postgres) as (where, cluster):
        change(where)
        with open_database(where.url, lambda db: None) as db, db.read() as connection:
            # What autovacuum would have done over the years, rather than during a measure.
            tidying = ("VACUUM ANALYZE", "CHECKPOINT") if cluster else ("PRAGMA wal_checkpoint",)
            for statement in tidying:
                connection.exec_driver_sql(statement).close()
        _copy(where.folder, unfinished)
        if cluster:
            cluster.crash()
            _copy(cluster.folder / "data", unfinished / "cluster")
            cluster.start()
    unfinished.rename(target)


@contextmanager
def _copy_of(source: Path | None, postgres: bool) -> Iterator[tuple[Storage, Postgres | None]]:
    """On Postgres it is a cluster of its own, since files copy much faster than rows load."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gofish-bench-")))
        cluster = stack.enter_context(Postgres()) if postgres else None
        for each in source.iterdir() if source else ():
            if cluster and each.name == "cluster":
                cluster.crash()
                shutil.rmtree(cluster.folder / "data")
                _copy(each, cluster.folder / "data")
                cluster.start()
            else:
                _copy(each, folder / each.name)
        os.sync()  # Or the measure's first flushes would wait for the copy's.
        url = cluster.url("postgres") if cluster else f"sqlite:///{folder}/gofish.db"
        yield Storage(folder, url), cluster


def _copy(source: Path, target: Path) -> None:
    subprocess.run(["cp", "-pR", source, target], check=True)  # `shutil` would lose the owner.
