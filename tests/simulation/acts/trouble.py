"""Time passing, and what goes wrong with a machine."""

from contextlib import suppress
from copy import deepcopy

from tests.support.faults.crowd import moment

from ..model import DAY
from ..run import Impossible
from ..site import iso
from . import judging, people, playing

# For a server that has just started, or whose clock has leapt, to take stock.
_SETTLING_SECONDS = 5
_DOUBT_SECONDS = 600


def tick(run):
    run.tick()


def wait(run):
    run.wait(run.one_of(40, 700, DAY / 4, DAY, 4 * DAY))


def wait_for_weeks(run):
    run.wait(run.one_of(8, 45) * DAY)


def _timed(run):
    game = playing.running(run, lambda it: it.terms["turn_seconds"])
    return game, run.person(among=game.people)


def wait_for_a_deadline(run):
    game, who = _timed(run)
    if deadline := run.view(who, game)["deadline"]:
        run.wait(max(0, moment(deadline) - run.now + run.one_of(-30, -2, 1)))


def check_the_clocks(run):
    for game in run.model.games.values():
        if game.is_running and game.terms["turn_seconds"]:
            with suppress(Impossible):
                run.view(run.person(among=game.people), game)


def _start_again(run, down_since):
    run.model.outages.append((down_since, run.now))
    run.site.start()
    run.tick(_SETTLING_SECONDS)


def restart(run):
    since = run.now
    run.site.stop()
    run.site.now += run.one_of(0.5, 5, 90, 3600, 9 * DAY)
    _start_again(run, since)
    check_the_clocks(run)


def fill_the_disk(run):
    who, body = playing.legal_ask(run, game := playing.running(run))
    since, run.is_refusing = run.now, True
    with run.site.refusing_writes():
        assert playing.send_ask(run, game, who, body).status_code == 503
        run.tick(2)
        run.site.now += run.one_of(0, 100, DAY)
    run.is_refusing = False
    run.model.outages.append((since, run.now))
    run.tick(2)
    check_the_clocks(run)


def declare_an_outage(run):
    ended = round(run.now - run.one_of(1, 3600))
    span = ended - run.one_of(120, 2 * DAY), ended
    body = {"from": iso(span[0]), "to": iso(span[1]), "reason": "The name lapsed"}
    run.attempt(run.judge, "POST", "/outages", body)
    run.model.declared.append(span)
    check_the_clocks(run)


def _falls_into_a_fresh_outage(model, now, shown):
    """Such a clock can't be told from one that was ahead, and has been put right."""
    spans = model.outages + model.mistaken
    return any(began <= shown < ended and now - ended < _DOUBT_SECONDS for began, ended in spans)


def let_the_clock_leap(run):
    """It is put right within the ten minutes that the manual allows."""
    _timed(run)
    site, since, is_a_start = run.site, run.now, run.chance(0.5)
    site.wrong_by = run.one_of(20 * DAY, 3600, -3600, -400 * DAY)
    shown = since + site.wrong_by
    if is_a_start:
        site.stop()
        site.start()
    run.tick(_SETTLING_SECONDS)
    if site.wrong_by < 0:
        run.model.setbacks.append((run.now + site.wrong_by, run.now))
    site.wrong_by = 0
    run.tick(_SETTLING_SECONDS)
    if not site.clock_is_right:  # It doubts the correction too, for a while.
        run.wait(_DOUBT_SECONDS - 2 * _SETTLING_SECONDS)
        run.tick(2 * _SETTLING_SECONDS)
    if _falls_into_a_fresh_outage(run.model, since, shown):
        run.model.mistaken.append((shown, run.now))
    run.model.doubts.append((since, run.now))
    check_the_clocks(run)


def use_another_node(run):
    game = playing.running(run)
    acts = playing.play_on, playing.resign, judging.void, judging.award, people.chat, people.rename
    with run.site.through_another_node():
        run.one_of(*acts, people.block, people.suspend, people.delete_an_account)(run)
    run.view(run.person(among=game.people), game)


def break_or_mend_the_receivers(run):
    run.site.receivers_are_up = not run.site.receivers_are_up


def back_up(run):
    if run.backup is not None:
        raise Impossible
    run.site.back_up()
    run.backup = run.now, deepcopy(run.model)


def restore_the_backup(run):
    if not run.backup:
        raise Impossible
    (since, model), run.backup, later = run.backup, (), run.model
    run.site.restore()
    run.model, run.reader, run.judge = (
        model,
        model.people[run.reader.id],
        model.people[run.judge.id],
    )
    run.model.outages.append((since, run.now))
    run.site.start()
    status = run.send(run.reader, "GET", "/feed", **{"after": later.cursor} if later.cursor else {})
    assert status.status_code == (200 if later.cursor == model.cursor else 409), status.text
    run.tick(_SETTLING_SECONDS)
    check_the_clocks(run)


def race_an_ask(run):
    """Something else is stored between the ask's being decided and its being stored."""
    game = playing.running(run)
    if not (game.disputes or game.terms.get("league")):
        judging.dispute(run, game)
    who, body = playing.legal_ask(run, game)
    rival = run.one_of(
        lambda: judging.void(run, game, run.judge),
        lambda: judging.award(run, game, run.judge),
        lambda: playing.send_ask(run, game, who, body),
        lambda: playing.resign(run, game),
        lambda: people.delete_an_account(run, run.person(among=game.people)),
    )

    failures = []

    def overtake():
        try:
            with suppress(Impossible):
                rival()
        except AssertionError as failure:  # The server would answer 500 for it.
            failures.append(failure)
        run.is_racing = True

    with run.site.around_next_append(before=overtake):
        playing.send_ask(run, game, who, body)
    run.is_racing = False
    if failures:
        raise failures[0]


ACTS = [
    *(tick, wait, wait_for_weeks, wait_for_a_deadline, restart, fill_the_disk, declare_an_outage),
    *(let_the_clock_leap, break_or_mend_the_receivers, back_up, restore_the_backup, race_an_ask),
    use_another_node,
]
