"""A pack, from a teacher's list to a colleague's game and its kept replay."""

import re

from playwright.sync_api import expect

from tests.factories import GameFactory, PlayerFactory
from tests.support.browser import flaws, open_file, press, see
from tests.support.packs import make, photo


def test_teacher_makes_a_pack_that_a_colleague_copies_prints_and_plays(browsers, server):
    teacher, colleague = PlayerFactory.create_batch(2, api=server.api)
    page = browsers.open("/packs", teacher)
    page.get_by_label("Type or paste").fill("Farm words:\ncat 🐱\ndog\nhen\n<b>owl\nant")
    press(page, "Make the cards")
    press(page, "Picture: Word 2")
    press(page, "🐶")
    press(page, "Picture: Word 3")
    file = {"name": "hen.jpg", "mimeType": "image/jpeg", "buffer": photo(size=(4000, 3000))}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator(".card image")).to_have_count(1)
    page.reload()
    press(page, "Remove word 5")
    assert flaws(page) == []
    press(page, "Save the pack")
    link = page.get_by_label("The pack's link").input_value()
    pack = teacher.get("/packs")["packs"][-1]
    assert [item["word"] for item in pack["items"]] == ["cat", "dog", "hen", "<b>owl"]
    assert (pack["name"], pack["items"][1]["picture"]) == ("Farm words", "🐶")

    other = browsers.open(link.partition("#")[0], colleague)
    see(other, "you need its link")
    other.goto(link)
    expect(other.locator(".pack-cards image")).to_have_count(1)
    other.get_by_text("Print as real cards").click()
    other.get_by_label("With backs").check()
    press(other, "Print")
    assert len(re.findall(rb"/Type /Page\b", other.pdf(format="Letter"))) == 4
    other.get_by_role("link", name="Change a copy").click()
    press(other, "Save the pack")
    see(other, "Delete the pack")
    expect(other.locator(".pack-cards image")).to_have_count(1)
    other.goto(link)
    press(other, "Play with it")
    other.wait_for_url(f"**/new?pack={pack['id']}")
    assert pack in colleague.get("/packs")["packs"]


def test_replays_and_audits_show_the_pack_and_so_does_a_kept_one_offline(
    browsers, server, tmp_path
):
    ann = PlayerFactory(api=server.api)
    pack = make(ann, photo(), ["</script>", "dog", "hen", "owl"])
    table = GameFactory(api=server.api, host=ann, pack=pack["id"], seed="farm").play()
    asked = next(e["seq"] for e in table.events() if e["data"].get("rank") == "2")
    (kept := tmp_path / "kept.html").write_bytes(
        ann.send("GET", f"{table.path}/record.html").content
    )
    page = browsers.open(f"{table.path}/audit/{asked}", ann)
    see(page, "Where the “</script>” went")
    expect(page.locator(".card image").first).to_be_visible()
    offline = browsers.open(kept.as_uri(), url=tmp_path.as_uri(), offline=True)
    see(offline, "This game checks out")
    page.goto(f"{table.path}/replay")
    opened = browsers.open("/replay", ann)
    open_file(opened, ann.get(f"{table.path}/record"))
    for each in page, offline, opened:
        each.get_by_role("slider").first.fill(str(asked))
        see(each, "“</script>”")
        expect(each.locator(".card image").first).to_be_attached()


def test_pair_with_only_its_partner_is_not_dropped_unseen(browsers, server):
    page = browsers.open("/packs", PlayerFactory(api=server.api))
    page.get_by_label("Type or paste").fill("a, b\nc, d\ne, f\ng, h")
    press(page, "Make the cards")
    page.get_by_label("The pack's name").fill("Letters")
    press(page, "Add a word")
    page.get_by_label("Partner 5", exact=True).fill("j")
    press(page, "Save the pack")
    see(page, "One pair has only its partner")
