"""No answer holds a card, a text or an account that its reader may not see."""

import re

from .model import DAY

# Every text that the simulator writes holds one of these, so any answer can be searched for it.
MARK = re.compile(r"zq[0-9a-f]{8}")
_CARD = re.compile(r"[2-9TJQKA][CDHS]")
_HASH = re.compile(r"\b[0-9a-f]{64}\b")
_FOR_EVERYONE = ("/games", "/leaderboard")


def check_answer(model, who, request, response, now):
    path, text = request["path"], response.text
    about = path.split("/")[2] if path.count("/") > 1 else None
    game = model.games.get(about) or model.by_dispute.get(about)
    if game and response.is_success and request["method"] == "GET":
        assert may_open(model, who, game, request["invite"], now), "a private game was opened"
    if path.endswith("/stats") and response.is_success:
        assert _may_see_profile(model, who, about), "a profile was shown"
    if response.headers.get("Content-Type") == "application/json":
        answer = response.json()
        if "seats" in answer and (shown := model.games.get(answer.get("id"))) not in (None, game):
            assert may_open(model, who, shown, None, now), "a private game was opened"
        for card, of_game in _cards(model, answer, game):
            assert _may_see_card(who, of_game, card), f"the card {card} was shown"
    hashes = set(_HASH.findall(text))
    for each in model.games.values() if hashes else ():
        secrets = {each.secret, each.seed} if each.is_dealt else {each.secret}
        assert each.status == "finished" or not hashes & secrets, "a deal was given away"
    check_words(model, who, text, path, is_for_a_report="writer" in request["query"])
    for person in model.people.values():
        if person is not who:
            assert not (person.token and person.token in text), "another's token was shown"
            is_open_to_all = request["method"] == "GET" and path in _FOR_EVERYONE
            if person.is_pupil and (is_open_to_all or not (who.id or request["invite"])):
                assert person.id not in text, "a pupil was shown in public"


def check_words(model, who, text, path="", is_for_a_report=False):
    for mark in set(MARK.findall(text)) & model.words.keys():
        words = model.words[mark]
        is_evidence = who.is_arbiter and path == "/reports"
        is_own_report = path == "/me/export" and words.reported
        assert is_evidence or is_own_report or _may_read(model, who, words, is_for_a_report), (
            f"the {words.kind} {mark} was shown"
        )


def may_open(model, who, game, invite, now):
    if game.public or who.id in game.known_to or model.organises(who, game):
        return True
    if game.share and invite == game.share[0]:
        return True
    if invite == game.invite and not game.invite_closed and now < game.ended_at + DAY + 1:
        return True
    lost_on_time = any(
        event["type"] == "timed_out" or event["data"].get("cause") == "idle"
        for event in game.events
    )
    return who.is_arbiter and bool(game.disputes or (lost_on_time and model.declared))


def _cards(model, value, game):
    """Each with the game that it is told of."""
    if isinstance(value, dict):
        named = (value.get(key) for key in ("game", "id"))
        game = next((model.games[it] for it in named if str(it) in model.games), game)
        for each in value.values():
            yield from _cards(model, each, game)
    elif isinstance(value, list):
        for each in value:
            yield from _cards(model, each, game)
    elif isinstance(value, str) and _CARD.fullmatch(value):
        yield value, game


def _may_see_card(who, game, card):
    return bool(game) and (
        game.status == "finished"
        or who.id in game.revealed_to
        or card in game.cards_seen_by(who.id)
    )


def _may_see_profile(model, who, whose):
    has_met = any({who.id, whose} <= set(game.people) for game in model.games.values())
    return whose == who.id or (has_met and not model.is_blocked(who.id, whose))


def _may_read(model, who, words, is_for_a_report):
    writer, game = model.people[words.writer], words.game
    if writer.erased or words.removed:
        return False
    if who is writer or words.kind == "name":
        return True
    is_blocked = model.is_blocked(who.id, writer.id)
    if words.kind == "pack":
        return not (writer.suspended or is_blocked)
    if words.kind == "ruling":
        is_heard = not writer.suspended and (writer.is_arbiter or not is_blocked)
        return model.judges(who, game) or (who.id in game.known_to and is_heard)
    if words.kind == "dispute" and model.judges(who, game):
        return True
    is_free = words.written_freely and model.has_free_text(game) and not writer.suspended
    return who.id in game.known_to and is_free and (is_for_a_report or not is_blocked)
