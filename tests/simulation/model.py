"""What the simulator believes, from the feed and from what the server acknowledged.

It shares no code with the server. Times are true ones, in seconds.
"""

from dataclasses import dataclass, field
from hashlib import sha256

DAY = 86400
FOR_GOOD = float("inf")
_GRACE_SECONDS = 600
RANKS, SUITS = "23456789TJQKA", "CDHS"


@dataclass(eq=False)
class Person:
    label: str
    id: str | None = None
    token: str | None = None
    role: str = "player"
    suspended: bool = False
    erased: bool = False
    is_pupil: bool = False
    is_guest: bool = False
    card: str | None = None
    card_makers: set = field(default_factory=set)
    dead_tokens: list = field(default_factory=list)
    dead_cards: list = field(default_factory=list)
    holidays: list = field(default_factory=list)

    @property
    def is_arbiter(self):
        return self.role == "arbiter" and not self.suspended


NOBODY = Person("nobody")


@dataclass(eq=False)
class Words:
    """A text that someone wrote. `kind` is name, chat, dispute, ruling or pack."""

    label: str
    kind: str
    writer: str
    game: "Game | None" = None
    id: str | None = None
    written_freely: bool = True
    removed: bool = False
    reported: bool = False


@dataclass(eq=False)
class League:
    label: str
    id: str
    invite: str
    organiser: str
    members: set = field(default_factory=set)
    started: bool = False
    pauses: list = field(default_factory=list)
    # Its points, when they were first seen to be final.
    final: dict | None = None

    @property
    def path(self):
        return f"/leagues/{self.id}"

    @property
    def paused(self):
        return bool(self.pauses) and self.pauses[-1][1] == FOR_GOOD


@dataclass(eq=False)
class Game:
    label: str
    id: str
    secret: str
    invite: str
    public: bool
    events: list = field(default_factory=list)
    seats: list = field(default_factory=list)
    # Everyone who has had a seat, or the offer of one.
    known_to: set = field(default_factory=set)
    status: str = "lobby"
    winners: list | None = None
    ended_at: float = FOR_GOOD
    turn: int | None = None
    turn_began: float = 0
    # Time given since the last ask, and the most that can have been carried over from before it.
    gifts: float = 0
    carried: float = 0
    # When this ask's clock was last seen, and the seconds that it had left.
    shown: tuple = (0, 0)
    forfeited: set = field(default_factory=set)
    asks: list = field(default_factory=list)
    void: bool = False
    awarded: list | None = None
    last_feed_ruling: dict | None = None
    disputes: dict = field(default_factory=dict)
    revealed_to: set = field(default_factory=set)
    share: tuple | None = None
    invite_closed: bool = False
    replay: list | None = None

    @property
    def path(self):
        return f"/games/{self.id}"

    @property
    def terms(self):
        return self.events[0]["data"]

    @property
    def people(self):
        return [each for each in self.seats if each]

    @property
    def is_dealt(self):
        return hasattr(self, "hands")

    @property
    def is_running(self):
        return self.status == "active" and not (self.void or self.awarded)

    @property
    def is_open(self):
        return self.status == "lobby" and not self.void

    @property
    def to_play(self):
        return self.seats[self.turn] if self.is_running else None

    @property
    def result(self):
        """The seats that won, once it counts."""
        return None if self.void else self.awarded or self.winners

    def cards_seen_by(self, player):
        return self.held[self.seats.index(player)] if player in self.people else set()

    def apply(self, event, now):
        self.events.append(event)
        data = event["data"]
        match event["type"]:
            case "created":
                offered = [each.get("player") for each in data.get("order", ())]
                self.known_to = {data["host"], *offered, *data.get("challenged", ())} - {None}
                self.seats = [data["host"]]
            case "joined":
                self.seats.append(data.get("player"))
                self.known_to |= set(self.people)
            case "left" if data.get("player") in self.people:
                self.seats.remove(data["player"])
            case "cancelled":
                self.status = "cancelled"
            case "started":
                self.status, self.seats = "active", [each.get("player") for each in data["seats"]]
                self._deal()
                self._next_turn(data, now)
            case "asked":
                self._ask(data)
                self._next_turn(data, now)
            case "forfeited":
                self.forfeited.add(data["seat"])
            case "finished":
                self.status, self.winners, self.ended_at = "finished", data["winners"], now

    def _deal(self):
        rules, seats = self.terms["rules"], len(self.seats)
        entropy = [each["data"]["entropy"] for each in self.events if each["data"].get("entropy")]
        self.seed = _hex(":".join(["deal", self.secret, *entropy]))
        ranks, suits = RANKS[: rules.get("ranks", 13)], SUITS[: rules.get("copies", 4)]
        cards = (rank + suit for rank in ranks for suit in suits)
        self.stock = sorted(cards, key=lambda card: _hex(f"{self.seed}:{card}"))
        usual = 7 if seats <= 3 else 5
        if len(self.stock) < 52:
            usual = min(usual, len(self.stock) // 2 // seats)
        self.hands, self.held = [set() for _ in self.seats], [set() for _ in self.seats]
        for number in range((rules["hand_size"] or usual) * seats):
            self._take(number % seats, self.stock.pop(0))

    def _ask(self, ask):
        theirs = self.hands[ask["target"]]
        wanted = sorted(card for card in theirs if card[0] == ask["rank"])
        given = wanted[:1] if self.terms["rules"]["hand_over"] == "one" else wanted
        assert len(given) == ask["given"], f"{ask} does not fit the deal"
        theirs -= set(given)
        for card in given or self.stock[:1]:
            self._take(ask["seat"], card)
        del self.stock[: not given]

    def _take(self, seat, card):
        self.hands[seat].add(card)
        self.held[seat].add(card)
        alike = {each for each in self.hands[seat] if each[0] == card[0]}
        if len(alike) == self.terms["rules"]["book_size"]:
            self.hands[seat] -= alike

    def _next_turn(self, data, now):
        for refill in data["refills"]:
            for _ in range(refill["count"]):
                self._take(refill["seat"], self.stock.pop(0))
        self.gifts = self.carried = 0
        self.shown = now, 0
        self.turn, self.turn_began = data["next"], now


def _hex(text):
    return sha256(text.encode()).hexdigest()


@dataclass(eq=False)
class Pack:
    label: str
    id: str
    maker: str


@dataclass
class Model:
    people: dict = field(default_factory=dict)
    games: dict = field(default_factory=dict)
    leagues: dict = field(default_factory=dict)
    packs: dict = field(default_factory=dict)
    words: dict = field(default_factory=dict)
    blocks: set = field(default_factory=set)
    outages: list = field(default_factory=list)
    declared: list = field(default_factory=list)
    # Times that the server may rightly take for outages, though asks were possible.
    doubts: list = field(default_factory=list)
    # What a clock that was behind skipped when it was put right. Any turn from before may get it.
    setbacks: list = field(default_factory=list)
    # The same, where the server couldn't know that it was behind, and so gave it back as an outage.
    mistaken: list = field(default_factory=list)
    cursor: str = ""
    by_dispute: dict = field(default_factory=dict)

    def apply(self, game, event, now):
        seat, is_an_ask = game.turn, event["type"] == "asked"
        carried = is_an_ask and (game.gifts or game.carried) and self.most_time_left(game, now)
        game.apply(event, now)
        if carried and game.turn == seat:
            game.carried = carried

    def is_blocked(self, one, other):
        return bool({(one, other), (other, one)} & self.blocks)

    def league_of(self, game):
        return self.leagues.get(game.terms.get("league"))

    def organises(self, who, game):
        league = self.league_of(game)
        return bool(league) and league.organiser == who.id and not who.suspended

    def judges(self, who, game):
        league = self.league_of(game)
        has_a_stake = who.id in game.people or (league and who.id in league.members)
        return not has_a_stake and (who.is_arbiter or self.organises(who, game))

    def has_free_text(self, game):
        has_pupil = any(self.people[each].is_pupil for each in game.people)
        return not (game.public or game.terms.get("strangers") or has_pupil)

    def _holidays(self, game):
        return self.people[game.seats[game.turn]].holidays if game.terms.get("holidays") else ()

    def time_away(self, game, now):
        """What is left of the holiday of the seat to play."""
        return max([0, *(ended - now for _, ended in self._holidays(game))])

    def _declared_anew(self):
        spans = self.declared
        for since, until in self.mistaken:
            halves = [half for a, b in spans for half in ((a, min(b, since)), (max(a, until), b))]
            spans = [(began, ended) for began, ended in halves if began < ended]
        return spans

    def time_to_ask(self, game, until):
        """How long the seat to play has had, with the server up and its clock not stopped."""
        league = self.league_of(game)
        stopped = [*self.outages, *self._declared_anew(), *self._holidays(game)]
        stopped += league.pauses if league else ()
        had, reached = 0, game.turn_began
        for began, ended in sorted([*map(tuple, stopped), (until, until)]):
            had += max(0, min(began, until) - reached)
            reached = max(reached, ended)
        return had

    def least_time_left(self, game, now):
        then, left = game.shown
        whole = max(game.terms["turn_seconds"] + game.gifts, self.time_to_ask(game, then) + left)
        return whole - self.time_to_ask(game, now)

    def most_time_left(self, game, now):
        """Leaving out any wait for an absent player."""
        # An outage is given back even if a pause or a holiday had already stopped the clock.
        down = self.outages + self.declared + self.doubts
        lost = sum(max(0, ended - max(began, game.turn_began)) for began, ended in down)
        lost += sum(ended - began for began, ended in self.setbacks if game.turn_began < began + 60)
        whole = max(game.terms["turn_seconds"], game.carried) + game.gifts
        return whole + _GRACE_SECONDS + self.time_away(game, now) + lost
