"""Faults of a SQLite file."""

import resource
import sqlite3
import time
from contextlib import closing, contextmanager


@contextmanager
def _locked(site):
    with closing(sqlite3.connect(site.file, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def lock_the_file(site, random):
    with _locked(site), site.outage():
        pass


def lock_the_file_briefly(site, random):
    """For less time than the server waits."""
    with _locked(site):
        time.sleep(random.uniform(0.3, 1))


@contextmanager
def files_limited(processes):
    """As on a full disk, these processes can write nothing far into any file."""
    for process in processes:
        process.rlimit(resource.RLIMIT_FSIZE, (64 * 1024, resource.RLIM_INFINITY))
    yield
    for process in processes:
        if process.is_running():
            process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def limit_the_files(site, random):
    with files_limited(site.workers()):
        site.until_refused()
