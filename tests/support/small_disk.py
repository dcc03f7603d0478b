"""A folder on a file system of its own, which a test may really fill."""

import errno
import os
import subprocess
from contextlib import contextmanager

_SIZE = "256m"


@contextmanager
def small_disk(folder):
    """Where mounting is not allowed, `folder` stays an ordinary one."""
    command = ["mount", "-t", "tmpfs", "-o", f"size={_SIZE},mode=700", "gofish-test", folder]
    mounted = os.geteuid() == 0 and subprocess.run(command, capture_output=True).returncode == 0
    try:
        yield
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    assert folder.is_mount(), "only a small disk may be filled"
    filler = folder / "filler"
    with filler.open("wb") as file:
        while free := os.statvfs(folder).f_bavail * os.statvfs(folder).f_frsize:
            try:
                os.posix_fallocate(file.fileno(), filler.stat().st_size, free)
            except OSError as error:  # Someone else has just taken some.
                assert error.errno == errno.ENOSPC
    try:
        yield
    finally:
        filler.unlink()
