"""The API as tests speak it: the same calls for the app in this process and for a real server."""

from random import Random

from tests.support.records import check


class Api:
    """A caller: anonymous, or a player if it has a token."""

    def __init__(self, http, token=None, **about):
        self.http, self.token = http, token
        self.__dict__.update(about)

    def on(self, other):
        """The same player, through another server."""
        return Api(**self.__dict__ | {"http": other.http})

    def send(self, method, path, body=None, headers=None, content=None, **query):
        auth = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        query = {name.rstrip("_"): value for name, value in query.items()}
        return self.http.request(
            method,
            "/api/v1" + path,
            json=body,
            content=content,
            params=query,
            headers=auth | (headers or {}),
        )

    def call(self, method, path, body=None, **more):
        response = self.send(method, path, body, **more)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refused(self, method, path, body=None, **more):
        return refusal(self.send(method, path, body, **more))

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def post(self, path, body=None, **more):
        return self.call("POST", path, body, **more)

    def view(self, game, **query):
        return self.get(f"/games/{game}", **query)

    def events(self, game, **query):
        return self.get(f"/games/{game}/events", **query)["events"]

    def ask(self, game, target, rank, seq=None):
        seq = self.view(game)["seq"] if seq is None else seq
        return self.send(
            "POST", f"/games/{game}/asks", {"target": target, "rank": rank, "seq": seq}
        )


def refusal(response):
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def any_ask(view, random=None):
    """A legal ask's body."""
    legal, random = view["you"]["legal"], random or Random(view["seq"])
    return {
        "target": random.choice(legal["targets"]),
        "rank": random.choice(legal["ranks"]),
        "seq": view["seq"],
    }


class Table:
    """A game's id and its players."""

    def __init__(self, id, invite, players):
        self.id, self.invite, self.players = id, invite, players
        self.path, self.host = f"/games/{id}", players[0]

    def on(self, other):
        return Table(self.id, self.invite, [player.on(other) for player in self.players])

    def view(self, **query):
        return self.host.view(self.id, **query)

    def events(self):
        events = []
        while page := self.host.events(self.id, after=len(events)):
            events += page
        return events

    def types(self):
        return [event["type"] for event in self.events()]

    def verdict(self):
        """What the offline verifier makes of the game, once every event's audit has passed."""
        for event in self.events():
            if event["type"] != "asked":
                assert self.host.get(f"{self.path}/audit/{event['seq']}")["verdict"] == "valid"
        return check(self.host.get(f"{self.path}/record"), self.host.get("/server")["keys"]).verdict

    def to_play(self, view=None):
        view = view or self.view()
        return next(p for p in self.players if p.id == view["seats"][view["turn"]]["player"])

    def step(self, view=None):
        """One legal ask. `view` is anyone's latest, if it is at hand."""
        view = view or self.view()
        player = self.to_play(view)
        own = view if view["you"]["seat"] == view["turn"] else player.view(self.id)
        return player.post(f"{self.path}/asks", any_ask(own))

    def play(self, asks=10_000):
        """Play on, to the end unless told otherwise."""
        view = None
        for _ in range(asks):
            if (view := self.step(view)["game"])["status"] != "active":
                break
        return self
