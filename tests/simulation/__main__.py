"""`make simulate`."""

import gc
import os
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, as_completed, wait
from contextlib import ExitStack, nullcontext
from functools import partial
from itertools import count
from multiprocessing import get_context
from pathlib import Path

import click

from gofish_server.eventstore.migrate import open_database
from tests.support.postgres import Postgres

from .faults import FAULTS
from .machine import on_postgres, on_sqlite, simulate

# Runs, and the steps in each. A short run shrinks sooner.
_A_SEED, _A_SEARCH = (10, 200), (400, 30)
_POSTGRES_EVERY = 10


def _search(place, seed, fault=None):
    """What the runs came to, and the report of the one that failed."""
    gc.set_threshold(200_000)
    tally = Counter()
    try:
        with FAULTS[fault]() if fault else nullcontext():
            simulate(place(), seed, *(_A_SEARCH if fault else _A_SEED), tally)
    except Exception as failure:
        return tally, f"Seed {seed}:\n{''.join(traceback.format_exception(failure, limit=-3))}"
    return tally, None


def _places(stack):
    file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "gofish.db")
    cluster = stack.enter_context(Postgres())
    template = stack.enter_context(cluster.database())
    for url in (f"sqlite:///{file}", template):
        with open_database(url):
            pass
    return partial(on_sqlite, file), partial(on_postgres, cluster, template.rpartition("/")[2])


def _find_faults(pool, place, seed):
    searches = {pool.submit(_search, place, seed, name): name for name in FAULTS}
    for search in as_completed(searches):
        click.echo(f"== {searches[search]}\n{search.result()[1] or 'Not found.'}")
    return all(search.result()[1] for search in searches)


def _soak(pool, processes, sqlite, postgres, seeds, is_enough):
    total, running, is_sound = Counter(), {}, True
    while True:
        while len(running) < processes and is_sound and not is_enough(total):
            place = sqlite if (seed := next(seeds)) % _POSTGRES_EVERY else postgres
            running[pool.submit(_search, place, seed)] = place
        if not running:
            return is_sound
        for search in wait(running, return_when=FIRST_COMPLETED).done:
            tally, failure = search.result()
            total.update(tally, on_postgres=tally["steps"] * (running.pop(search) is postgres))
            is_sound &= not failure
            click.echo(failure or _progress(total))


def _progress(total):
    return (
        f"{total['steps']:,} steps ({total['on_postgres']:,} on Postgres) in {total['runs']:,} runs: "
        f"{total['requests']:,} requests, {total['notices']:,} notices, {total['days'] / 365:.0f} years"
    )


@click.command()
@click.option("--steps", default=1_000_000, show_default=True)
@click.option("--minutes", default=float("inf"), help="Begin no new seed after this long.")
@click.option("--seed", default=0, help="The first. Every tenth is run on Postgres.")
@click.option("--processes", default=os.cpu_count())
@click.option("--faults", is_flag=True, help="Put each known fault in, and search for it.")
def main(steps, minutes, seed, processes, faults):
    """Simulate servers' lives until one goes wrong, and print its fewest steps."""
    give_up = time.monotonic() + 60 * minutes

    def is_enough(total):
        return total["steps"] >= steps or time.monotonic() > give_up

    with ExitStack() as stack:
        sqlite, postgres = _places(stack)
        # Any other way of starting a process would not find this module's functions.
        pool = stack.enter_context(ProcessPoolExecutor(processes, get_context("fork")))
        if faults:
            passed = _find_faults(pool, sqlite, seed)
        else:
            passed = _soak(pool, processes, sqlite, postgres, count(seed), is_enough)
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
