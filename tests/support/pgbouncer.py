"""A real PgBouncer in transaction mode, in front of a test's Postgres."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.postgres import free_port
from tests.support.server import eventually

# Backends take turns, so whatever relies on a session soon shows.
SETTINGS = """
[databases]
* = host=127.0.0.1 port={postgres}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 8
server_round_robin = 1
"""


@contextmanager
def pgbouncer(postgres):
    """Yields a function from a database's own URL to its URL at the pooler."""
    program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    if not program:
        pytest.skip("install PgBouncer (Debian: apt install pgbouncer) to run this")
    with tempfile.TemporaryDirectory(prefix="gofish-pooler-") as name:
        folder, port = Path(name), free_port()
        (folder / "ini").write_text(SETTINGS.format(postgres=postgres.port, port=port))
        (folder / "users").write_text('"gofish" ""\n')
        # It refuses to run as root.
        if user := "nobody" if os.geteuid() == 0 else None:
            for path in (folder, *folder.iterdir()):
                shutil.chown(path, user)
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen([program, "ini"], cwd=folder, user=user, stderr=log) as process,
        ):

            def is_up():
                said = (folder / "log").read_text()
                assert process.poll() is None, said
                return "process up" in said

            try:
                eventually(is_up)
                yield lambda url: url.replace(f":{postgres.port}/", f":{port}/")
            finally:
                process.kill()
