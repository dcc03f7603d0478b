"""Meetings of features that single steps would seldom bring about."""

from contextlib import suppress

from ..model import DAY
from ..run import Impossible
from . import judging, leagues, people, playing, trouble


def _meddle(run, game):
    """A few of the things that move a clock, in any order, and then time for it to run out."""
    league = run.model.league_of(game)
    acts = [
        lambda: people.go_on_holiday(run, run.person(among=filter(None, [game.to_play]))),
        lambda: run.view(run.person(among=filter(None, [game.to_play])), game),
        lambda: run.wait(run.one_of(20, 700, DAY / 12, DAY)),
        lambda: people.come_back_early(run),
        lambda: playing.give_time(run, game),
        lambda: run.one_of(trouble.restart, trouble.declare_an_outage)(run),
        *[lambda: leagues.pause_or_resume(run, league)] * 2 * bool(league),
    ]
    for act in run.random.choices(acts, k=5):
        with suppress(Impossible):
            act()
    if league and league.paused:
        leagues.pause_or_resume(run, league)
    for seconds in (2, 70, 3600):
        run.wait(seconds)
    trouble.check_the_clocks(run)


def _clock(run):
    return {"turn_seconds": run.one_of(60, 3600, DAY), "holidays": True}


def meddle_with_a_first_turn(run):
    game = playing.deal(run, **_clock(run))
    run.wait(run.one_of(1, DAY / 12))
    _meddle(run, game)


def meddle_with_a_leagues_clock(run):
    league = leagues.start_a_league(run, leagues.found_a_league(run, **_clock(run)))
    game = leagues.come_to_a_pairing(run, league)
    if run.chance(0.5):
        leagues.pause_or_resume(run, league)
        run.wait(DAY / 12)
    _meddle(run, game)


def let_a_league_end_early(run):
    league = leagues.found_a_league(run, round_days=7, rounds_at_once=1)
    leagues.start_a_league(run, league, days=1)
    run.wait(2 * DAY)
    for line in run.league_page(league)["standings"]:
        assert line["missed"] <= 1, f"a round that never opened was missed: {line}"


def follow_an_old_invite(run):
    game = playing.deal(run, visibility="private")
    if run.chance(0.3):
        playing.resign(run, game)
    else:
        run.one_of(judging.void, judging.award)(run, judging.dispute(run, game), run.judge)
    run.wait(run.one_of(DAY / 2, 2 * DAY))
    run.send(run.person(lambda it: it.id not in game.people), "GET", game.path, invite=game.invite)


def fall_out_before_a_rematch(run):
    game = playing.deal(run, seats=3, visibility="private")
    everyone = [run.person(among=[each]) for each in game.people]
    for who in everyone[:2]:
        run.attempt(who, "POST", f"{game.path}/resign")
    people.block(run, game)
    for who in run.random.sample(everyone, len(everyone)) * 2:
        run.send(who, "POST", f"{game.path}/rematch")


ACTS = [
    *(meddle_with_a_first_turn, meddle_with_a_leagues_clock, let_a_league_end_early),
    *(follow_an_old_invite, fall_out_before_a_rematch),
]
