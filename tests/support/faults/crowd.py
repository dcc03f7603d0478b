"""The people of a fault run: players, sleepers who let their time run out, and a feed's reader."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from tests.factories import PlayerFactory
from tests.support.api import Table, any_ask, refusal
from tests.support.streams import Follower

TURN_SECONDS = 3
_PLAYERS = 3
_THINKING_SECONDS = 0.2
_TOO_LATE = {(409, "stale_seq"), (409, "game_over"), (409, "not_your_turn")}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


@dataclass
class Game:
    table: Table
    joined: float  # When the request that dealt it was first sent.
    acknowledged: list = field(default_factory=list)
    stream: Follower | None = None


class Crowd:
    def __init__(self, site):
        self.site, self.games, self.hurrying = site, [], False
        # The feed as it was followed, and when each event's hash first came.
        self.feed, self.first_seen, self._cursor = [], {}, ""
        # How far behind the server's time was at the last deal.
        self.server_behind = 0
        self._stop, self._pool, self._busy = threading.Event(), ThreadPoolExecutor(8), []

    def __enter__(self):
        self.reader = self.site.new_reader()
        self.witness, _ = self._deal(self._pair(), "witness", turn_seconds=86400)
        jobs = [*[self._play] * _PLAYERS, self._sleep, self._read]
        self._busy = [self._pool.submit(job) for job in jobs]
        return self

    def __exit__(self, failed, *_):
        self._stop.set()
        self._pool.shutdown(wait=not failed)
        if not failed:
            self.raise_errors()

    def raise_errors(self):
        for job in self._busy:
            if job.done():
                job.result()

    def read_feed(self):
        """One page, as docs/feed.md says to read it. Returns its events."""
        response = self.reader.send("GET", "/feed", after=self._cursor)
        if response.status_code == 409 and self.site.unconfirmed:
            self.site.transport.note("feeds read afresh")
            self.feed, self._cursor = [], ""
            return self.read_feed()
        assert response.is_success, response.text
        page = response.json()
        self.feed, self._cursor = self.feed + page["events"], page["cursor"]
        for event in page["events"]:
            self.first_seen.setdefault(event["hash"], time.time())
        return page["events"]

    def _read(self):
        while not self._stop.wait(0.5):
            self.read_feed()

    def _pair(self):
        return PlayerFactory.create_batch(2, api=self.site.api)

    def _deal(self, pair, key, turn_seconds=TURN_SECONDS, **plan):
        plan |= {"seats": 2, "rated": True, "turn_seconds": turn_seconds}
        lobby = pair[0].post("/games", plan, headers={"Idempotency-Key": str(key)})
        game = Game(Table(lobby["id"], lobby["invite"], pair), time.time())
        view = pair[1].post(f"{game.table.path}/join", {"invite": lobby["invite"]})
        self.games.append(game)
        return game, view

    def _sleep(self):
        """A deadline a second, so that any refusal comes shortly before one."""
        pair = self._pair()
        for number in count():
            game, view = self._deal(pair, number, on_timeout="forfeit")
            if view["deadline"]:
                self.server_behind = game.joined + TURN_SECONDS - moment(view["deadline"])
            if self._stop.wait(1):
                return

    def _play(self):
        pair = self._pair()
        pair[0].post("/me/push", self.site.push.subscription())  # So that asks write notices.
        for number in count():
            game, view = self._deal(pair, number)
            table = game.table
            game.stream = Follower(table.id, table.host.on(self.site.server.api), seconds=3600)
            while view["status"] == "active" and not self._stop.is_set():
                is_mine = view["you"]["seat"] == view["turn"]
                view = self._ask(game, view) if is_mine else pair[view["turn"]].view(table.id)
            if self._stop.is_set():
                table.host.send("POST", f"{table.path}/resign")
                return

    def _ask(self, game, view):
        self._stop.wait(0 if self.hurrying else _THINKING_SECONDS)
        player = game.table.players[view["turn"]]
        response = player.send("POST", f"{game.table.path}/asks", any_ask(view))
        if not response.is_success:  # A slow machine can make anyone late.
            assert refusal(response) in _TOO_LATE, response.text
            return player.view(game.table.id)
        game.acknowledged.append(response.json()["event"])
        self.site.transport.note("asks")
        return response.json()["game"]
