"""Chat, blocking, challenges and removing a guest."""

import re

from playwright.sync_api import expect

from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory
from tests.support.browser import agree, flaws, menu, notice, press, see

HOSTILE = "<img src=x onerror=alert(1)>"


def test_chat_is_marked_until_it_is_read_and_a_writer_can_be_blocked(browsers, server):
    table = ExampleGameFactory(api=server.api)
    ann, bob = table.players
    page = browsers.open("/", ann, clock="stopped")
    see(page, "Your turn")
    bob.post(f"{table.path}/messages", {"text": HOSTILE})
    page.get_by_text("1 new message").click()
    see(page, "Tap a card")
    bob.post(f"{table.path}/messages", {"text": "Hurry up"})
    chip = page.get_by_role("button", name="2 new messages")
    for part in (chip, page.locator(".hand"), page.locator(".seat")):
        expect(part).to_be_in_viewport(ratio=1)
    chip.click()
    see(page, HOSTILE)
    expect(page.locator(".chip")).to_have_accessible_name("Chat")
    page.get_by_label("Your message").fill("Thinking")
    press(page, "Send")
    expect(page.locator(".messages p")).to_have_text([HOSTILE, "Hurry up", "Thinking"])
    expect(page.get_by_label("Your message")).to_have_value("")
    page.goto("/")
    see(page, "Your turn")
    expect(page.get_by_text("new message")).to_have_count(0)

    page.goto(table.path)
    press(page, "Chat")
    for verb, blocked in (("Go back", []), ("Block", [bob.id])):
        press(page.locator(".messages"), "Block")
        agree(page, verb)
        if blocked:
            notice(page, "Bob is blocked")
        assert [player["id"] for player in ann.get("/me/blocks")["players"]] == blocked
    expect(page.locator(".messages p")).to_have_text(["Thinking"])
    press(page, "Report")
    page.get_by_label("What is it about?").select_option(label="“Hurry up”")
    agree(page, "Send the report")
    notice(page, "Your report was sent")
    press(page, "Unblock")
    expect(page.get_by_text("Blocked", exact=True)).to_have_count(0)
    assert ann.get("/me/blocks")["players"] == []


def test_message_whose_answer_is_lost_survives_a_reload_and_is_sent_once(browsers, server):
    table = ExampleGameFactory(api=server.api)
    page = browsers.open(table.path, table.host)
    for text, arrives in (("Lost on the way", False), ("Its answer lost", True)):

        def lose(route, arrives=arrives):
            if route.request.method == "GET":
                return route.continue_()
            if arrives:
                route.fetch()
            return route.abort()

        page.route("**/messages", lose)
        press(page, "Chat")
        page.get_by_label("Your message").fill(text)
        with page.expect_event("requestfailed"):
            press(page, "Send")
        page.goto("about:blank")
        page.unroute_all(behavior="ignoreErrors")
        with page.expect_response(lambda answer: answer.status == 201):
            page.goto(table.path)
    press(page, "Chat")
    expect(page.locator(".messages p")).to_have_text(["Lost on the way", "Its answer lost"])
    expect(page.get_by_label("Your message")).to_have_value("")


def test_public_game_has_only_phrases_and_a_bot_game_has_no_chat(browsers, server):
    table = GameFactory(api=server.api, visibility="public")
    phrase = table.host.get(f"{table.path}/messages")["phrases"][0]
    page = browsers.open(table.path, table.host)
    press(page, "Chat")
    press(page, phrase)
    expect(page.locator(".messages p")).to_have_text([phrase])
    expect(page.get_by_role("textbox")).to_have_count(0)
    assert flaws(page) == []

    page.goto(GameFactory(api=server.api, host=table.host, seats=3, bots=["simple"] * 2).path)
    expect(menu(page).locator(".folds summary:visible")).to_have_text(
        ["What the table knows", "History", "How to play"]
    )
    expect(page.get_by_role("button", name=re.compile("Chat|Report|Block"))).to_have_count(0)
    expect(page.locator(".history")).not_to_contain_text("Simple bot")


def test_challenge_is_made_declined_and_accepted_with_no_link(browsers, server):
    ann, bob = ExampleGameFactory(api=server.api).players
    host, guest = browsers.open("/", ann), browsers.open("/", bob)

    def challenge():
        host.goto("/")
        host.get_by_role("link", name="Challenge", exact=True).click()
        press(host, "Create the game")
        see(host, "No answer yet")
        expect(host.get_by_label("Send this link")).to_have_count(0)
        see(guest, "Challenges you")

    challenge()
    expect(guest).to_have_title(re.compile(r"^\(1\)"))
    press(guest, "Decline")
    see(host, "This game was cancelled")
    expect(guest).to_have_title("Go Fish")
    challenge()
    press(guest, "Accept")
    see(guest, "Waiting for Ann")
    see(host, "Your turn")
    guest.goto("/")
    challenge()
    guest.get_by_text("Challenges you").click()
    see(guest, "Ann challenges you")
    press(guest, "Join the game")
    see(host, "Your turn")


def test_host_removes_a_guest_who_is_told_so(browsers, server):
    bob = PlayerFactory(api=server.api, name="Bob")
    table = LobbyFactory(api=server.api, seats=3, guests=[bob])
    host, guest = browsers.open(table.path, table.host), browsers.open(table.path, bob)
    see(guest, "Send this link")
    expect(guest.get_by_role("button", name="Remove")).to_have_count(0)
    press(host, "Remove")
    agree(host, "Remove")
    see(guest, "The host took you out of it")
    expect(host.get_by_text("Free seat")).to_have_count(2)


def test_rematch_that_everyone_has_answered_tells_its_host_to_start(browsers, server):
    table = GameFactory(api=server.api, seats=3)
    ann, bob, cy = table.players
    for player in (ann, cy):
        player.post(f"{table.path}/resign")
    rematch = f"/games/{cy.post(f'{table.path}/rematch')['id']}"
    page = browsers.open("/", cy)
    see(page, "No answer yet")
    bob.post(f"{rematch}/join")
    ann.post(f"{rematch}/leave")
    see(page, "Ready to start")
    see(browsers.open("/", bob), "The host will start it")


def test_long_chat_is_whole_and_once_read_stays_read(browsers, server):
    table = ExampleGameFactory(api=server.api)
    ann, bob = table.players
    for number in range(202):
        bob.post(f"{table.path}/messages", {"text": f"Number {number}"})
    page = browsers.open(table.path, ann)
    press(page, "202 new messages")
    bob.post(f"{table.path}/messages", {"text": "Number 202"})
    expect(page.locator(".messages p")).to_have_text([f"Number {each}" for each in range(203)])
    expect(page.get_by_text("Number 202", exact=True)).to_be_in_viewport()
    page.goto("/")
    see(page, "Your turn")
    expect(page.get_by_text("new message")).to_have_count(0)


def test_words_of_a_guest_who_has_left_can_still_be_reported(browsers, server):
    bob = PlayerFactory(api=server.api, name="Bob")
    table = LobbyFactory(api=server.api, seats=3, guests=[bob])
    bob.post(f"{table.path}/messages", {"text": "You smell"})
    bob.post(f"{table.path}/leave")
    page = browsers.open(table.path, table.host)
    page.locator("summary", has_text="Chat").click()
    see(page, "You smell")
    expect(page.locator(".messages").get_by_role("button", name="Report")).to_be_visible()
