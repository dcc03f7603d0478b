"""A Postgres primary with a synchronous standby, each on a small disk, and failover between them."""

import shutil
import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.postgres import USER, Postgres
from tests.support.server import eventually
from tests.support.small_disk import small_disk

_SETTINGS = """
synchronous_standby_names = 'standby'
wal_retrieve_retry_interval = 100ms
wal_keep_size = 16MB
max_wal_size = 32MB
min_wal_size = 2MB
shared_buffers = 16MB
"""
_IN_STEP = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"


class Replicated:
    """Three hosts take turns: the `primary`, its `standby`, and a `spare` for the next standby."""

    def __enter__(self):
        with ExitStack() as stack:
            self.hosts = [self._host(stack) for _ in range(3)]
            self.primary, self.standby, self.spare = self.hosts
            self.primary.create("--wal-segsize=1")
            with (self.primary.folder / "data/postgresql.conf").open("a") as settings:
                settings.write(_SETTINGS)
            self.primary.start()
            self._seed_standby()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def url(self):
        hosts = ",".join(f"127.0.0.1:{host.port}" for host in self.hosts)
        return f"postgresql://gofish@{hosts}/postgres?target_session_attrs=read-write"

    def promote(self):
        """The former primary becomes the `spare`. Stopping it is up to the caller."""
        self.standby.run("pg_ctl", "-D", "data", "-w", "promote")
        self.primary, self.standby, self.spare = self.standby, self.spare, self.primary
        self._seed_standby()

    def wait_for_standby(self):
        eventually(lambda: self.primary.sql(_IN_STEP), 60)

    def _seed_standby(self):
        shutil.rmtree(self.standby.folder / "data", ignore_errors=True)
        source = self.primary.url("postgres")
        self.standby.run("pg_basebackup", "-d", source, "-D", "data", "-c", "fast", "--no-manifest")
        (self.standby.folder / "data/postgresql.auto.conf").write_text(
            f"primary_conninfo = '{source}?application_name=standby'\n"
        )
        (self.standby.folder / "data/standby.signal").touch(0o666)
        self.standby.start()
        self.wait_for_standby()

    def _host(self, stack):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gofish-pg-")))
        stack.enter_context(small_disk(folder))
        if USER:
            shutil.chown(folder, USER)
        # Bound but not listening, so that nobody else is given the port while this host is down.
        kept = stack.enter_context(socket.socket())
        kept.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        kept.bind(("127.0.0.1", 0))
        host = Postgres(folder, kept.getsockname()[1])
        stack.callback(host.crash, check=False)
        return host
