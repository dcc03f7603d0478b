from dataclasses import fields

import numpy as np
from hypothesis import Phase, given, settings

from gofish_server.bots.learned.beliefs import view_of
from gofish_server.bots.learned.tables import ENDED, Tables
from gofish_server.bots.tracking import RANK_INDEX, Tracker
from gofish_server.engine import RANKS, Deck, Game
from tests.bots.positions import positions
from tests.support.strategies import setups


def held(game):
    return [[len(player.hand[rank]) for rank in RANKS] for player in game.players]


@settings(max_examples=25, deadline=None, phases=[Phase.generate])
@given(setups())
def test_tables_play_as_the_engine_does_and_track_as_the_tracker_does(setup):
    deck, seats, rules = setup
    decks = [deck.cards, deck.cards[::-1]]
    games = [Game(Deck(cards), seats, rules) for cards in decks]
    tables = Tables.dealt(rules, seats, np.array([[RANK_INDEX[c[0]] for c in d] for d in decks]))
    playing = {n: (positions(game), Tracker()) for n, game in enumerate(games)}
    while playing:
        seen = {n: next(observations, None) for n, (observations, _) in playing.items()}
        if moved := [n for n in playing if len(games[n].history) > tables.time[n]]:
            asks = [(games[n].history[-1].target, games[n].history[-1].rank) for n in moved]
            tables.ask(np.array(moved), *np.array([(t, RANK_INDEX[r]) for t, r in asks]).T)
        for n, observation in seen.items():
            assert tables.hands[n].tolist() == held(games[n])
            if observation is None:
                assert tables.turn[n] == ENDED
                assert tuple(np.flatnonzero(tables.wins()[n])) == games[n].result.winners
                del playing[n]
                continue
            # What is shown is held, and what is ruled out is not.
            unshown = tables.hands[n] - tables.shown[n]
            assert (unshown >= 0).all() and not unshown[tables.may[n] == 0].any()
            # `alone` has no hidden card in it, so neither has the view that training uses.
            alone = Tables.seen(observation, playing[n][1].hands(observation), observation.seat)
            assert alone.stalled[0] == tables.stalled[n]
            one, other = (
                view_of(alone, np.array([0]), alone.turn),
                view_of(tables, np.array([n]), alone.turn),
            )
            for field in fields(one):
                assert np.array_equal(getattr(one, field.name), getattr(other, field.name)), (
                    field.name
                )
