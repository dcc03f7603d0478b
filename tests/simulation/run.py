"""One life of a server: the site, the model, and the means by which a step acts on both."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from zlib import crc32

from gofish_server.eventstore.database import Unavailable
from tests.support.api import Api

from . import checks, leaks, notices
from .model import DAY, NOBODY, Game, Model, Person, Words

_MOST_MONTHS_TO_END = 24
_SHARE_OF_LATEST = 0.4


class Impossible(Exception):
    """This step has nobody to take it, or nothing to act on."""


class Run:
    def __init__(self, site):
        self.site, self.model = site, Model()
        self._taken, self.tally, self._picked = Counter(), Counter(), {}
        self.backup, self.is_racing, self.is_refusing = None, False, False
        self.begin_step("start")
        self.reader = self.sign_up("reader")
        self.judge = self.sign_up("arbiter")
        self.tick(3)

    @property
    def now(self):
        return self.site.now

    def begin_step(self, name):
        self._taken[name] += 1
        self._key, self._labels = f"{name}#{self._taken[name]}", 0
        self.random = Random(self._key)
        self.site.reseed(self._key)

    def step(self, act, seed):
        self.begin_step(f"{act.__name__}({seed})")
        self.tally["steps"] += 1
        with suppress(Impossible):
            act(self)
            self.tally[act.__name__] += 1
        self.check_games()
        assert not self.site.errors.seen, self.site.errors.seen

    def label(self):
        self._labels += 1
        return f"{self._key}.{self._labels}"

    def pick(self, among, where=lambda _: True):
        """Often one that was picked lately, so that features meet.

        Otherwise it is the same one whatever else there is, so that a failing run survives being shrunk.
        """
        salt = self.random.random()
        found = {each.label: each for each in among if where(each)}
        if not found:
            raise Impossible
        label = min(found, key=lambda each: Random(f"{salt} {each}").random())
        if salt < _SHARE_OF_LATEST:
            label = next((each for each in reversed(self._picked) if each in found), label)
        self._picked[label] = self._picked.pop(label, None)  # It goes last.
        return found[label]

    def chance(self, share):
        return self.random.random() < share

    def one_of(self, *values):
        return self.random.choice(values)

    def person(self, where=lambda _: True, among=None):
        """Someone who is signed in, and not the simulator's own reader or arbiter."""
        people = self.model.people
        members = [each for each in people.values() if not each.is_guest]
        found = members if among is None else [people[each] for each in among]
        ours = self.reader.id, self.judge.id
        return self.pick(found, lambda it: it.token and it.id not in ours and where(it))

    def adult(self, where=lambda _: True):
        """As `person`, but seldom a pupil or someone suspended, who are mostly refused."""
        anyone = self.chance(0.15)
        return self.person(lambda it: where(it) and (anyone or not (it.is_pupil or it.suspended)))

    def game(self, where=lambda _: True):
        return self.pick(self.model.games.values(), where)

    def write(self, kind, writer, game=None):
        """A text that no other is like."""
        label = self.label()
        mark = f"zq{crc32(label.encode()):08x}"
        self.model.words[mark] = Words(label, kind, writer and writer.id, game)
        return mark

    def sign_up(self, role="player"):
        name = self.write("name", None)
        answer = Api(self.site.node.api.http).post("/players", {"name": name})
        person = self.add_person(answer["id"], name, token=answer["token"], role=role)
        if role != "player":
            self.site.operate("players", "role", person.id, role)
        return person

    def add_person(self, id, name, **more):
        self.model.words[name].writer = id
        self.model.people[id] = Person(self.label(), id, **more)
        return self.model.people[id]

    def send(self, who, method, path, body=None, then=None, invite=None, token=None, **query):
        """`then` is told of success before anything is checked, so that it can update the model."""
        self.site.now += 0.001
        headers = {"Gofish-Invite": invite} if invite else {}
        caller = Api(self.site.node.api.http, token or who.token)
        response = caller.send(method, path, body, headers, **query)
        status, asked = response.status_code, f"{who.label}: {method} {path} {body or query or ''}"
        self.tally["requests"] += 1
        try:
            may_be_away = self.is_refusing and status == 503
            assert status < 500 or may_be_away, self.site.errors.seen
            if method != "GET" and not self.is_refusing:
                self.follow_feed()
            if then and response.is_success:
                then(_json(response))
            if not self.is_racing:
                request = {"method": method, "path": path, "invite": invite, "query": query}
                leaks.check_answer(self.model, who, request, response, self.now)
        except AssertionError as failure:
            failure.add_note(f"{asked} -> {status} {response.text[:1500]}")
            raise
        return response

    def attempt(self, who, method, path, body=None, **more):
        """The answer. A refusal ends the step."""
        response = self.send(who, method, path, body, **more)
        if not response.is_success:
            raise Impossible
        return _json(response)

    def get(self, who, path, **query):
        response = self.send(who, "GET", path, **query)
        assert response.is_success, f"{who.label}: GET {path} -> {response.text}"
        return response.json()

    def view(self, who, game):
        view = self.get(who, game.path)
        checks.view_fits_the_log(self.model, game, who, view, self.now)
        if self.site.clock_is_right:
            checks.note_time_shown(self.model, game, view, self.now)
        return view

    def league_page(self, league):
        page = self.get(self.judge, league.path)
        checks.standings_add_up(self.model, league, page)
        if self.site.clock_is_right:  # Being final goes by the clock.
            checks.final_standings_stay(league, page)
        return page

    def follow_feed(self):
        model, reader = self.model, Api(self.site.node.api.http, self.reader.token)
        self.site.place_events()
        page = reader.get("/feed", limit=5000, **{"after": model.cursor} if model.cursor else {})
        model.cursor = page["cursor"]
        for event in page["events"]:
            game = model.games.get(id := event.pop("game")) or self._add_game(id)
            checks.event_may_follow(model, game, event, self.now)
            model.apply(game, event, self.now)
        for ruling in page["rulings"]:
            model.games[ruling["game"]].last_feed_ruling = ruling

    def _add_game(self, id):
        """The one look behind the API: to know the cards, the model must know the secret."""
        query = f"SELECT secret, invite, visibility FROM games WHERE id = '{id}'"
        ((secret, invite, visibility),) = self.site.node.sql(query)
        self.model.games[id] = Game(self.label(), id, secret, invite, visibility == "public")
        return self.model.games[id]

    def work(self):
        """The jobs that are due. Notices go last, to be judged against all that the others did."""
        site, due = self.site, list(self.site.due_jobs())
        sending = [job for job in due if job.name.startswith("outbox:")]
        for job in (job for job in due if job not in sending):
            with suppress(*[Unavailable] * self.is_refusing):
                job.run(site.node.ctx)
        if self.is_refusing:
            return
        self.follow_feed()
        for job in sending:
            while job.run(site.node.ctx):
                continue
        scene = notices.Scene(self.model, self.now, cache(self.league_page))
        while site.inbox:
            self.tally["notices"] += 1
            notices.check_notice(scene, *site.inbox.pop(0))

    def tick(self, seconds=1):
        for _ in range(seconds):
            self.site.now += 1
            self.work()

    def wait(self, seconds):
        self.site.stay_up(seconds)
        self.work()

    def check_games(self):
        for game in self.model.games.values():
            checks.feed_agrees(game)
            checks.asks_are_in_the_log_once(game)

    def check_everything(self):
        self.tick()
        self.check_games()
        for league in self.model.leagues.values():
            self.league_page(league)
        for who in (
            each for each in self.model.people.values() if each.token and not each.is_guest
        ):
            checks.history_agrees(self, who)
            checks.inbox_agrees(self, who)
        checks.projections_equal_their_rebuild(self.site)
        for game in self.model.games.values():
            present = (self.model.people[each] for each in game.people)
            if who := next((each for each in present if each.token), game.public and NOBODY):
                self.view(who, game)
                if game.status == "finished":
                    checks.replays_the_same(self, game, who)
                    checks.record_verifies(self, game, who)

    def wind_down(self):
        """Everyone walks away. All that has a clock must still end, and all must add up."""
        self.begin_step("end")
        self.site.receivers_are_up = True
        for _ in range(_MOST_MONTHS_TO_END):
            self.wait(31 * DAY)
            if not (unended := self._unended()):
                break
        assert not unended, f"these never end: {unended}"
        self.check_everything()
        assert not self.site.errors.seen, self.site.errors.seen

    def _unended(self):
        model = self.model
        games = [game for game in model.games.values() if checks.is_due_to_end(model, game)]
        pages = map(self.league_page, model.leagues.values())
        return [game.events for game in games] + list(filter(checks.league_is_due_to_end, pages))


def _json(response):
    return response.json() if response.headers.get("Content-Type") == "application/json" else None
