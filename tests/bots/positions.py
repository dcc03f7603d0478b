"""Positions to test bots on, and the other deals that look the same from one seat."""

from gofish_server.bots import Observation, RandomBot
from gofish_server.engine import CARDS, Deck, Game, IllegalAsk, Rules


def dealt(*hands, stock="", asks=(), **switches):
    """A game from hands written as ranks, after some (target, rank) asks. It has all 52 cards."""
    left = list(CARDS)

    def take(rank):
        return left.pop([card[0] for card in left].index(rank))

    top = [take(rank) for row in zip(*hands, strict=True) for rank in row]
    top += [take(rank) for rank in stock]
    game = Game(Deck(top + left), len(hands), Rules(hand_size=len(hands[0]), **switches))
    for target, rank in asks:
        game.ask(game.turn, target, rank)
    return game


def positions(game, bot=None):
    """Play the game out, giving the observation before each ask."""
    bot = bot or RandomBot(0)
    while game.turn is not None:
        observation = Observation.of(game)
        yield observation
        ask = bot.choose(observation)
        game.ask(game.turn, ask.target, ask.rank)


def unseen_places(game):
    """Where in the deck are the cards that the seat to play was not dealt and did not draw."""
    seat = game.turn
    own = set(game.opening.hands[seat]) | {t.drawn for t in game.history if t.seat == seat}
    for step in (game.opening, *game.history):
        own.update(card for refill in step.refills if refill.seat == seat for card in refill.cards)
    return [place for place, card in enumerate(game.to_json()["deck"]) if card not in own]


def look_alike(game, deck):
    """The same asks on another deck, if the seat to play could not tell but for suits."""
    twin = Game(Deck(deck), len(game.players), game.rules)
    if _public(twin.opening) != _public(game.opening):
        return None
    for turn in game.history:
        try:
            again = twin.ask(turn.seat, turn.target, turn.rank)
        except IllegalAsk:
            return None
        if _public(again) != _public(turn):
            return None
    return twin


def _public(step):
    refills = [(refill.seat, len(refill.cards), refill.books) for refill in step.refills]
    if hasattr(step, "hands"):
        return step.books, refills, step.next
    return step.outcome, len(step.given), step.book, refills, step.next
