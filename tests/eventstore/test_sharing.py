"""Look-ups that share a trip to the database."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import gevent
import pytest

from gofish_server.eventstore.database import Database
from gofish_server.eventstore.sharing import SharedLookup
from gofish_server.games import heads
from gofish_server.serving.runtime import GeventRuntime
from tests.factories import ExampleGameFactory


@pytest.fixture
def together(monkeypatch):
    """Calls a function on each key at once, with the first trip waiting until all have boarded."""

    def call(function, keys):
        trips, sleep = [], time.sleep

        def lead(lookup, trip, set_out=SharedLookup._lead):
            trips.append(trip)
            while len(trips) == 1 and trip.keys != set(keys):
                sleep(0.001)
            set_out(lookup, trip)

        with monkeypatch.context() as patch, ThreadPoolExecutor(len(keys)) as pool:
            patch.setattr(SharedLookup, "_lead", lead)
            return [pool.submit(function, key) for key in keys]

    return call


def test_each_gets_its_own_rows_from_one_trip(together):
    trips = []
    lookup = SharedLookup(lambda keys: trips.append(set(keys)) or {"a": [1], "b": [2, 3]})
    assert [each.result() for each in together(lookup.rows, "abc")] == [[1], [2, 3], ()]
    assert trips == [set("abc")]


def test_nobody_joins_a_trip_that_has_set_out():
    under_way, go_on, versions = threading.Event(), threading.Event(), iter([1, 2])

    def find(keys):
        if (version := next(versions)) == 1:
            under_way.set()
            go_on.wait()
        return {"a": [version]}

    lookup = SharedLookup(find)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(lookup.rows, "a")
        under_way.wait()
        assert lookup.rows("a") == [2]
        go_on.set()
    assert first.result() == [1]


def test_a_failed_trip_leaves_nobody_waiting_or_with_an_empty_answer(together):
    calls = together(SharedLookup(lambda keys: 1 / 0).rows, "abc")
    assert sum(isinstance(each.exception(), ZeroDivisionError) for each in calls) == 1
    assert [each.result() for each in calls if not each.exception()] == [None, None]


def test_shared_heads_are_those_read_one_by_one(world, together):
    db = world.ctx.db
    ids = [ExampleGameFactory(api=world.api).id for _ in range(3)] + ["missing"]
    shared = together(lambda id_: heads.head(db.fetch_shared, id_), ids)
    assert [each.result() for each in shared] == [heads.head(db.fetch, id_) for id_ in ids]
    assert [len(each.result().names) for each in shared[:3]] == [2, 2, 2]


@pytest.fixture
def served_db(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/a.db", GeventRuntime())) as db:
        yield db


def test_commit_waits_for_requests_that_can_go_on(served_db):
    def request():
        for _ in range(5):
            gevent.sleep(0)

    others = [gevent.spawn(request) for _ in range(3)]
    served_db.let_others_catch_up(60)
    assert all(each.successful() for each in others)


def test_commit_does_not_wait_for_ever_on_a_worker_that_is_never_idle(served_db):
    reading, writing = os.pipe()
    os.write(writing, b"always ready")
    with gevent.get_hub().loop.io(reading, 1) as busy:
        busy.start(lambda: None)
        waiter = gevent.spawn(served_db.let_others_catch_up, 0.01)
        waiter.join(60)
    os.close(reading)
    os.close(writing)
    assert waiter.successful()


def test_commit_waits_for_a_trip_that_is_under_way():
    under_way, steps = threading.Event(), []

    def find(keys):
        under_way.set()
        while not steps:
            time.sleep(0.001)
        steps.append("found")
        return {}

    lookup = SharedLookup(find)
    assert not lookup.wait_if_busy()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lookup.rows, "a")
        under_way.wait()
        steps.append("waiting")
        lookup.wait_if_busy()
        assert steps == ["waiting", "found"] and not lookup.wait_if_busy()
