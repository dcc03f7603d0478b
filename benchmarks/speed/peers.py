"""Resuming beside `eventsourcing`, and the engine beside OpenSpiel."""

import time
from collections.abc import Iterator
from random import Random

import pyspiel

from gofish_server.engine import RANKS, Deck, Game, Rules
from tests.support.postgres import Postgres

from .games import on_gofish, on_peer, scripts
from .load import drive, spread
from .processes import gofish, peer, storage

ROUNDS = 5


def resume(postgres: Postgres | None) -> Iterator[str]:
    with (
        storage(postgres) as ours,
        storage(postgres) as theirs,
        gofish(ours, cached_games=0) as us,
        peer("peer", theirs) as them,
    ):
        played, resumes = scripts(20, at_least=100, seats=4), {}
        # Five events come before our first ask, and one before theirs.
        for prepare, server, asks_needed in ((on_gofish, us, 95), (on_peer, them, 99)):
            games = [prepare(server.port, script) for script in played]
            drive(server.port, [game.asks[:asks_needed] for game in games])
            resumes[server.port] = [game.resume for game in games]
        rounds = [
            [drive(port, [requests]).median_ms for port, requests in resumes.items()]
            for _ in range(4 * ROUNDS + 1)
        ][1:]
    mine, library = zip(*rounds, strict=True)
    yield f"resuming 100 events, uncached: {spread(mine)} ms; eventsourcing {spread(library)} ms"
    yield f"  {spread([us / them for us, them in rounds])} of its time"


def engine(postgres: Postgres | None) -> Iterator[str]:
    """Both replay the same games from the deal, each called from Python an action at a time."""
    rules, spiel = Rules(book_keeps_turn=False), pyspiel.load_game("go_fish", {"initial_cards": 7})
    games = [found for seed in range(300) if (found := _on_both(str(seed), rules))]
    ours = theirs = 0.0
    for _ in range(ROUNDS):
        began = time.perf_counter()
        for deck, turns, _ in games:
            game = Game(deck, 2, rules)
            for turn in turns:
                game.ask(*turn)
        halfway = time.perf_counter()
        for _, _, actions in games:
            state = spiel.new_initial_state()
            for action in actions:
                state.apply_action(action)
        ours, theirs = ours + halfway - began, theirs + time.perf_counter() - halfway
    played = ROUNDS * sum(len(turns) for _, turns, _ in games)
    rates = f"{played / ours:,.0f} asks a second; OpenSpiel {played / theirs:,.0f}"
    yield f"engine replay: {rates}: {theirs / ours:.2f} of its rate"


def _on_both(seed: str, rules: Rules) -> tuple[Deck, list[tuple[int, int, str]], list[int]] | None:
    """A random game as our asks and as their actions; None where their rules differ."""
    deck, random = Deck.from_seed(seed), Random(seed)
    game = Game(deck, 2, rules)
    actions = [RANKS.index(card[0]) for hand in game.opening.hands for card in hand]
    while game.turn is not None:
        ask = random.choice(game.legal_asks())
        if game.opening.books or not game.players[ask.target].hand:
            return None
        turn = game.ask(game.turn, ask.target, ask.rank)
        drawn = [
            *filter(None, [turn.drawn]),
            *(card for each in turn.refills for card in each.cards),
        ]
        actions += [
            ask.target * 13 + RANKS.index(ask.rank),
            *(RANKS.index(card[0]) for card in drawn),
        ]
    return deck, [(turn.seat, turn.target, turn.rank) for turn in game.history], actions
