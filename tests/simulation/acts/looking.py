"""Reading. It changes little, but every answer is searched for what it should not hold."""

from .. import checks
from ..model import NOBODY

_OF_A_GAME = [
    *("", "/events", "/replay", "/knowledge", "/record", "/summary", "/refusals", "/plan"),
    *("/messages", "/disputes", "/rulings", "/share", "/ratings", "/characters"),
]
_OF_A_SERVER = [
    *("/me", "/me/games", "/me/blocks", "/me/activity", "/me/opponents", "/me/leagues", "/packs"),
    *("/games", "/leaderboard", "/disputes", "/reports", "/outages", "/moderation/acts", "/feed"),
]


def anyone(run):
    return run.one_of(run.person(), run.person(), run.person(), run.judge, NOBODY)


def look_at_a_game(run, game=None):
    game = game or run.game()
    who = run.person(among=game.known_to) if run.chance(0.5) else anyone(run)
    invite = run.one_of(None, game.invite, game.share and game.share[0])
    seq = run.random.randint(1, len(game.events))
    for part in [*run.random.sample(_OF_A_GAME, 4), f"/audit/{seq}"]:
        run.send(who, "GET", game.path + part, invite=invite)
    sight = {"as_": run.one_of("all", 0, 1)} if run.chance(0.5) else {}
    run.send(who, "GET", game.path, invite=invite, at=seq, **sight)
    if who.id in game.people:
        run.view(who, game)
        if game.status == "finished":
            checks.replays_the_same(run, game, who)


def read_what_was_said(run, game=None):
    game = game or run.pick(run.model.words.values(), lambda it: it.game).game
    readers = [run.model.people[each] for each in game.people]
    for who in [*(each for each in readers if each.token), anyone(run)]:
        for part in ("/messages", "/disputes", "/rulings", "/record"):
            run.send(who, "GET", game.path + part)


def save_a_case_file(run):
    game = run.game(lambda it: it.disputes)
    who = run.person(among=game.people) if run.chance(0.7) else anyone(run)
    run.attempt(who, "GET", f"/disputes/{run.one_of(*game.disputes)}/case.html")


def upload_a_record(run):
    game = run.game(lambda it: it.status == "finished")
    record = run.get(who := run.person(among=game.people), f"{game.path}/record")
    verdict = run.attempt(who, "POST", "/records/replay", record)["verdict"]
    assert verdict == "valid", f"the server calls its own record {verdict}"


def look_around(run):
    who, other = anyone(run), run.person()
    for path in [*run.random.sample(_OF_A_SERVER, 4), f"/players/{other.id}/stats"]:
        run.send(who, "GET", path)
    run.send(who, "GET", "/me/export", format=run.one_of("account", "records", "asks-csv"))
    if run.model.packs:
        run.send(who, "GET", f"/packs/{run.pick(run.model.packs.values()).id}")


def look_at_my_games(run):
    who = run.person()
    checks.history_agrees(run, who)
    checks.inbox_agrees(run, who)


def look_at_a_league(run):
    league, who = run.pick(run.model.leagues.values()), anyone(run)
    invite = run.one_of(None, league.invite)
    run.league_page(league)
    if run.send(who, "GET", league.path, invite=invite).is_success:
        has_a_part = who.id in (league.organiser, *league.members)
        assert has_a_part or who.is_arbiter or invite, "a stranger was shown a league"
    run.send(who, "GET", f"{league.path}/standings.csv", invite=invite)


ACTS = [
    *(look_at_a_game, read_what_was_said, save_a_case_file, look_around, look_at_my_games),
    *(look_at_a_league, upload_a_record),
]
