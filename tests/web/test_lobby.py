"""Making a game, waiting for it to start, and rematches."""

import pytest
from playwright.sync_api import expect

from tests.factories import ExampleGameFactory, LobbyFactory, PlayerFactory
from tests.support.browser import agree, in_time, notice, press, resign, see


def test_lobby_changes_do_not_interrupt_typing(browsers, server):
    table = LobbyFactory(api=server.api, seats=3, visibility="public")
    page = browsers.open(table.path)
    page.get_by_label("Your name").press_sequentially("Ev")
    table.host.call("PUT", f"{table.path}/bots", {"bots": ["random"]})
    see(page, "Random bot")
    page.keyboard.type("e")
    expect(page.get_by_label("Your name")).to_have_value("Eve")
    page.get_by_role("heading", name="The rules").click()
    table.host.call("PUT", f"{table.path}/bots", {"bots": ["greedy"]})
    see(page, "Greedy bot")
    expect(page.get_by_label("Your name")).to_have_value("Eve")


@pytest.mark.parametrize(
    ("path", "button", "sign"),
    [
        ("/", "Play the computer", "Your turn. Tap a card"),
        ("/new", "Create the game", "Waiting for players"),
    ],
)
def test_trying_again_after_a_lost_answer_makes_no_second_game(
    browsers, server, path, button, sign
):
    ann = PlayerFactory(api=server.api)
    page = browsers.open(path, ann)
    page.route("**/api/v1/games", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, button)
    notice(page, "Try again in a moment")
    press(page, button)
    see(page, sign)
    assert len(ann.get("/me/games")["games"]) == 1
    page.goto(path)
    press(page, button)
    page.wait_for_url("**/games/*")
    assert len(ann.get("/me/games")["games"]) == 2


def test_play_again_while_the_table_has_not_loaded_makes_no_second_game(browsers, server):
    ann = PlayerFactory(api=server.api)
    page = browsers.open("/", ann)
    # A 204 leaves the browser on the old page, as a slow connection does.
    page.route(f"{server.url}/games/*", lambda route: route.fulfill(status=204), times=1)
    with page.expect_response(f"{server.url}/games/*"):
        press(page, "Play the computer")
    expect(page.locator("form.stack")).to_have_attribute("aria-busy", "true")
    page.reload()
    press(page, "Play the computer")
    resign(page)
    see(page, "The deal was fair")
    assert len(ann.get("/me/games")["games"]) == 1


def test_new_game_form_explains_itself(browsers, server):
    page = browsers.open("/new", PlayerFactory(api=server.api))
    page.get_by_label("Seats").select_option("3")
    page.get_by_label("And against").select_option("simple")
    see(page, "You go first, then the computer, then people")
    page.get_by_text("House rules").click()
    page.get_by_label("A book is").select_option("2")
    page.locator("input[value=sea]").check(force=True)  # Other cards leave the rules as they are.
    see(page, "Standard, with your changes. A book is: a pair.")
    expect(page.get_by_text("Books of four")).to_have_count(0)

    tuning = page.get_by_text("Tune the simple computer")
    tuning.click()
    page.get_by_label("Asks it remembers").fill("-1")
    tuning.click()
    press(page, "Create the game")
    expect(page.get_by_label("Asks it remembers")).to_be_focused()

    page.get_by_label("Asks it remembers").fill("1")
    page.get_by_label("Seats").select_option("6")
    page.get_by_label("Starting hand").select_option("10")
    press(page, "Create the game")
    notice(page, "There aren't enough cards for everyone")


def test_address_bar_invites_and_a_guest_hears_of_the_confirmed_cancelling(browsers, server):
    table = LobbyFactory(api=server.api, seats=3)
    host = browsers.open(table.path, table.host)
    see(host, "Send this link")
    guest = browsers.open(host.url, PlayerFactory(api=server.api, name="Bob"))
    press(guest, "Join the game")
    see(guest, "Send this link")
    see(host, "Bob")
    press(host, "Cancel game")
    expect(host.get_by_role("dialog")).to_contain_text("Bob joined")
    assert table.view()["status"] == "lobby"
    guest.goto("/")
    agree(host, "Cancel it")
    see(host, "Nothing going yet")
    guest.reload()
    guest.get_by_text("Cancelled", exact=True).click()
    see(guest, "Ann cancelled the game.")
    guest.goto("/")
    see(guest, "Nothing going yet")


def test_lobby_that_a_bot_filled_tells_both_who_must_start(browsers, server):
    bob = PlayerFactory(api=server.api)
    table = LobbyFactory(api=server.api, seats=3, guests=[bob])
    table.host.call("PUT", f"{table.path}/bots", {"bots": ["simple"]})
    for player, listed, heading in [
        (table.host, "Ready to start", "won't begin until you tap Start now"),
        (bob, "The host will start it", "Waiting for Ann to start"),
    ]:
        page = browsers.open("/", player)
        page.get_by_text(listed).click()
        see(page, heading)


def test_rematch_offer_comes_into_sight_and_goes_when_withdrawn(browsers, server):
    table = ExampleGameFactory(api=server.api)
    ann, bob = table.players
    ann.post(f"{table.path}/resign")
    page = browsers.open(table.path, bob, clock="running")
    page.set_viewport_size({"width": 360, "height": 400})
    see(page, "The host chose this deal")
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.locator(".stars")).not_to_be_in_viewport(ratio=1)
    offer = page.get_by_text("Ann wants a rematch")
    first = ann.post(f"{table.path}/rematch")["id"]
    in_time(page, offer)
    expect(offer).to_be_in_viewport()
    ann.post(f"/games/{first}/cancel")
    in_time(page, page.get_by_role("button", name="Rematch", exact=True))
    expect(offer).to_have_count(0)
    ann.post(f"{table.path}/rematch")
    in_time(page, offer)
    press(page, "Play again")
    see(page, "Your turn")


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
