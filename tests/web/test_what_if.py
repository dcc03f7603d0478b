"""Other lines of play, the lessons that lead to them, and the links that share them."""

import re

import pytest
from playwright.sync_api import expect

from tests.factories import GameFactory
from tests.support.browser import agree, flaws, notice, press, see


@pytest.fixture(scope="module")
def table(server):
    return GameFactory(api=server.api, seats=3, seed="tuna").play()


def try_an_ask(page):
    page.locator(".what-if button.group").last.click()
    with page.expect_response("**/api/**/what-if*"):
        page.locator("button.seat").first.click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


def steps(page):
    return page.locator(".what-if .history li")


def test_a_line_is_played_undone_shared_and_withdrawn(browsers, table):
    page = browsers.open(f"{table.path}/replay?at=9", table.host)
    press(page, "What if? Try another ask")
    see(page, "This is not the real game")
    expect(page.get_by_text("Step 9 of")).to_be_hidden()
    try_an_ask(page)
    expect(page).to_have_url(re.compile(r"\?at=9&line=\d\w$"))
    press(page, "Computer finishes")
    see(page, re.compile("In this line, .* (won|tied)"))
    press(page, "Undo")
    expect(steps(page)).to_have_count(1)
    press(page, "Computer finishes")
    expect(steps(page).last).to_contain_text("Game over")

    assert table.host.get(f"{table.path}/share")["code"] is None
    expect(page.get_by_label("Link to this")).to_have_count(0)
    press(page, "Share this game")
    see(page, "Shared by Ann")
    link = page.get_by_label("Link to this line").input_value()
    assert table.invite not in link
    friend = browsers.open(None)
    with friend.expect_request("**/api/**/what-if*") as request:
        friend.goto(link)
    assert request.value.post_data_json["bot_plays"] == []
    expect(steps(friend)).to_have_text(steps(page).all_text_contents())
    press(friend, "Back to the real game")
    see(friend, "Step 9 of")
    assert "share=" in friend.get_by_label("Link to this step").input_value()
    friend.get_by_role("link", name="Check this turn (step 9)").click()
    see(friend, "Step 9 was played by the rules")
    friend.get_by_role("link", name="Back to the table").click()
    friend.get_by_role("link", name="Replay").click()
    see(friend, "Step 4 of")
    friend.goto(link.replace("line=", "line=5A"))
    notice(friend, "can't be played")
    see(friend, "Step 9 of")

    page.go_back()
    see(page, "Step 9 of")
    press(page, "Withdraw")
    agree(page, "Withdraw")
    see(page, "This game is private")
    friend.goto(link)
    see(friend, "This link has been withdrawn")


def test_the_result_leads_to_lessons_that_can_be_tried_again(browsers, table):
    review = table.host.get(f"{table.path}/review")
    lesson = next(each for each in review["lessons"] if each["evidence"] and each["better"])
    page = browsers.open(table.path, table.host)
    held = []
    page.route("**/api/**/review*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/**/review*"):
        page.get_by_role("link", name="Review your game").click()
    expect(page.locator(".lessons progress")).to_be_in_viewport()
    held[0].continue_()
    expect(page.locator(".lesson").first).to_be_in_viewport()
    card = page.locator(".lesson").nth(review["lessons"].index(lesson))
    card.get_by_text("See the clues").click()
    clue = lesson["evidence"][0]["seq"]
    card.get_by_role("button", name=f"See step {clue}", exact=True).first.click()
    expect(page.get_by_text(f"Step {clue} of")).to_be_in_viewport()
    card.get_by_role("button", name=f"See step {lesson['seq']}", exact=True).click()
    expect(page.locator(".swing")).to_contain_text(f"After step {lesson['seq']}, you had")
    expect(page.locator(".swing")).to_contain_text("Your choice took away")

    expect(page.locator(".graded li").first).to_be_hidden()
    page.get_by_text("All your asks").click()
    for ask, words in zip(
        review["asks"], page.locator(".graded li").all_inner_texts(), strict=True
    ):
        assert "You asked" in words and ask["grade"] in words.lower()
        assert ("lucky fish" in words) == (ask["outcome"] == "lucky_fish")
        assert "would ask" not in words or ask["grade"] in ("mistake", "blunder")
    assert flaws(page) == []

    card.get_by_role("button", name="Try it again").click()
    see(page, "Your turn. Tap a card")
    hand = table.view(at=lesson["seq"] - 1)["you"]["hand"]
    expect(page.locator(".what-if .board [role=img].card")).to_have_count(len(hand))
    while not steps(page).filter(has_text="Bob asked").count():
        try_an_ask(page)
    expect(page.locator(".what-if .ticker")).to_contain_text("You asked")
    expect(page.locator(".what-if .ticker")).to_contain_text("Bob asked")
    expect(page.locator(".what-if .seat [role=img].card")).to_have_count(0)
    expect(steps(page).filter(has_text=re.compile("(Bob|Cy) drew the"))).to_have_count(0)
    assert flaws(page) == []
    page.reload()
    press(page, "Undo")
    see(page, "Your turn. Tap a card")
