"""What must hold of the log, the clocks, the results and the standings."""

import json
from collections import Counter
from itertools import combinations

from tests.support.faults.crowd import moment
from tests.support.records import check

from .model import DAY

# Downtime of under a second at the start of a turn is not given back.
_SLACK_SECONDS = 1.1
_DERIVED = "results", "meetings", "rating_steps", "game_states", "memberships"


def event_may_follow(model, game, event, now):
    assert event["seq"] == len(game.events) + 1, f"the feed skipped or repeated: {event}"
    assert not (game.void or game.awarded), f"stored after a ruling stopped the game: {event}"
    data = event["data"]
    if event["type"] == "timed_out":
        owed = model.least_time_left(game, now)
        assert owed < _SLACK_SECONDS, f"timed out with {owed:.0f} s left"
    if event["type"] == "forfeited" and data["cause"] == "idle":
        had = model.time_to_ask(game, now)
        assert had > data["idle_seconds"] - _SLACK_SECONDS, f"claimed after {had:.0f} s"
    if event["type"] == "joined" and (guest := model.people.get(data.get("player"))):
        assert not (guest.suspended or guest.erased), "a barred player sat down"
        for other in map(model.people.get, game.people):
            is_kept_apart = other.id in guest.card_makers or guest.id in other.card_makers
            assert not is_kept_apart, "a card's maker sat with its account"
            assert game.terms.get("league") or not model.is_blocked(guest.id, other.id), (
                "players sat together across a block"
            )
            assert not (game.public and (guest.is_pupil or other.is_pupil)), "a pupil in public"


def asks_are_in_the_log_once(game):
    by_hand = [
        event
        for event in game.events
        if event["type"] == "asked"
        and event["data"]["by"] == "player"
        and not event["data"].get("planned")
    ]
    assert by_hand == [event for _, _, event in game.asks], "an ask was lost or applied twice"


def view_fits_the_log(model, game, who, view, now):
    status = "cancelled" if (game.void or game.awarded) and not game.winners else game.status
    shown = view["hash"], view["status"], view["void"], view["awarded"]
    awarded = None if game.void else game.awarded
    assert shown == (game.events[-1]["hash"], status, game.void, awarded), f"the view is {shown}"
    if game.is_dealt:
        counts = [seat["cards"] for seat in view["seats"]], view["stock"]
        assert counts == (list(map(len, game.hands)), len(game.stock)), "the cards are miscounted"
        if who.id in game.people:
            hand = game.hands[game.seats.index(who.id)]
            assert set(view["you"]["hand"]) == hand, "the hand is not the log's"
    if game.is_running and game.terms["turn_seconds"] and not view["paused"]:
        _deadline_is_fair(model, game, view, now)


def _deadline_is_fair(model, game, view, now):
    left, owed = moment(view["deadline"]) - now, model.least_time_left(game, now)
    assert left > owed - _SLACK_SECONDS, f"the turn shows {left:.0f} s left of {owed:.0f}"
    assert not 0 < left < model.time_away(game, now), "the turn ends during its player's holiday"
    most = model.most_time_left(game, now) + DAY * view["clock_waits"]
    assert left < most + _SLACK_SECONDS, f"the turn shows {left:.0f} s left, of at most {most:.0f}"


def note_time_shown(model, game, view, now):
    """A player gets the time that their clock has been seen to have, whatever stops it later."""
    if game.is_running and view["deadline"]:
        left = moment(view["deadline"]) - now - model.time_away(game, now)
        if view["clock_waits"]:
            left = min(left, game.terms["turn_seconds"])
        game.shown = now, left


def feed_agrees(game):
    ruling = game.last_feed_ruling or {"void": False, "winners": None}
    winners = None if ruling["void"] else ruling["winners"] or game.winners
    assert (ruling["void"], winners) == (game.void, game.result), f"the feed says {ruling}"


def history_agrees(run, who):
    mine = [game for game in run.model.games.values() if who.id in game.people and game.result]
    won = [game for game in mine if game.seats.index(who.id) in game.result]
    stats = run.get(who, f"/players/{who.id}/stats")
    shown = [stats[name] for name in ("games", "wins", "ties", "rated_games")]
    tied = sum(len(game.result) > 1 for game in won)
    rated = sum(game.terms.get("rated", False) for game in mine)
    true = [len(mine), len(won), tied, rated]
    assert shown == true, f"the profile has {shown}, not {true}"
    page = run.get(who, "/me/games", result="won")
    listed = {each["id"] for each in page["games"]}
    assert page["next"] or listed == {game.id for game in won}, "the list of wins is wrong"


def inbox_agrees(run, who):
    page = run.get(who, "/me/games", turn="mine")
    listed = {each["id"] for each in page["games"] if each["my_turn"]}
    mine = {game.id for game in run.model.games.values() if game.to_play == who.id}
    assert page["next"] or listed == mine, "the list of turns is wrong"


def standings_add_up(model, league, page):
    points, lost, decided = Counter(), Counter(), Counter()
    for pairing in page["pairings"]:
        _pairing_fits_its_game(pairing, model.games.get(pairing["game"]))
        result = pairing["result"] or {"how": None, "winners": []}
        for player in pairing["players"]:
            has_won = player in result["winners"]
            points[player] += has_won and 1 / len(result["winners"])
            lost[player] += bool(result["winners"]) and not has_won
            decided[player] += result["how"] not in (None, "void")
    byes = Counter(each["player"] for each in page["byes"])
    for line in page["standings"]:
        player, from_games = line["player"], line["won"] + line["tied"] / 2
        assert from_games == points[player], f"wins and ties don't fit the pairings: {line}"
        assert 0 <= line["points"] - from_games <= byes[player], f"points don't add up: {line}"
        assert lost[player] <= line["lost"], f"a loss is not counted: {line}"
        assert line["won"] + line["tied"] + line["lost"] <= decided[player], f"too many: {line}"
    order = [(-line["points"], line["missed"]) for line in page["standings"]]
    assert order == sorted(order), "the standings are out of order"
    pairs = [frozenset(each["players"]) for each in page["pairings"]]
    assert len(pairs) == len(set(pairs)), "two players are paired twice"
    if league.started and page["rounds"] is None:
        assert set(pairs) == set(map(frozenset, combinations(league.members, 2))), "no round robin"
    if page["status"] == "finished":
        assert all(each["result"] for each in page["pairings"]), "finished, but undecided"


def final_standings_stay(league, page):
    if league.final or page["final"]:
        now = {line["player"]: line["points"] for line in page["standings"]}
        league.final = league.final or now
        assert page["final"] and now == league.final, "final standings changed with no ruling"


def _pairing_fits_its_game(pairing, game):
    result = pairing["result"] or {"how": None}
    if result["how"] in ("played", "awarded") or (game and game.awarded and not game.void):
        winners = game.result and [game.seats[seat] for seat in game.result]
        how = "awarded" if game.awarded else "played"
        assert result == {"how": how, "winners": winners}, f"not its game's result: {pairing}"


def projections_equal_their_rebuild(site):
    def derived():
        return [sorted(site.node.sql(f"SELECT * FROM {name}"), key=repr) for name in _DERIVED]

    followed = derived()
    site.operate("db", "check")
    site.operate("db", "rebuild")
    for name, before, after in zip(_DERIVED, followed, derived(), strict=True):
        assert before == after, f"rebuilding changed {name}: {set(before) ^ set(after)}"


def replays_the_same(run, game, who):
    frames = run.get(who, f"{game.path}/replay", as_="all")["frames"]
    assert [frame["event"] for frame in frames] == game.events, "the replay is not the log"
    cards = [[seat["hand"] for seat in frame["seats"] if "hand" in seat] for frame in frames]
    game.replay = game.replay or cards
    assert cards == game.replay, "an old game replays differently"


def record_verifies(run, game, who):
    record = run.get(who, f"{game.path}/record")
    verdict = check(record, run.get(who, "/server")["keys"]).verdict
    assert verdict == "valid", f"the record is {verdict}: {json.dumps(record)}"


def is_due_to_end(model, game):
    league = model.league_of(game)
    has_clock = game.is_open or (game.is_running and game.terms["turn_seconds"])
    return bool(has_clock) and not (league and league.paused)


def league_is_due_to_end(page):
    """One with no clock may wait for ever for a game, and one with no days for its players."""
    is_timed = page["ends_at"] or (page["round_days"] and page["turn_seconds"])
    return page["status"] == "active" and bool(is_timed) and not page["paused"]
