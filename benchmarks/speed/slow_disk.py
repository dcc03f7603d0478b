"""A disk whose flush takes 5 ms longer, as a cloud volume's does. Flushes may overlap."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import click

_SOURCE = """
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>
int fsync(int fd) { usleep(5000); return syscall(SYS_fsync, fd); }
int fdatasync(int fd) { usleep(5000); return syscall(SYS_fdatasync, fd); }
"""


@contextmanager
def slow_flushes() -> Iterator[None]:
    """For every program that is started meanwhile."""
    if not (compiler := shutil.which("cc")):
        raise click.ClickException("Install a C compiler to measure on a slow disk.")
    with tempfile.TemporaryDirectory(prefix="gofish-bench-") as folder:
        library = Path(folder, "slow.so")
        command = [compiler, "-shared", "-fPIC", "-x", "c", "-o", str(library), "-"]
        subprocess.run(command, input=_SOURCE, text=True, check=True)
        os.chmod(folder, 0o755)  # Postgres may run as another user.
        with mock.patch.dict(os.environ, LD_PRELOAD=str(library)):
            yield
