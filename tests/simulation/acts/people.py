"""Accounts, and what people say and do to each other."""

from ..model import DAY, NOBODY, Pack
from ..site import iso
from . import looking, playing


def sign_up(run, role="player"):
    who = run.sign_up(role)
    # The standard format is a program's, which is sent more than a person is.
    hook = {"url": f"http://127.0.0.1/{who.id}", "format": run.one_of("standard", "ntfy")}
    run.attempt(who, "PUT", "/me/webhook", hook)
    run.attempt(who, "PUT", "/me/leaderboard")


def rename(run):
    who = run.person()
    run.attempt(who, "PATCH", "/me", {"name": run.write("name", who)})


def delete_an_account(run, who=None):
    who = who or run.person()

    def note(_):
        who.erased = True
        sign_out(who)
        run.model.blocks = {pair for pair in run.model.blocks if who.id not in pair}
        come_back_now(run, who)
        for league in run.model.leagues.values():
            if league.organiser == who.id and league.paused:
                league.pauses[-1][1] = run.now
        for game in run.model.games.values():
            if game.share and game.share[1] == who.id:
                game.share = None

    has_paused = any(it.organiser == who.id and it.paused for it in run.model.leagues.values())
    run.attempt(who, "DELETE", "/me", then=note)
    run.tick(has_paused)  # A job gives that pause back.
    try_old_ways_in(run, who)


def sign_out(who):
    who.dead_tokens += filter(None, [who.token])
    who.dead_cards += filter(None, [who.card])
    who.token = who.card = None


def try_old_ways_in(run, who=None):
    who = who or run.pick(run.model.people.values(), lambda it: it.dead_tokens or it.dead_cards)
    for token in who.dead_tokens:
        assert run.send(who, "GET", "/me", token=token).status_code == 401, "an old token works"
    for code in who.dead_cards:
        assert not run.send(NOBODY, "POST", "/tokens", {"code": code}).is_success, "an old card"


def block(run, game=None):
    game = game or run.game(lambda it: len(it.people) > 1)
    who = run.person(among=game.people)
    league = run.model.league_of(game)
    other = run.person(
        lambda it: it is not who, game.people + ([league.organiser] if league else [])
    )
    pair = who.id, other.id
    run.attempt(who, "PUT", f"/me/blocks/{other.id}", then=lambda _: run.model.blocks.add(pair))
    looking.read_what_was_said(run, game)


def unblock(run):
    who = run.person(lambda it: any(pair[0] == it.id for pair in run.model.blocks))
    other = run.person(lambda it: (who.id, it.id) in run.model.blocks)
    run.attempt(who, "DELETE", f"/me/blocks/{other.id}")
    run.model.blocks.remove((who.id, other.id))


def go_on_holiday(run, who=None):
    who = who or run.person(among=playing.running(run).people)
    until = round(run.now + run.one_of(0.1, 2, 12) * DAY)

    def note(_):
        come_back_now(run, who)
        who.holidays.append([run.now, until])

    run.attempt(who, "PUT", "/me/holiday", {"until": iso(until)}, then=note)


def come_back_now(run, who):
    for holiday in who.holidays:
        holiday[1] = min(holiday[1], run.now)


def come_back_early(run):
    who = run.person(lambda it: any(ended > run.now for _, ended in it.holidays))
    run.attempt(who, "DELETE", "/me/holiday", then=lambda _: come_back_now(run, who))


def make_a_pack(run):
    who = run.person()
    items = [{"word": run.write("pack", who)} for _ in range(4)]
    pack = run.attempt(who, "POST", "/packs", {"name": "Words", "language": "en", "items": items})
    run.model.packs[pack["id"]] = Pack(run.label(), pack["id"], who.id)
    for item in items:
        run.model.words[item["word"]].id = pack["id"]


def delete_a_pack(run):
    pack = run.pick(run.model.packs.values())
    run.attempt(run.person(among=[pack.maker]), "DELETE", f"/packs/{pack.id}")
    remove(run, pack.id)


def remove(run, id):
    run.model.packs.pop(id, None)
    for words in run.model.words.values():
        words.removed |= words.id == id


def say(run, kind, who, game):
    """A new text, and its entry in the model."""
    words = run.model.words[text := run.write(kind, who, game)]
    words.written_freely = run.model.has_free_text(game) and not who.suspended
    return text, words


def chat(run):
    game = playing.running(run) if run.chance(0.7) else run.game()
    text, words = say(run, "chat", who := run.person(among=game.people), game)
    words.id = run.attempt(who, "POST", f"{game.path}/messages", {"text": text})["id"]
    looking.read_what_was_said(run, game)


def report(run):
    words = run.pick(run.model.words.values(), lambda it: it.id and not it.removed)
    who = run.person(lambda it: it.id != words.writer, words.game and words.game.people)
    body = {"message": words.id, "reason": "Unkind"}
    run.attempt(who, "POST", "/reports", body)
    for each in run.model.words.values():
        each.reported |= each.id == words.id


def moderate(run, act, whom, then=None, **more):
    body = {"act": act, "player": whom, "reason": "Because", **more}
    run.attempt(run.judge, "POST", "/moderation/acts", body, then=then)


def remove_words(run):
    words = run.pick(run.model.words.values(), lambda it: it.id and not it.removed)
    moderate(run, "remove_message", words.writer, message=words.id)
    remove(run, words.id)
    if words.game:
        looking.read_what_was_said(run, words.game)


def suspend(run, who=None):
    moderate(run, "suspend", (who := who or run.person()).id)
    who.suspended = True


def reinstate(run):
    moderate(run, "reinstate", (who := run.person(lambda it: it.suspended)).id)
    who.suspended = False


ACTS = [
    *(sign_up, rename, delete_an_account, try_old_ways_in, block, unblock, go_on_holiday),
    *(come_back_early, make_a_pack, delete_a_pack, chat, report, remove_words, suspend, reinstate),
]
