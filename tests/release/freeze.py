"""Freezes what this version stores: python -m tests.release.freeze

Run it once for each new schema or log version. What is frozen is never changed or removed.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from gofish_server import __version__
from tests.release.sample import populate
from tests.support.mailbox import Mailbox
from tests.support.postgres import Postgres, find_postgres
from tests.support.world import World

FROZEN = Path(__file__).with_name("frozen")


def freeze(folder, url=None):
    with tempfile.TemporaryDirectory() as data, Mailbox() as mailbox:
        with World(Path(data), url, **mailbox.settings) as world:
            expected, records = populate(world, mailbox)
        (folder / "records").mkdir(parents=True)
        for game, record in records.items():
            (folder / "records" / f"{game}.json").write_text(json.dumps(record) + "\n")
        (folder / "expected.json").write_text(json.dumps(expected) + "\n")
        shutil.copy(world.settings.key_path, folder)
        if url is None:
            shutil.copy(world.ctx.db.file, folder)
            return
        dump = subprocess.check_output(
            [find_postgres() / "pg_dump", "--no-owner", "--inserts", url], text=True
        )
        statements = [
            line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))
        ]
        (folder / "dump.sql").write_text("\n".join(statements) + "\n")


if __name__ == "__main__":
    freeze(FROZEN / f"{__version__}-sqlite")
    with Postgres() as postgres, postgres.database() as url:
        freeze(FROZEN / f"{__version__}-postgres", url)
