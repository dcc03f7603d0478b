"""What gets frozen: every type of event, and something of each feature that stores anything."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.core.key_files import read_key
from gofish_server.match.signing import ask_text
from gofish_server.support.times import DAY, shift
from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory, arbiter_of
from tests.support import packs
from tests.support.api import any_ask
from tests.support.push_service import PushService

OWN = ("", "/activity", "/notifications", "/tokens", "/blocks", "/games", "/holiday")
OF_A_GAME = ("", "/disputes", "/messages")
FOR_ARBITERS = ("/disputes", "/reports", "/moderation/acts", "/outages")


def populate(world, mailbox):
    """Returns what a later version must still answer, and each game's record."""
    world.work()
    ann, bob, cy = (PlayerFactory(api=world.api, name=name) for name in ("Ann", "Bob", "Çy 魚"))
    judy = arbiter_of(world)
    games = _with_clocks(world, ann, bob, cy)
    world.gofish("key", "rotate")
    world.ctx.signer = read_key(world.settings.key_path)  # As the restart that follows would.
    games += _with_rulings(world, ann, bob, judy)
    league, played = _league(world, ann, bob, cy, judy)
    games += [played, *_over(world, ann, bob)]
    games += _for_children(world, ann, bob)
    _reachable(world, mailbox, ann, cy)
    games += _unfinished(world, ann, bob, cy)
    paths = [f"/games/{game}{part}" for game in games for part in OF_A_GAME]
    paths += [f"/me{part}" for part in OWN]
    paths += [league, "/packs", "/leaderboard", f"/players/{ann.id}/stats"]
    with world.twin(smtp_url=None) as without_mail:  # As it will be opened.
        answers = {path: ann.on(without_mail.api).get(path) for path in paths}
    return {
        "now": world.time.isoformat(),
        "players": [
            {name: getattr(p, name) for name in ("id", "token", "recovery_code")}
            for p in (ann, bob, cy)
        ],
        "games_with_no_record": 1,  # On one device. Only its guests can open it.
        "push_key": ann.get("/server")["push_key"],
        "answers": answers,
        "arbiter": {"token": judy.token, "answers": {p: judy.get(p) for p in FOR_ARBITERS}},
    }, {game: ann.get(f"/games/{game}/record") for game in games}


def _with_clocks(world, ann, bob, cy):
    two = {"api": world.api, "host": ann, "guests": [bob]}
    timed = GameFactory(**two | {"turn_seconds": 3600})
    bob.post(f"{timed.path}/extend", {"seq": 3})
    world.outage(minutes=30)
    for _ in range(5):
        world.pass_time(hours=3)
    world.gofish("outage", shift(world.ctx.now(), -7200), shift(world.ctx.now(), -3600))
    idle = GameFactory(**two)
    cancelled = LobbyFactory(**two | {"seats": 3, "guests": [cy]})
    ann.post(f"{cancelled.path}/cut", {"entropy": "snip"})
    cy.post(f"{cancelled.path}/leave")
    world.pass_time(days=30)
    bob.post(f"{idle.path}/claim", {"seat": 0})
    return [timed.id, idle.id, cancelled.id]


def _with_rulings(world, ann, bob, judy):
    tables = ExampleGameFactory.create_batch(2, api=world.api, host=ann, guests=[bob])
    for table, void in zip(tables, (False, True), strict=True):
        table.play(4)
        bob.ask(table.id, 9, "K")
        dispute = bob.post(f"{table.path}/disputes", {"seq": 4, "reason": "That looks fishy"})
        case = f"/disputes/{dispute['id']}"
        ann.post(f"{case}/replies", {"text": "It was not"})
        judy.post(f"{case}/reveal")
        judy.post(f"{case}/ruling", {"decision": "upheld", "text": "Agreed", "void": void})
    ann.post(f"{tables[0].path}/disputes", {"seq": 5, "reason": "Nobody has ruled on this"})
    rude = PlayerFactory(api=world.api, name="Rude")
    judy.post("/moderation/acts", {"player": rude.id, "act": "suspend", "reason": "The name"})
    ann.post("/reports", {"player": bob.id, "reason": "He gloats"})
    ann.call("PUT", f"/me/blocks/{rude.id}")
    judy.post("/invitations")
    return [table.id for table in tables]


def _league(world, ann, bob, cy, judy):
    made = ann.post("/leagues", {"name": "4B", "round_days": 7})
    path, players = f"/leagues/{made['id']}", {each.id: each for each in (ann, bob, cy)}
    for player in players.values():
        player.post(f"{path}/join", {"invite": made["invite"]})
    PlayerFactory(api=world.api, name="Di").post(f"{path}/join", {"invite": made["invite"]})
    ann.post(f"/leagues/{ann.post('/leagues', {'name': '5C'})['id']}/pupils", {"names": ["Ed"]})
    pairings = ann.post(f"{path}/start", {"rounds_at_once": 2})["pairings"]
    pairing = next(
        each
        for each in pairings
        if each["status"] == "open"
        and ann.id in each["players"]
        and {*each["players"]} < {*players}
    )
    for id_ in pairing["players"]:
        game = players[id_].post(f"{path}/pairings/{pairing['id']}/play", {"entropy": "e"})["id"]
    ann.post(f"/games/{game}/resign")
    other = next(each for each in pairings if ann.id not in each["players"])
    ruling = {"winner": other["players"][0], "text": "Nobody else came", "no_show": True}
    judy.call("PUT", f"{path}/pairings/{other['id']}/result", ruling)
    return path, game


def _for_children(world, ann, bob):
    two = {"api": world.api, "host": ann, "guests": [bob]}
    ann.call("PATCH", "/me", {"character": "owl"})
    bob.call("PATCH", "/me", {"language": "ar"})
    items = [{"word": a, "partner": {"word": b}} for a, b in zip("abcd", "wxyz", strict=True)]
    pairs = ann.post("/packs", {"name": "Pairs", "language": "es", "items": items})
    tables = [
        GameFactory(**two, rules="short", pack="sea").play(),
        GameFactory(**two, pack=pairs["id"]).play(),
        GameFactory(**two, pack=packs.make(ann, packs.photo())["id"]).play(1),
        GameFactory(**two, rules="short").play(1),
    ]
    for table in (tables[0], tables[3]):  # One has finished, and the other is stopped by it.
        assert (
            world.gofish("disputes", "award", table.id, "A tie", "--winner=0", "--winner=1")[0] == 0
        )
    world.api.post("/tablet-games", {"players": [{"name": "Mia"}, {"name": "Leo"}]})
    lobby = LobbyFactory(api=world.api, host=ann, rules="short")
    ann.post(f"{lobby.path}/code")
    assert world.gofish("players", "host")[0] == 0
    return [table.id for table in (*tables, lobby)]


def _over(world, ann, bob):
    two = {"api": world.api, "host": ann, "guests": [bob]}
    gone = PlayerFactory(api=world.api, name="Gone")
    abandoned = GameFactory(**two | {"guests": [bob, gone], "seats": 3, "rules": "one-card"})
    gone.call("DELETE", "/me")
    with_bot = GameFactory(**two | {"seats": 3, "bots": ["expert"], "rules": "pairs"}).play()
    ann.post(f"{with_bot.path}/share")
    rated = GameFactory(**two | {"rated": True, "rules": "pairs"}).play()
    ann.post(f"{rated.path}/messages", {"text": "Good game 🐟"})
    ann.call("PUT", "/me/leaderboard")
    return [abandoned.id, with_bot.id, rated.id, ann.post(f"{with_bot.path}/rematch")["id"]]


def _reachable(world, mailbox, ann, cy):
    for address in ("former@example.org", "ann@example.org"):
        ann.call("PUT", "/me/email", {"address": address})
        world.work()
        (mail,) = (each for each in mailbox.take() if each.message["To"] == address)
        ann.post("/me/email/confirm", {"code": mail.code})
    quiet = {"start": "21:00", "end": "07:00"}
    ann.call("PUT", "/me/notifications", {"time_zone": "Asia/Tokyo", "quiet_hours": quiet})
    with PushService() as service:
        ann.post("/me/push", service.subscription())
    ann.post("/me/tokens", {"scope": "play", "device": "A program"})
    cy.call("PUT", "/me/webhook", {"url": "https://hooks.test/cy"})
    cy.post("/me/links")


def _unfinished(world, ann, bob, cy):
    key = Ed25519PrivateKey.generate()
    public = key.public_key().public_bytes_raw().hex()
    signed = GameFactory(api=world.api, host=ann, guests=[bob], key=public, visibility="public")
    view = signed.view()
    ask = any_ask(view)
    text = ask_text(signed.id, view["seq"], view["hash"], 0, ask["target"], ask["rank"])
    proof = {"key": public, "signature": key.sign(text.encode()).hex()}
    ann.post(f"{signed.path}/asks", ask | {"signed": proof})

    slow = {"api": world.api, "host": ann, "guests": [cy], "turn_seconds": DAY, "holidays": True}
    away = ExampleGameFactory(**slow)
    cy.call("PUT", f"{away.path}/plan", {"asks": [{"target": 0, "rank": "2"}]})
    ann.call("PUT", "/me/holiday", {"until": shift(world.ctx.now(), 3 * DAY)})
    challenge = LobbyFactory(api=world.api, host=ann, challenge=[bob.id])
    return [signed.id, away.id, challenge.id, LobbyFactory(api=world.api, host=ann).id]
