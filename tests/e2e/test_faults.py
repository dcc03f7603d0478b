"""Timed games through real processes, while things break. `make faults` is the long run."""

import time
import traceback
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from random import Random

import pytest

from tests.support.faults import checks, postgres, processes, services, sqlite
from tests.support.faults.crowd import Crowd, moment
from tests.support.faults.site import Site
from tests.support.postgres import find_postgres
from tests.support.wrong_clock import find_faketime

# How many of each are in a hundred faults. The slow ones are the rarer.
ANYWHERE = {
    processes.kill_a_worker: 3,
    processes.kill_the_server: 1,
    processes.clock_ahead: 9,
    processes.clock_back: 9,
    processes.clock_back_until_believed: 1,
    services.mail_refuses: 2,
    services.mail_hangs: 4,
    services.push_refuses: 5,
    services.push_hangs: 5,
}
SHARES = {
    "sqlite": ANYWHERE
    | {
        processes.drop_replies: 20,
        sqlite.lock_the_file: 6,
        sqlite.lock_the_file_briefly: 15,
        sqlite.limit_the_files: 20,
    },
    "postgres": ANYWHERE
    | {
        processes.drop_replies: 10,
        postgres.crash_postgres: 5,
        postgres.end_the_sessions: 10,
        postgres.lock_a_table: 5,
        postgres.lock_a_table_briefly: 14,
        postgres.fill_the_disk: 6,
        postgres.fill_the_disk_until_postgres_stops: 2,
        postgres.fail_over: 4,
        postgres.fail_over_past_unconfirmed_commits: 3,
        postgres.demote_the_primary: 2,
    },
}


def schedule(shares, wanted, random):
    hundred = [*shares, *(fault for fault, share in shares.items() for _ in range(share - 1))]
    faults = list(islice(cycle(hundred), wanted or len(shares)))
    random.shuffle(faults)
    return faults


def break_things(site, faults, random):
    """Returns how many there were of each kind. Ctrl-C skips the rest, but not the checks."""
    done = Counter()
    with suppress(KeyboardInterrupt):
        for fault in faults:
            began = time.time()
            site.until_more("asks", 3)
            fault(site, random)
            done[fault.__name__] += 1
            when = f"at {began:.1f}, for {time.time() - began:.1f} s"
            print(site.kind, done.total(), fault.__name__, when, flush=True)
    return done


def final_logs(site):
    """Once every short clock has run out, which shows that clocks still run."""
    crowd = site.crowd
    for game in crowd.games:
        if game is not crowd.witness:
            site.until(lambda table=game.table: table.view()["status"] == "finished")

    def is_repaid():
        return moment(crowd.witness.table.events()[-1]["at"]) > site.outages[-1][1] - 1

    with suppress(AssertionError):  # The checks say what is missing.
        site.until(lambda: not site.outages or is_repaid())
    crowd.witness.table.host.post(f"{crowd.witness.table.path}/resign")
    logs = {game.table.id: game.table.events() for game in crowd.games}
    last = {events[-1]["hash"] for events in logs.values()}
    with suppress(AssertionError):
        site.until(lambda: not crowd.read_feed() and last <= crowd.first_seen.keys())
    return logs


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_games_survive_faults(servers, kind, request):
    if not (find_faketime() and find_postgres()):
        pytest.skip("install libfaketime and PostgreSQL (Debian: apt install faketime postgresql)")
    random = Random(0)
    faults = schedule(SHARES[kind], request.config.getoption("--faults"), random)
    with Site(servers, kind) as site:
        site.crowd = Crowd(site)
        with site.crowd:
            done = break_things(site, faults, random)
            site.until_more("asks", 3)
        logs, failed = final_logs(site), []
        events = Counter(event["type"] for events in logs.values() for event in events)
        print(f"\n{kind}: {done.total()} faults {dict(done)}")
        print(f"{len(logs)} games, {events['timed_out']} timeouts, {dict(site.transport.tally)}")
        for check in checks.ALL:
            try:
                check(site, logs)
            except AssertionError:
                traceback.print_exc()
                failed.append(check.__name__)
        assert not failed
