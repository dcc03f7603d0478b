"""A client of the event stream that reconnects as a browser does."""

import json
import threading
import time
from contextlib import suppress

import httpx


class Follower(threading.Thread):
    """Takes the players in turn, one a connection, and stops at a 204, a 401 or a 404."""

    def __init__(self, game, *players, seconds=120):
        super().__init__(daemon=True)
        self.game, self.players, self.give_up = game, players, time.monotonic() + seconds
        self.events, self.statuses = [], []
        self.start()

    def run(self):
        attempt = 0
        while time.monotonic() < self.give_up and not {204, 401, 404} & set(self.statuses):
            with suppress(httpx.TransportError):
                self._connect(self.players[attempt % len(self.players)])
            attempt += 1
            time.sleep(0.05)

    def _connect(self, player):
        headers = {"Authorization": f"Bearer {player.token}"}
        if self.events:
            headers["Last-Event-ID"] = str(self.events[-1]["seq"])
        with player.http.stream(
            "GET", f"/api/v1/games/{self.game}/stream", headers=headers
        ) as response:
            self.statuses.append(response.status_code)
            fields = {}
            for line in response.iter_lines():
                name, _, value = line.partition(": ")
                fields[name] = value
                if not line and "data" in fields:
                    self.events.append(json.loads(fields.pop("data")))
                    assert fields["id"] == str(self.events[-1]["seq"])
