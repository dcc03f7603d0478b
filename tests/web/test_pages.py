from playwright.sync_api import expect

from tests.factories import GameFactory, LobbyFactory, PlayerFactory
from tests.support.browser import flaws, press, see


def test_every_page_is_accessible_and_fits(browsers, server):
    ann = PlayerFactory(api=server.api, name="W" * 64)
    done = GameFactory(api=server.api, host=ann, seats=3, seed="tuna").play()
    crowd = GameFactory(api=server.api, host=ann, seats=6, rules="one-card", turn_seconds=3600)
    lobby = LobbyFactory(api=server.api, host=ann, seats=3, bots=["simple"], visibility="public")
    player, stranger = browsers.open(player=ann), browsers.open()
    for page, path, sign in [
        (stranger, "/", "Got any sevens?"),
        (stranger, lobby.path, "invites you to play"),
        (stranger, "/account", "Recovery code, or"),
        (stranger, "/replay", "Record file"),
        (stranger, crowd.path, "No game here"),
        (player, "/", "minutes left"),
        (player, "/new", "House rules"),
        (player, "/account", "This device"),
        (player, lobby.path, "Send this link"),
        (player, crowd.path, "Your turn"),
        (player, done.path, "Game over"),
        (player, f"{done.path}/replay?at=20", "The host chose this deal"),
        (player, f"{done.path}/audit/20", "Still not happy?"),
    ]:
        page.goto(path)
        see(page, sign)
        assert flaws(page) == [], path


def test_new_game_form_reaches_the_server(browsers, server):
    ann = PlayerFactory(api=server.api)
    page = browsers.open("/new", ann)
    page.get_by_text("House rules").click()
    for label, option in [
        ("Seats", "3"), ("Play against", "simple"), ("Start from", "pairs"), ("The turn passes to", "asked"),
        ("Time for each ask", "86400"), ("If someone runs out", "forfeit"),
    ]:  # fmt: skip
        page.get_by_label(label).select_option(option)
    page.get_by_label("Public").check()
    press(page, "Create the game")
    press(page, "Add")
    press(page, "Start now")
    see(page, "Your turn")
    view = ann.view(page.url.rpartition("/")[2])
    assert (view["rules"]["book_size"], view["rules"]["pass_to"], view["capacity"]) == (
        2,
        "asked",
        3,
    )
    assert (view["turn_seconds"], view["on_timeout"], view["visibility"]) == (
        86400,
        "forfeit",
        "public",
    )


def test_account_page(browsers, server):
    ann = PlayerFactory(api=server.api)
    page = browsers.open("/account", ann)
    page.get_by_label("Your name").fill("Annie")
    press(page, "Save name")
    press(page, "Add a device")
    phone = browsers.open(page.get_by_label("Open this on the other device").input_value())
    press(phone, "Sign in")
    see(phone, "Hello, Annie")

    page.reload()
    press(page, "Sign it out")
    expect(page.get_by_role("button", name="Sign it out")).to_have_count(0)
    phone.goto("/account")
    phone.get_by_label("Recovery code").fill(ann.recovery_code)
    press(phone, "Sign in")
    see(phone, "Hello, Annie")

    webhook = page.locator("details", has=page.get_by_label("webhook address"))
    if webhook.get_attribute("open") is None:
        webhook.locator("summary").first.click()
    page.get_by_label("webhook address").fill(f"http://127.0.0.2:{server.port}")
    press(page, "Save address")
    expect(page.get_by_role("alert")).to_contain_text("private or local address")
    press(page, "Delete my account")
    press(page, "Delete for good")
    see(page, "Got any sevens?")
    assert ann.refused("GET", "/me") == (401, "bad_token")
