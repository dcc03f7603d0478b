import copy
import json
import re

from playwright.sync_api import expect

from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory
from tests.support.browser import DESKTOP, flaws, press, see
from tests.support.records import forged
from tests.support.server import eventually, gofish

HOSTILE = "<img src=x onerror=alert(1)>"


def ask(page):
    page.locator("button.group").first.click()
    with page.expect_response("**/asks"):
        page.locator("button.seat").first.click()


def to_play(pages):
    """The page that is offered an ask, or "over"."""
    for page in pages:
        if page.locator("button.group").count():
            return page
    return all(page.get_by_role("heading", name="Game over").count() for page in pages) and "over"


def save(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_two_friends_play_through_a_restart_then_replay_and_dispute(browsers, server, tmp_path):
    ann = browsers.open(reduced_motion="reduce")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Invite a friend")
    link = ann.get_by_label("Send this link").input_value()
    bob = browsers.open(link, viewport=DESKTOP)
    see(bob, "There is no clock")
    bob.get_by_label("Your name").fill(HOSTILE)
    press(bob, "Join the game")
    expect(ann).to_have_title(re.compile("Your turn"))

    asks = 0
    while (page := eventually(lambda: to_play([ann, bob]))) != "over":
        ask(page)
        asks += 1
        if asks == 10:
            server.kill()
            for each in (ann, bob):
                expect(each.get_by_text("You are offline")).to_be_visible()
            server.start()
    for page in (ann, bob):
        see(page, "your part of the shuffle and your last receipt")
        expect(page.get_by_text("You are offline")).to_have_count(0)
        expect(page.locator("main img")).to_have_count(0)
    see(ann, HOSTILE)
    record, receipt = (
        save(ann, name, tmp_path) for name in ("Download the record", "Download my receipt")
    )
    assert [event["type"] for event in json.loads(record.read_text())["events"]].count(
        "asked"
    ) == asks
    key = server.api.get("/server")["keys"][0]
    assert gofish("verify", record, "--key", key, "--receipt", receipt).returncode == 0
    assert link.partition("invite=")[2] not in server.log.read_text()

    ann.get_by_role("link", name="Replay").click()
    see(ann, "Step 4 of")
    ann.keyboard.press("ArrowRight")
    expect(ann).to_have_url(re.compile(r"/replay\?at=5$"))
    expect(ann.locator(".seat [role=img].card").first).to_be_visible()
    ann.get_by_label("Show").select_option("0")
    expect(ann.locator(".seat [role=img].card")).to_have_count(0)
    see(ann, "% chance")
    press(ann, "Play")
    see(ann, "Step 7 of")

    ann.get_by_role("link", name="Dispute this turn (step 5)").click()
    see(ann, "Step 5 was played by the rules")
    expect(ann.locator(".journey")).to_have_count(4)
    ann.get_by_label("What looks wrong?").fill(HOSTILE + "!")
    press(ann, "Send the dispute")
    see(ann, "disputed this on")
    bob.reload()
    bob.get_by_role("link", name="Ann disputed step 5").click()
    see(bob, HOSTILE + "!")

    ann.goto("/replay")
    ann.get_by_label("Record file").set_input_files(receipt)
    see(ann, "not a game record")
    ann.get_by_label("Record file").set_input_files(record)
    see(ann, "This server signed it")

    for page in (ann, bob):
        page.goto(link.partition("#")[0])
    press(ann, "Rematch")
    press(bob, "Go to the rematch")
    expect(bob).to_have_title(re.compile("Your turn"))


def test_newcomer_plays_the_computer_with_one_click_and_then_the_keyboard(browsers):
    page = browsers.open()
    press(page, "Play the computer")
    expect(page.get_by_text("Save your recovery code")).to_be_visible()
    (cookie,) = page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
    while not page.locator("button.group:focus").count():
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Guest asked Simple bot")
    expect(page.locator("button.group:focus")).to_be_visible()
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    see(page, "This game checks out")


def test_rematch_can_be_declined_from_the_home_page(browsers, server):
    table = ExampleGameFactory(api=server.api)
    ann, bob = table.players
    ann.post(f"{table.path}/resign")
    rematch = ann.post(f"{table.path}/rematch")["id"]
    page = browsers.open("/", bob)
    page.get_by_text("Rematch?").click()
    press(page, "No, thanks")
    see(page, "Nothing going yet")
    assert ann.get(f"/games/{rematch}")["status"] == "cancelled"


def test_double_tap_and_second_tab_ask_once_and_many_tabs_stay_live(browsers, server):
    table = ExampleGameFactory(api=server.api)
    first = browsers.open(table.path, table.host)
    tabs = [first]
    for _ in range(7):
        tabs.append(first.context.new_page())
        tabs[-1].goto(table.path)
        see(tabs[-1], "Your turn")
    first.route("**/events*", lambda route: route.abort())
    for tab in (tabs[-1], first):
        tab.get_by_role("button", name="kings:").click()
        tab.locator("button.seat").dblclick()
    for tab in tabs:
        see(tab, "Ann asked Bob for kings and got one")
    assert table.types().count("asked") == 1


def test_coming_back_shows_what_happened(browsers, server):
    table = ExampleGameFactory(api=server.api, turn_seconds=86400)
    for seat, rank in [(0, "7"), (0, "5"), (1, "2")]:
        table.players[seat].ask(table.id, 1 - seat, rank)
    page = browsers.open(table.path, table.host)
    expect(page.locator(".ticker")).to_have_text(
        re.compile("Since your last turn.*two of diamonds.*twos and got two")
    )
    expect(page.locator("button.group")).to_have_count(0)
    press(page, "Give 1 day more")
    see(page, "48 hours left")


def test_browser_warns_when_the_game_differs_from_what_it_kept(browsers, server):
    table = GameFactory(api=server.api, rules="pairs").play()
    page = browsers.open(table.path, table.host)
    see(page, "This game checks out")
    for kept, complaint in [
        ({"commitment": "0" * 64}, "has been swapped"),
        ({"entropy": ["mine"]}, "was left out"),
        ({"receipt": {"seq": 4, "hash": "0" * 64}}, "not the one in your receipt"),
        (
            {"hand": {"seq": 3, "seat": 0, "cards": ["2C", "2D"]}},
            "not the hand that this deal gives",
        ),
    ]:
        page.evaluate(
            "([key, kept]) => localStorage.setItem(key, kept)",
            [f"game:{table.id}", json.dumps(kept)],
        )
        page.reload()
        expect(page.get_by_role("alert").filter(has_text="does not check out")).to_contain_text(
            complaint
        )
    assert flaws(page) == []

    page.evaluate("localStorage.clear()")
    record = table.host.get(f"{table.path}/record")
    lie = copy.deepcopy(record["events"])
    lie[3]["data"]["given"] += 1
    for served, complaint in [
        (record | {"events": lie}, "Step 4 has been changed"),
        (forged(record, lie), "answer at step 4"),
    ]:
        page.route("**/record", lambda route, _, served=served: route.fulfill(json=served))
        page.reload()
        see(page, complaint)


def test_plain_http_plays_but_says_that_it_cannot_check(browsers, server):
    page = browsers.open(url=f"http://fish.test:{server.port}")
    press(page, "Play the computer")
    ask(page)
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    see(page, "This browser can't check the game")


def test_start_that_the_last_join_beat_raises_no_false_alarm(browsers, server):
    bob, cy = PlayerFactory.create_batch(2, api=server.api)
    table = LobbyFactory(api=server.api, seats=3, guests=[bob])
    page = browsers.open(table.path, table.host)

    def join_first(route):
        cy.post(f"{table.path}/join", {"invite": table.invite})
        route.continue_()

    page.route("**/start", join_first)
    press(page, "Start now")
    see(page, "Your turn")
    for player in (bob, cy):
        player.post(f"{table.path}/resign")
    see(page, "This game checks out")


def test_lobby_changes_do_not_interrupt_typing(browsers, server):
    table = LobbyFactory(api=server.api, seats=3, visibility="public")
    page = browsers.open(table.path)
    page.get_by_label("Your name").press_sequentially("Ev")
    table.host.call("PUT", f"{table.path}/bots", {"bots": ["random"]})
    see(page, "Random bot")
    page.keyboard.type("e")
    expect(page.get_by_label("Your name")).to_have_value("Eve")
