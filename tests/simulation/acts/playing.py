"""Making games and playing them."""

from hashlib import sha256

from nacl.signing import SigningKey

from gofish_server.eventstore.database import Unavailable
from tests.support.api import Api

from .. import checks
from ..model import DAY
from ..run import Impossible

RULES = ["short", {"ranks": 4}, {"ranks": 5, "copies": 2, "book_size": 2}, "pairs", "one-card"]
CLOCKS = [None, 60, 3600, DAY, 3 * DAY]


def terms(run, who):
    """For a game or a league."""
    chosen = {
        "turn_seconds": run.one_of(*CLOCKS),
        "on_timeout": run.one_of("auto_ask", "forfeit"),
        "holidays": run.chance(0.6),
        "rated": run.chance(0.6),
        "rules": run.one_of(*RULES),
    }
    if run.chance(0.3):
        own = [pack.id for pack in run.model.packs.values() if pack.maker == who.id]
        chosen |= {"pack": run.one_of("sea", *own * 4), "rules": "standard"}
    return chosen


def open_a_lobby(run, seats=None, with_bots=0.3, **chosen):
    host, seats = run.adult(), seats or run.one_of(2, 2, 3, 4)
    plan = terms(run, host) | {"seats": seats, "visibility": run.one_of(*["private"] * 3, "public")}
    if run.chance(with_bots):
        plan |= {"bots": [run.one_of("random", "simple")], "rated": False}
    return run.model.games[run.attempt(host, "POST", "/games", plan | chosen)["id"]]


def join(run, game=None):
    game = game or run.game(lambda it: it.is_open)
    guest = run.adult(lambda it: it.id not in game.people)
    run.attempt(guest, "POST", f"{game.path}/join", {"invite": game.invite, "entropy": "e"})


def deal(run, seats=None, **chosen):
    game = open_a_lobby(run, seats or run.one_of(2, 2, 2, 3), with_bots=0.15, **chosen)
    while len(game.seats) < game.terms["seats"]:
        join(run, game)
    if game.is_open:
        start(run, game)
    return game


def share_one_device(run):
    names = [run.write("name", None) for _ in range(2)]
    plan = {"players": [{"name": name} for name in names], "rules": run.one_of(*RULES)}
    made = run.attempt(run.adult(), "POST", "/tablet-games", plan)
    game = run.model.games[made["game"]]
    for name, token in zip(names, made["tokens"], strict=True):
        id = Api(run.site.node.api.http, token).get("/me")["id"]
        guest = run.add_person(id, name, token=token, is_guest=True)
    run.attempt(guest, "POST", f"{game.path}/join")
    ask(run, game)
    assert run.send(guest, "GET", "/me/games").status_code == 403, "a guest got out of their game"


def start(run, game=None):
    game = game or run.game(lambda it: it.is_open)
    run.attempt(run.person(among=[game.terms["host"]]), "POST", f"{game.path}/start")


def break_up_a_lobby(run):
    game = run.game(lambda it: it.is_open)
    who, other = run.person(among=game.known_to), run.person(among=game.known_to)
    if who.id != game.terms["host"]:
        run.attempt(who, "POST", f"{game.path}/leave")
    elif other is who:
        run.attempt(who, "POST", f"{game.path}/cancel")
    else:
        run.attempt(who, "POST", f"{game.path}/remove", {"player": other.id})


def challenge(run):
    host = run.person(among=(earlier := run.game(lambda it: it.is_dealt)).people)
    other = run.person(lambda it: it is not host, earlier.people)
    run.attempt(host, "POST", "/games", terms(run, host) | {"seats": 2, "challenge": [other.id]})


def ask_for_a_rematch(run):
    game = run.game(lambda it: it.is_dealt and not it.is_running)
    for _ in range(run.one_of(1, 3)):
        run.attempt(run.person(among=game.people), "POST", f"{game.path}/rematch")


def running(run, where=lambda _: True):
    """Or a new game, so that a step needs few others before it."""
    try:
        return run.game(lambda it: it.is_running and where(it))
    except Impossible:
        if (game := deal(run)).is_running and where(game):
            return game
        raise


def legal_ask(run, game):
    who = run.person(among=[game.to_play] if game.to_play else [])
    view = run.view(who, game)
    legal = view["you"]["legal"]
    body = {"target": run.one_of(*legal["targets"]), "rank": run.one_of(*legal["ranks"])}
    if run.chance(0.5):
        seen = game.id, view["seq"], view["hash"], game.turn, body["target"], body["rank"]
        body["signed"] = _signed(who, " ".join(map(str, ["gofish-ask/1", *seen])))
    return who, body | {"seq": view["seq"]}


def _signed(who, text):
    key = SigningKey(sha256(who.id.encode()).digest())
    return {
        "key": bytes(key.verify_key).hex(),
        "signature": key.sign(text.encode()).signature.hex(),
    }


def send_ask(run, game, who, body):
    def note(answer):
        if all(answer["event"] != event for _, _, event in game.asks):
            game.asks.append((who.id, body, answer["event"]))

    return run.send(who, "POST", f"{game.path}/asks", body, then=note)


def ask(run, game=None):
    game = game or running(run)
    response = send_ask(run, game, *legal_ask(run, game))
    assert response.status_code == 201, f"a legal ask was refused: {response.text}"


def play_on(run):
    game = running(run)
    for _ in range(run.one_of(3, 12)):
        ask(run, game)


def ask_out_of_place(run):
    game = run.game(lambda it: it.is_dealt)
    who = run.person(lambda it: it.id != game.to_play)
    response = send_ask(run, game, who, {"target": 0, "rank": "2", "seq": len(game.events)})
    assert 400 <= response.status_code < 500, "an ask out of turn was taken"


def retry_an_ask(run):
    game = run.game(lambda it: it.asks)
    player, body, event = run.one_of(*game.asks)
    response = send_ask(run, game, run.person(among=[player]), body)
    assert response.status_code == 200 and response.json()["event"] == event, response.text


def lose_an_asks_answer(run):
    """The commit is made, but its acknowledgement is lost."""

    def fail():
        raise Unavailable("the connection was lost")

    who, body = legal_ask(run, game := running(run))
    run.is_refusing = True
    with run.site.around_next_append(after=fail):
        assert send_ask(run, game, who, body).status_code == 503
    run.is_refusing = False
    run.model.doubts.append((run.now - 1, run.now + 2))
    assert send_ask(run, game, who, body).status_code == 200, "a retry was taken for a new ask"
    checks.asks_are_in_the_log_once(game)
    run.tick(2)  # A long wait skips the beats, one of which would have ended the doubt.


def line_up_asks(run):
    game = running(run, lambda it: len(it.people) > 1)
    who = run.person(lambda it: it.id != game.to_play, game.people)
    seat = game.seats.index(who.id)
    ranks = sorted({card[0] for card in game.hands[seat]}) or ["2"]
    asks = [{"target": (seat + 1) % len(game.seats), "rank": run.one_of(*ranks)} for _ in range(3)]
    run.attempt(who, "PUT", f"{game.path}/plan", {"asks": asks, "seq": len(game.events)})


def give_time(run, game=None):
    game = game or running(run, lambda it: it.terms["turn_seconds"])
    who, seconds = run.person(lambda it: it.id != game.to_play, game.people), run.one_of(60, DAY)
    run.attempt(who, "POST", f"{game.path}/extend", {"seq": len(game.events), "seconds": seconds})
    game.gifts += seconds
    run.view(who, game)


def resign(run, game=None):
    game = game or running(run)
    run.attempt(run.person(among=game.people), "POST", f"{game.path}/resign")
    return game


def claim_an_idle_seat(run):
    game = running(run, lambda it: not it.terms["turn_seconds"])
    who = run.person(lambda it: it.id != game.to_play, game.people)
    run.wait(run.one_of(1, 29, 31) * DAY)
    run.attempt(who, "POST", f"{game.path}/claim", {"seat": game.turn or 0})


def finished(run):
    try:
        return run.game(lambda it: it.is_dealt and not it.is_running)
    except Impossible:
        return resign(run)


def share_a_game(run):
    who = run.person(among=(game := finished(run)).people)
    code = run.attempt(who, "POST", f"{game.path}/share")["code"]
    game.share = game.share or (code and (code, who.id))


def make_a_game_private(run):
    who = run.person(among=(game := finished(run)).people)
    code = game.share and game.share[0]
    run.attempt(who, "DELETE", f"{game.path}/share")
    game.share, game.invite_closed = None, game.ended_at <= run.now
    for link in filter(None, [code, game.invite]):
        run.send(run.person(), "GET", f"{game.path}/replay", invite=link)


ACTS = [
    *(deal, ask, play_on, open_a_lobby, join, start, break_up_a_lobby, challenge),
    *(ask_for_a_rematch, ask_out_of_place, retry_an_ask, lose_an_asks_answer, line_up_asks),
    *(give_time, resign, claim_an_idle_seat, share_a_game, make_a_game_private, share_one_device),
]
