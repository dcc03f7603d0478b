"""Packs in games and leagues, and who is shown them."""

import io
import json
import re
from base64 import b64decode

import pytest
from PIL import Image

from tests.factories import GameFactory, LobbyFactory, PlayerFactory, arbiter_of
from tests.support.api import Api
from tests.support.packs import WORDS, make, photo

PLAIN = (
    "twos|threes|fours|fives|sixes|(two|three|four|five|six) of|(a|one) (two|three|four|five|six)"
)


def opened(url):
    return Image.open(io.BytesIO(b64decode(url.partition(",")[2])))


def stored_pictures(world):
    return world.sql("SELECT count(*) FROM pictures")[0][0]


def test_every_sentence_of_a_game_uses_its_packs_words(lite):
    ann = PlayerFactory(api=lite.api)
    pack = make(ann)
    table = GameFactory(api=lite.api, host=ann, pack=pack["id"], seed="words").play(asks=1)
    view = table.view()
    assert (view["pack"], view["rules"]["ranks"]) == (pack, 5)
    assert table.events()[0]["data"]["pack"] == pack["id"]
    told = {"view": view["recent"], "list": ann.get("/me/games")["games"][0]["last"]}
    table.play()
    dealt = table.types().index("started") + 1
    told |= {
        "frames": [frame["text"] for frame in ann.get(f"{table.path}/replay")["frames"]],
        "audit": ann.get(f"{table.path}/audit/{dealt + 1}")["explanation"],
        "lessons": [ann.get(f"{table.path}/review", as_=seat)["lessons"] for seat in (0, 1)],
        "what if": ann.post(f"{table.path}/what-if", {"at": dealt, "bot_plays": [0, 1]}),
        "record": ann.post("/records/replay", ann.get(f"{table.path}/record"))["frames"],
    }
    for where, said in told.items():
        text = json.dumps(said, ensure_ascii=False)
        assert re.search(f"“({'|'.join(WORDS)})”", text) and not re.search(PLAIN, text), where
    assert table.verdict() == "valid"
    assert ann.post(f"{table.path}/rematch")["pack"] == pack

    assert ann.call("DELETE", f"/packs/{pack['id']}") == pack
    assert table.view()["pack"] is None
    assert re.search(PLAIN, json.dumps(ann.get(f"{table.path}/replay")))


def test_uploads_open_by_a_game_or_the_link_and_never_by_the_id_alone(world):
    ann, colleague = PlayerFactory.create_batch(2, api=world.api)
    pack = make(ann, photo())
    path, upload = f"/packs/{pack['id']}", pack["items"][0]["picture"]
    table = GameFactory(api=world.api, host=ann, pack=pack["id"])
    shown = world.api.get(f"{table.path}/pictures", invite=table.invite)
    assert list(shown["pictures"]) == [upload]

    game = {"seats": 2, "pack": pack["id"]}
    assert colleague.get(path) == pack
    assert colleague.refused("GET", f"{table.path}/pictures") == (404, "game_not_found")
    for method, to, body in [
        ("GET", f"{path}/pictures", None),
        ("POST", f"{path}/keep", {"invite": "guess"}),
        ("POST", "/games", game),
        ("POST", "/leagues", {"name": "Mine", "pack": pack["id"]}),
    ]:
        assert colleague.refused(method, to, body) == (403, "pack_needs_link")
    copy = {name: pack[name] for name in ("name", "language", "items")}
    assert colleague.refused("POST", "/packs", copy) == (422, "unknown_picture")
    assert colleague.refused("DELETE", path) == (403, "not_your_pack")

    invite = ann.get("/packs")["links"][pack["id"]]["invite"]
    assert world.api.get(f"{path}/pictures", invite=invite) == shown
    colleague.post(f"{path}/keep", {"invite": invite})
    assert colleague.post("/games", game)["pack"] == colleague.get("/packs")["packs"][-1] == pack
    colleague.call("DELETE", path)
    assert pack not in colleague.get("/packs")["packs"] and table.view()["pack"] == pack

    mine = ann.get("/me/export", format="account")
    assert (mine["packs"], mine["pictures"][0]["url"]) == ([pack], shown["pictures"][upload])
    ann.call("DELETE", "/me")
    assert table.players[1].view(table.id)["pack"] is None
    assert (stored_pictures(world), world.sql("SELECT * FROM packs")) == (0, [])


@pytest.mark.parametrize(
    ("pack", "rules", "expected"),
    [
        ("sea", "standard", (10, 4, 4)),
        ("sea", "short", (7, 4, 4)),
        ("sea", {"ranks": 13}, (10, 4, 4)),
        ("ten", "standard", (6, 2, 2)),
        ("ten", {"copies": 2, "ranks": 5}, (5, 2, 2)),
        ("ten", {"book_size": 4}, (6, 4, 4)),
    ],
)
def test_a_pack_fills_in_what_the_rules_leave_out(lite, pack, rules, expected):
    made = LobbyFactory(api=lite.api, pack=pack, rules=rules, visibility="public").view()["rules"]
    assert (made["ranks"], made["copies"], made["book_size"]) == expected


def test_built_in_packs_need_no_token_and_come_in_any_language(lite):
    packs = lite.api.get("/packs", language="de")["packs"]
    assert packs[0]["id"] == "sea" and {(p["language"], p["built_in"]) for p in packs} == {
        ("de", True)
    }
    table = GameFactory(api=lite.api, pack="ten", seed="sums").play(asks=1)
    asked = re.search(r"for “(\d+)(?:\s\+\s(\d+))?”", json.dumps(table.view(), ensure_ascii=False))
    assert int(asked[1]) + int(asked[2] or asked[1]) == 10


def test_a_pack_gets_round_no_set_phrases_block_or_suspension(lite):
    ann, stranger = PlayerFactory.create_batch(2, api=lite.api)
    pack = make(ann, photo())
    game = {"seats": 2, "pack": pack["id"]}
    GameFactory(api=lite.api, host=ann, guests=[stranger], visibility="public")
    for more in {"visibility": "public"}, {"challenge": [stranger.id]}:
        assert ann.refused("POST", "/games", game | more) == (422, "pack_not_built_in")

    table = GameFactory(api=lite.api, host=ann, pack=pack["id"]).play(asks=1)
    bob = table.players[1]

    def bob_sees():
        paths = table.path, f"{table.path}/replay", f"{table.path}/pictures", "/me/games"
        said = [json.dumps(bob.get(path), ensure_ascii=False) for path in paths]
        return {bool(re.search("“|data:image", each)) for each in said}

    assert bob_sees() == {True}
    bob.call("PUT", f"/me/blocks/{ann.id}")
    assert bob_sees() == {False}
    bob.call("DELETE", f"/me/blocks/{ann.id}")
    lite.gofish("moderate", "act", "suspend", ann.id, "Rude")
    assert bob_sees() == {False}
    assert ann.refused("POST", "/pictures", content=photo()) == (403, "suspended")


def test_a_pupil_is_shown_only_what_their_teacher_chose(lite):
    teacher, member = PlayerFactory.create_batch(2, api=lite.api)
    pack, other = make(teacher, photo()), make(member)
    league = teacher.post("/leagues", {"name": "Class 4", "pack": pack["id"]})
    path = f"/leagues/{league['id']}"
    member.post(f"{path}/join", {"invite": league["invite"]})
    card = teacher.post(f"{path}/pupils", {"names": ["Pip"]})["cards"][0]
    pupil = Api(lite.api.http, **lite.api.post("/tokens", {"code": card["code"]}))
    pairing = teacher.post(f"{path}/start")["pairings"][0]["id"]
    view = pupil.post(f"{path}/pairings/{pairing}/play")
    assert (view["pack"], view["rules"]["ranks"], league["pack"]) == (pack, 5, pack)
    assert pupil.get(f"/games/{view['id']}/pictures")["pictures"]

    friendly = member.post("/games", {"seats": 2, "pack": other["id"]})
    joined = pupil.post(f"/games/{friendly['id']}/join", {"invite": friendly["invite"]})
    assert joined["pack"] is None
    assert pupil.refused("GET", f"/packs/{other['id']}") == (404, "pack_not_found")
    copy = {name: other[name] for name in ("name", "language", "items")}
    assert pupil.refused("POST", "/packs", copy) == (403, "managed_account")


def test_an_arbiter_sees_what_was_reported_and_can_remove_it(world):
    (ann, bob), judy = PlayerFactory.create_batch(2, api=world.api), arbiter_of(world)
    deleted, pack, twin = (make(ann, photo(colour)) for colour in ("blue", "red", "red"))
    reports = [
        bob.post("/reports", {"message": it["id"], "reason": "Rude"}) for it in (deleted, pack)
    ]
    ann.call("DELETE", f"/packs/{deleted['id']}")
    listed = {each["id"]: each for each in judy.get("/reports")["reports"]}
    for report, removed in zip(reports, (True, False), strict=True):
        shown = listed[report["id"]]
        assert (shown["kind"], shown["removed"]) == ("pack", removed) and "owl" in shown["text"]
        assert len(judy.get(f"/reports/{report['id']}/pictures")["pictures"]) == 1

    act = {"player": ann.id, "reason": "Rude"}
    judy.post("/moderation/acts", act | {"act": "dismiss", "report": reports[0]["id"]})
    judy.post("/moderation/acts", act | {"act": "remove_message", "message": pack["id"]})
    assert ann.refused("GET", f"/packs/{pack['id']}") == (404, "pack_not_found")
    assert (ann.get(f"/packs/{twin['id']}/pictures")["pictures"], stored_pictures(world)) == ({}, 0)


def test_an_upload_is_turned_upright_shrunk_and_stripped_and_pruned_if_unused(lite):
    ann, exif = PlayerFactory(api=lite.api), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera"  # Turn it clockwise; the make.
    sideways = Image.new("RGB", (1600, 1200), "blue")
    sideways.paste("red", (0, 0, 800, 1200))
    sideways.save(file := io.BytesIO(), "JPEG", exif=exif, comment="Secret", xmp=b"Secret")
    url = ann.post("/pictures", content=file.getvalue())["url"]
    kept = opened(url)
    assert kept.size == (400, 400) and b"Secret" not in b64decode(url.partition(",")[2])
    assert kept.getpixel((390, 10))[0] > 200 > kept.getpixel((10, 390))[0]
    clear = ann.post("/pictures", content=photo((0, 0, 0, 0), kind="PNG", mode="RGBA"))
    assert opened(clear["url"]).getpixel((200, 200)) == (255, 255, 255)

    for content, refusal in [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", (422, "bad_picture")),
        (file.getvalue()[:5000], (422, "bad_picture")),
        (photo(0, (4000, 4000), "PNG", "1"), (422, "picture_too_big")),
    ]:
        assert ann.refused("POST", "/pictures", content=content) == refusal
    make(ann, photo())
    lite.pass_time(hours=25)
    assert stored_pictures(lite) == 1


def test_a_pack_is_refused_with_the_cause(lite):
    ann, items = PlayerFactory(api=lite.api), [{"word": word} for word in WORDS]
    for wrong, cause in [
        ({"word": "Cat"}, "two of them have the card"),
        ({"word": "bee", "picture": "https://example.org/bee.png"}, "one emoji"),
        ({"word": "bee", "partner": {"word": "\u200b"}}, "blank"),
    ]:
        body = {"name": "Farm", "language": "en", "items": [*items, wrong]}
        assert cause in ann.send("POST", "/packs", body).json()["detail"]


def test_retry_makes_one_pack_and_brings_back_no_deleted_one(lite):
    ann, key = PlayerFactory(api=lite.api), {"Idempotency-Key": "1"}
    body = {"name": "Ours", "language": "en", "items": [{"word": word} for word in WORDS]}
    first = ann.call("POST", "/packs", body, headers=key)
    assert ann.call("POST", "/packs", body, headers=key) == first
    other = body | {"name": "Other"}
    assert ann.refused("POST", "/packs", other, headers=key) == (422, "idempotency_key_reused")
    table = GameFactory(api=lite.api, host=ann, pack=first["id"])
    ann.call("DELETE", f"/packs/{first['id']}")
    assert ann.call("POST", "/packs", other, headers=key)["id"] != first["id"]
    assert table.view()["pack"] is None
