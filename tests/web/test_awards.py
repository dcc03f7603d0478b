"""An organiser decides games from a phone, and every page then names the right winner."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.factories import GameFactory, PlayerFactory
from tests.support.browser import agree, flaws, press, see
from tests.support.leagues import League

PHONE = {"viewport": {"width": 360, "height": 640}}


def rule(page, choice, why):
    press(page, "Decide")
    page.get_by_label(choice).check()
    page.get_by_label("Why?").fill(why)
    assert not flaws(page)
    press(page, "Send the ruling")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_organiser_awards_corrects_and_reopens_a_game(browsers, server):
    league = League(server, 2)
    (pairing,) = league.pairings("open")
    table = league.deal(pairing)
    ann, bob = (seat["label"] for seat in table.view()["seats"])
    player = browsers.open(table.path, table.players[0], **PHONE)
    teacher = browsers.open(league.path, league.organiser, **PHONE)
    teacher.get_by_text("Round 1").click()
    rule(teacher, f"{bob} wins", "<b>Peeking</b>")
    expect(player.get_by_role("heading", name=f"{bob} won")).to_be_visible()
    see(player, "<b>Peeking</b>")
    see(teacher, "Until then, a game can be played again")

    teacher.get_by_text("Finished rounds").click()
    rule(teacher, f"{ann} wins", "Wrong child")
    expect(player.get_by_role("heading", name="You won")).to_be_visible()
    see(player, "Wrong child")
    player.goto(server.url)
    see(player, "You won")

    rule(teacher, "Open it again", "Fire drill")
    player.goto(server.url + league.path)
    see(player, "Fire drill")
    rule(teacher, f"{ann} didn't come", "Went home")
    press(teacher, "Make the standings final")
    agree(teacher, "Make the standings final")
    see(teacher, "Final standings")
    see(teacher, f"{bob} won.")
    expect(teacher.get_by_role("button", name="Decide", include_hidden=True)).to_have_count(0)


def test_upheld_complaint_overturns_a_finished_game(browsers, server):
    ann, bob = (PlayerFactory(api=server.api, name=name) for name in ("Ann", "Bob"))
    table = GameFactory(api=server.api, host=ann, guests=[bob]).play(1)
    bob.post(f"{table.path}/resign")
    case = bob.post(f"{table.path}/disputes", {"seq": 4, "reason": "Not me"})["id"]
    player = browsers.open(table.path, ann, **PHONE)
    expect(player.get_by_role("heading", name="You won")).to_be_visible()
    judy = PlayerFactory(api=server.api)
    server.operate("players", "role", judy.id, "arbiter")
    judge = browsers.open(f"/arbiter?dispute={case}", judy, **PHONE)
    judge.get_by_label("Decision").select_option("upheld")
    judge.get_by_label("Why?").fill("Ann had the tablet")
    judge.get_by_label("Who wins?").select_option(label="Bob wins")
    press(judge, "Send the ruling")
    see(judge, "A ruling gave this game to Bob.")
    expect(player.get_by_role("heading", name="Bob won")).to_be_visible()
    for page in ("replay", f"audit/{table.view()['seq']}"):
        player.goto(f"{server.url}{table.path}/{page}")
        see(player, "A ruling gave this game to Bob.")


def test_league_is_started_to_end_today(browsers, server):
    teacher = PlayerFactory(api=server.api)
    path = f"/leagues/{teacher.post('/leagues', {'name': '4B'})['id']}"
    teacher.post(f"{path}/pupils", {"names": ["Ann", "Bob"]})
    daytime = (
        "Asia/Tokyo" if datetime.now(UTC).hour == 23 else "UTC"
    )  # Today must not end meanwhile.
    page = browsers.open(path, teacher, timezone_id=daytime, **PHONE)
    page.get_by_label("Finish").select_option(label="Today")
    press(page, "Start the league")
    agree(page, "Start")
    see(page, "The league ends:")
    page.get_by_text("Set it to end today").click()
    press(page, "Take the end time away")
    expect(page.get_by_text("The league ends:")).to_have_count(0)
    assert teacher.get(path)["ends_at"] is None
