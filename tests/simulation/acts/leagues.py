"""Leagues, and their pupils."""

from contextlib import suppress

from ..model import DAY, FOR_GOOD, League
from ..run import Impossible
from ..site import iso
from . import judging, people, playing


def found_a_league(run, **chosen):
    who = run.person(lambda it: not (it.is_pupil or it.suspended))
    plan = playing.terms(run, who) | {"name": "Club", "round_days": run.one_of(None, 1, 1, 7)}
    plan |= {"rounds": run.one_of(None, None, 2), "rounds_at_once": run.one_of(1, 2)}
    made = run.attempt(who, "POST", "/leagues", plan | chosen)
    league = League(run.label(), made["id"], made["invite"], who.id)
    run.model.leagues[league.id] = league
    if run.chance(0.3):
        join_a_league(run, league, who)
    for _ in range(run.one_of(2, 3, 4)):
        with suppress(Impossible):
            join_a_league(run, league)
    if who.id not in league.members and run.chance(0.6):
        enrol_pupils(run, league)
    return league


def _league(run, started):
    """Now and then a new one, since those that there are may be over, or have nobody to run them."""
    if run.chance(0.85):
        with suppress(Impossible):
            return run.pick(run.model.leagues.values(), lambda it: it.started == started)
    return start_a_league(run) if started else found_a_league(run)


def _official(run, league):
    organiser = run.model.people[league.organiser]
    return run.one_of(*[organiser] * 6 * bool(organiser.token), run.judge, run.judge, run.person())


def join_a_league(run, league=None, who=None):
    league = league or _league(run, started=False)
    who = who or run.adult(lambda it: it.id not in (league.organiser, *league.members))
    run.attempt(who, "POST", f"{league.path}/join", {"invite": league.invite})
    assert not (who.is_pupil or who.suspended or league.started), "they should not have got in"
    league.members.add(who.id)


def _use_card(run, pupil, maker, code):
    pupil.card = code
    pupil.card_makers.add(maker.id)
    pupil.token = run.attempt(pupil, "POST", "/tokens", {"code": code})["token"]


def enrol_pupils(run, league=None):
    league = league or _league(run, started=False)
    who = run.person(among=[league.organiser])
    names = [run.write("name", who) for _ in range(2)]
    for card in run.attempt(who, "POST", f"{league.path}/pupils", {"names": names})["cards"]:
        pupil = run.add_person(card["player"], card["name"], is_pupil=True)
        league.members.add(pupil.id)
        _use_card(run, pupil, who, card["code"])


def _pupil(run):
    """With a league of theirs, and its address there."""
    if not any(each.is_pupil for each in run.model.people.values()):
        enrol_pupils(run)
    pupil = run.person(lambda it: it.is_pupil)
    league = run.pick(run.model.leagues.values(), lambda it: pupil.id in it.members)
    return pupil, _official(run, league), f"{league.path}/pupils/{pupil.id}"


def make_a_new_card(run):
    pupil, who, path = _pupil(run)
    code = run.attempt(who, "POST", f"{path}/card")["code"]
    people.sign_out(pupil)
    people.try_old_ways_in(run, pupil)
    _use_card(run, pupil, who, code)


def release_a_pupil(run):
    pupil, who, path = _pupil(run)
    run.attempt(who, "POST", f"{path}/release")
    pupil.dead_cards.append(pupil.card)
    pupil.is_pupil, pupil.card = False, None
    people.try_old_ways_in(run, pupil)


def play_ones_pupil(run):
    pupil, *_ = _pupil(run)
    host = run.person(among=sorted(pupil.card_makers))
    made = run.attempt(host, "POST", "/games", {"seats": 2})
    run.send(pupil, "POST", f"/games/{made['id']}/join", {"invite": made["invite"]})


def move_a_pupil_up(run):
    pupil, who, _ = _pupil(run)
    league = _league(run, started=False)
    run.attempt(who, "PUT", f"{league.path}/pupils/{pupil.id}")
    league.members.add(pupil.id)


def start_a_league(run, league=None, days=None):
    league = league or _league(run, started=False)
    days = days or (run.chance(0.25) and run.one_of(1, 20))
    body = {"ends_at": iso(run.now + days * DAY)} if days else {}
    page = run.attempt(run.person(among=[league.organiser]), "POST", f"{league.path}/start", body)
    league.started, league.members = True, {line["player"] for line in page["standings"]}
    return league


def _pairing(run, league, *statuses):
    found = [it for it in run.league_page(league)["pairings"] if it["status"] in statuses]
    if not found:
        raise Impossible
    pairing = run.one_of(*sorted(found, key=lambda it: (it["round"], it["players"])))
    return pairing, f"{league.path}/pairings/{pairing['id']}"


def come_to_a_pairing(run, league=None):
    pairing, path = _pairing(run, league or _league(run, started=True), "open", "waiting")
    for player in run.random.sample(pairing["players"], run.one_of(1, 2, 2)):
        view = run.attempt(run.person(among=[player]), "POST", f"{path}/play", {"entropy": "e"})
    return run.model.games[view["id"]]


def play_a_pairing(run):
    playing.ask(run, game := come_to_a_pairing(run))
    playing.resign(run, game)


def rule_on_a_pairings_game(run):
    run.one_of(judging.void, judging.award)(run, come_to_a_pairing(run))


def decide_a_pairing(run):
    league = _league(run, started=True)
    pairing, path = _pairing(run, league, "open", "waiting", "playing", "decided", "later")
    who, winner = _official(run, league), run.one_of(None, *pairing["players"])
    body = {
        "winner": winner,
        "text": "So I say",
        **run.one_of({}, {"no_show": True}, {"void": not winner}),
    }

    def note(_):
        may = (who.is_arbiter or who.id == league.organiser) and who.id not in league.members
        assert may and not who.suspended, "someone with no right to has decided a pairing"
        league.final = None
        game = run.model.games.get(pairing["game"])
        opens = not (winner or body.get("void") or body.get("no_show"))
        if game and not game.void and (game.is_dealt or (game.is_open and opens)):
            winners = winner and [game.seats.index(winner)]
            judging.note_ruling(run, who, game, void=not winner, winners=winners)

    run.attempt(who, "PUT", f"{path}/result", body, then=note)
    run.league_page(league)


def pause_or_resume(run, league=None):
    league = league or _league(run, started=True)

    def note(_):
        if league.paused:
            league.pauses[-1][1] = run.now
        else:
            league.pauses.append([run.now, FOR_GOOD])

    method = "DELETE" if league.paused else "PUT"
    run.attempt(_official(run, league), method, f"{league.path}/pause", then=note)


def nudge(run):
    league = _league(run, started=True)
    run.attempt(_official(run, league), "POST", f"{league.path}/nudge")


def withdraw(run):
    league = run.pick(run.model.leagues.values())
    run.attempt(run.person(among=league.members), "POST", f"{league.path}/withdraw")


def take_a_player_out(run):
    league = _league(run, started=True)
    who, out = _official(run, league), run.person(among=league.members)
    theirs = [it for it in run.league_page(league)["pairings"] if out.id in it["players"]]
    running = [run.model.games[it["game"]] for it in theirs if it["status"] == "playing"]

    def note(_):
        for game in running if who is not out else ():
            judging.note_ruling(run, who, game, void=True)

    run.attempt(who, "POST", f"{league.path}/withdraw", {"player": out.id}, then=note)


def end_a_league(run):
    league = run.pick(run.model.leagues.values())
    page = run.attempt(_official(run, league), "POST", f"{league.path}/end")
    if league.paused and not page["paused"]:
        league.pauses[-1][1] = run.now


def take_a_league_over(run):
    league = _league(run, started=True)
    if not run.model.people[league.organiser].erased:
        people.suspend(run, run.person(among=[league.organiser]))
    page = run.attempt(run.judge, "POST", f"{league.path}/take-over")
    league.organiser, league.invite = run.judge.id, page["invite"]


ACTS = [
    *(found_a_league, join_a_league, enrol_pupils, make_a_new_card, release_a_pupil),
    *(play_ones_pupil, move_a_pupil_up, start_a_league, come_to_a_pairing, play_a_pairing),
    *(decide_a_pairing, pause_or_resume, nudge, withdraw, take_a_player_out, end_a_league),
    *(take_a_league_over, rule_on_a_pairings_game),
]
