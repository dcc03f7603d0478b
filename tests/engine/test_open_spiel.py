"""OpenSpiel's go_fish is an independent engine for `standard` with `book_keeps_turn` off."""

from random import Random

import pytest

from gofish_server.engine import RANKS, Deck, Game, Rules

pyspiel = pytest.importorskip("pyspiel", reason="install open_spiel to compare engines")


def as_they_print_it(player):
    held = "".join(f"{chr(ord('a') + RANKS.index(r))}{len(player.hand[r])}" for r in player.hand)
    return f"{held}:{player.score}"


def compare(seats, seed):
    """Play one game on both engines; return whether it could be followed to its end."""
    game, random = (
        Game(Deck.from_seed(str(seed)), seats, Rules(book_keeps_turn=False)),
        Random(seed),
    )
    state = pyspiel.load_game(
        "go_fish", {"players": seats, "initial_cards": game.rules.cards_each(seats)}
    ).new_initial_state()

    def draw(cards):
        for card in cards:
            state.apply_action(RANKS.index(card[0]))

    if game.opening.books:  # They top up a hand that lays a book in the deal.
        return False
    draw(card for hand in game.opening.hands for card in hand)
    while game.result is None:
        # They forbid asking an empty hand.
        asks = {
            ask.target * 13 + RANKS.index(ask.rank): ask
            for ask in game.legal_asks()
            if game.players[ask.target].hand
        }
        if not asks:
            return False
        assert (state.current_player(), state.legal_actions()) == (game.turn, sorted(asks))
        action = random.choice(sorted(asks))
        turn = game.ask(game.turn, asks[action].target, asks[action].rank)
        state.apply_action(action)
        draw([turn.drawn] if turn.drawn else [])
        draw(card for refill in turn.refills for card in refill.cards)
        assert str(state).split("\n")[2 : 2 + seats] == list(map(as_they_print_it, game.players))
    assert state.is_terminal()
    best = max(state.returns())
    assert game.result.winners == tuple(s for s in range(seats) if state.returns()[s] == best)
    return True


@pytest.mark.parametrize("seats", range(2, 7))
def test_same_games_as_open_spiel(seats):
    followed_to_the_end = sum(compare(seats, seed) for seed in range(60))
    assert followed_to_the_end > 45
