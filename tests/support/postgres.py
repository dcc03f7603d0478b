"""A Postgres cluster of our own, in a temporary folder, with its default durability."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

USER = "nobody" if os.geteuid() == 0 else None  # Postgres refuses to run as root.


def find_postgres():
    """The folder of Postgres's programs."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """Entering one starts it. With a folder and a port, it stands for one that another process runs."""

    def __init__(self, folder=None, port=None):
        self.folder, self.port = folder and Path(folder), port

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="gofish-pg-")), free_port()
        if USER:
            shutil.chown(self.folder, USER)
        self.create()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash(check=False)
        shutil.rmtree(self.folder)

    def create(self, *options):
        who = "-U", "gofish", "-A", "trust"
        self.run("initdb", "-D", "data", *who, "-E", "UTF8", "--no-locale", *options)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -N 300"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self, check=True):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop", check=check)

    def url(self, name):
        return f"postgres://gofish@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def database(self, template="template0"):
        name = "test_" + uuid.uuid4().hex
        self.sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield self.url(name)
        self.sql(f"DROP DATABASE {name} WITH (FORCE)")

    def sql(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def run(self, program, *arguments, check=True):
        command = [find_postgres() / program, *arguments]
        quiet = subprocess.DEVNULL
        subprocess.run(
            command,
            cwd=self.folder,
            user=USER,
            check=check,
            stdout=quiet,
            stderr=None if check else quiet,
        )
