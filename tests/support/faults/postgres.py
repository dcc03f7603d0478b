"""Faults of Postgres: crashes, locks, a full disk and failover."""

import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import psycopg

from tests.support.postgres import USER
from tests.support.small_disk import filled

# An ask can't be stored without these.
_NEEDED = [
    "outbox",
    "events",
    "games",
    "game_states",
    "memberships",
    "unplaced_events",
    "tokens",
    "players",
    "destinations",
    "plans",
    "voids",
    "damage_marks",
]
_IN_USE = [*_NEEDED, *["heartbeat", "outages", "event_order", "checkpoints", "results", "presence"]]
_CLIENTS = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"


def crash_postgres(site, random):
    site.postgres.primary.crash()
    with site.outage():
        pass
    site.postgres.primary.start()
    site.postgres.wait_for_standby()


def end_the_sessions(site, random):
    site.postgres.primary.sql(f"SELECT pg_terminate_backend(pid) {_CLIENTS}")


@contextmanager
def _locked(site, table):
    with psycopg.connect(site.postgres.primary.url("postgres")) as connection:
        connection.execute(f"LOCK TABLE {table}")
        yield


def lock_a_table(site, random):
    with _locked(site, random.choice(_NEEDED)), site.outage():
        pass


def lock_a_table_briefly(site, random):
    """For less time than the server waits."""
    with _locked(site, random.choice(_IN_USE)):
        time.sleep(random.uniform(0.3, 1))


@contextmanager
def _no_room(site):
    """A limit on the size of files stands in where no small disk could be mounted."""
    primary = site.postgres.primary
    if primary.folder.is_mount():
        with filled(primary.folder):
            yield
    else:
        master = int((primary.folder / "data/postmaster.pid").read_text().split()[0])
        for pid in (master, *(child.pid for child in psutil.Process(master).children())):
            limit = ["prlimit", "--pid", str(pid), "--fsize=65536:"]
            # A backend may have just gone.
            subprocess.run(limit, user=USER, check=pid == master, capture_output=True)
        yield
        primary.crash(check=False)
    try:
        primary.sql("SELECT 1")
    except psycopg.OperationalError:  # With no room for its WAL, Postgres stops.
        primary.crash(check=False)
        primary.start()
    site.postgres.wait_for_standby()


def fill_the_disk(site, random):
    """Asks go on until one needs a new page."""
    site.crowd.hurrying = True
    with _no_room(site):
        site.until_refused()
    site.crowd.hurrying = False


def fill_the_disk_until_postgres_stops(site, random):
    with _no_room(site):
        with suppress(psycopg.OperationalError):
            for _ in range(500):
                site.postgres.primary.sql("SELECT pg_create_restore_point('x'), pg_switch_wal()")
        site.until_refused()


def fail_over(site, random):
    site.postgres.primary.crash()
    with site.outage():
        pass
    site.postgres.promote()


def fail_over_past_unconfirmed_commits(site, random):
    """The standby is cut off, and the commits that wait for it are made to stop waiting."""
    postgres, tally, began = site.postgres, site.transport.tally, time.time()
    stop_waiting = random.choice(["pg_cancel_backend", "pg_terminate_backend"])
    postgres.standby.crash()
    enough = tally["asks"] + len(site.transport.refusals) + 9  # Each player's retries too.

    def answered():
        postgres.primary.sql(f"SELECT {stop_waiting}(pid) {_CLIENTS} AND wait_event = 'SyncRep'")
        return tally["asks"] + len(site.transport.refusals) >= enough or time.time() > began + 5

    site.until(answered)
    postgres.primary.crash()
    site.unconfirmed.append((began, time.time()))
    postgres.standby.start()
    postgres.promote()


def demote_the_primary(site, random):
    """It stays up with its connections, but read-only, until the server has left it."""
    former = site.postgres.primary
    former.sql("ALTER SYSTEM SET default_transaction_read_only = on")
    former.sql("SELECT pg_reload_conf()")
    site.until_refused()
    site.postgres.promote()
    site.until_more("asks", 6)
    site.until(lambda: not former.sql(f"SELECT 1 {_CLIENTS} AND query LIKE 'LISTEN%'"))
    former.crash()
