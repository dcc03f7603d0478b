"""The rules of Go Fish, with no I/O, clock or ambient randomness.

>>> game = Game(Deck.from_seed("tuna"), seats=2)
>>> game.players[0].hand.cards
('6S', '9D', '9H', 'JH', 'KH', 'KS', 'AH')
"""

from .cards import CARDS, RANKS, SUITS, parse_rank, rank_name
from .deck import Deck
from .errors import IllegalAsk, InvalidSetup
from .game import Game
from .hand import Hand
from .player import Player
from .rules import PRESETS, Rules
from .turn import Ask, Opening, Refill, Result, Turn

__all__ = [
    "CARDS",
    "PRESETS",
    "RANKS",
    "SUITS",
    "Ask",
    "Deck",
    "Game",
    "Hand",
    "IllegalAsk",
    "InvalidSetup",
    "Opening",
    "Player",
    "Refill",
    "Result",
    "Rules",
    "Turn",
    "parse_rank",
    "rank_name",
]
