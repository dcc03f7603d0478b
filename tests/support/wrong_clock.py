"""A time of day that a test can move, for the processes that it starts, through libfaketime."""

import os
from pathlib import Path

# libfaketime 0.9.10 shifts a sleep's monotonic end even when told to leave that clock alone, and
# Python's `time.sleep` then fails with EINVAL.
_SLEEP_ANOTHER_WAY = """
import time
from select import select
time.sleep = lambda seconds: select([], [], [], seconds) and None
"""


def find_faketime():
    return next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


def tidy_after(pid):
    """A killed process leaves these, and the next to get its id could not start."""
    for name in (f"faketime_shm_{pid}", f"sem.faketime_sem_{pid}"):
        Path("/dev/shm", name).unlink(missing_ok=True)


class WrongClock:
    def __init__(self, folder):
        folder.mkdir()
        (folder / "sitecustomize.py").write_text(_SLEEP_ANOTHER_WAY)
        self.file = folder / "offset"
        self.set(0)

    @property
    def environment(self):
        """As when a system's clock is stepped, its monotonic clocks run on untouched."""
        inherited = filter(None, [os.environ.get("PYTHONPATH")])
        return {
            "LD_PRELOAD": str(find_faketime()),
            "PYTHONPATH": os.pathsep.join([str(self.file.parent), *inherited]),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "NO_FAKE_STAT": "1",
            "FAKE_UTIME": "0",
        }

    def set(self, seconds_ahead):
        draft = self.file.with_suffix(".new")
        draft.write_text(f"{seconds_ahead:+d}\n")
        draft.replace(self.file)
