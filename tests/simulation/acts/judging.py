"""Disputes and rulings, by those who may make them and by those who may not."""

from . import looking, people, playing


def dealt(run):
    return playing.running(run) if run.chance(0.5) else run.game(lambda it: it.is_dealt)


def would_be_judge(run, game):
    league = run.model.league_of(game)
    organiser = league and run.model.people[league.organiser]
    if organiser and organiser.token and run.chance(0.6):
        return organiser
    return run.judge if run.chance(0.7) else run.person()


def dispute(run, game=None):
    game = game or dealt(run)
    text, words = people.say(run, "dispute", who := run.person(among=game.people), game)
    body = {"seq": run.random.randint(1, len(game.events)), "reason": text}
    words.id = run.attempt(who, "POST", f"{game.path}/disputes", body)["id"]
    game.disputes[words.id], run.model.by_dispute[words.id] = words, game
    looking.read_what_was_said(run, game)
    return game


def disputed(run):
    is_new = run.chance(0.3) or not run.model.by_dispute
    game = dispute(run) if is_new else run.game(lambda it: it.disputes)
    return game, f"/disputes/{run.pick(game.disputes.values()).id}"


def reply(run):
    game, path = disputed(run)
    text, words = people.say(run, "dispute", who := run.person(among=game.people), game)
    replies = run.attempt(who, "POST", f"{path}/replies", {"text": text})["replies"]
    words.id = next(each["id"] for each in replies if each["text"] == text)
    looking.read_what_was_said(run, game)


def reveal(run):
    game, path = disputed(run)
    who = would_be_judge(run, game)
    run.attempt(who, "POST", f"{path}/reveal", then=lambda _: game.revealed_to.add(who.id))
    assert run.model.judges(who, game), "someone with no right to was shown the cards"


def note_ruling(run, who, game, void=False, winners=None):
    assert run.model.judges(who, game), "someone with no right to has ruled"
    assert not (game.void and winners), "a void game was awarded"
    game.void, game.awarded = game.void or void, winners or game.awarded
    if game.status != "cancelled" and (void or winners):
        game.ended_at = min(game.ended_at, run.now)
    if league := run.model.league_of(game):
        league.final = None


def _rule(run, game, path, body, who=None, **effect):
    who = who or would_be_judge(run, game)
    body |= {"text": run.write("ruling", who, game)}
    run.attempt(who, "POST", path, body, then=lambda _: note_ruling(run, who, game, **effect))


def _winners(run):
    return run.one_of([0], [1], [0, 1])


def rule_on_a_dispute(run):
    game, path = disputed(run)
    effect = run.one_of({}, {"void": True}, {"winners": _winners(run)})
    _rule(run, game, f"{path}/ruling", {"decision": "upheld", **effect}, **effect)
    looking.read_what_was_said(run, game)


def _before_a_judge(run):
    game = dealt(run)
    return game if game.disputes or game.terms.get("league") else dispute(run, game)


def void(run, game=None, who=None):
    game = game or _before_a_judge(run)
    _rule(run, game, f"{game.path}/void", {}, who, void=True)


def award(run, game=None, who=None):
    game, winners = game or _before_a_judge(run), _winners(run)
    _rule(run, game, f"{game.path}/award", {"winners": winners}, who, winners=winners)


ACTS = [dispute, reply, reveal, rule_on_a_dispute, void, award]
