"""The moves that the server makes: for bots, for late players and for seats that have left.

They are stored in the same transaction as the event that led to them, so no crash can leave a game
waiting on the server.
"""

import inspect
from itertools import count

from .. import bots
from ..support.problems import Invalid
from .events import Asked, Bot, Finished, Forfeited
from .faults import TooNew
from .fold import Pace, record
from .state import Match

_STAND_IN = Bot("simple")


def play_on(match: Match, bot_seed: str, now: str, pace: Pace = iter) -> None:
    """Play until a person is to ask, or the game has finished."""
    for _ in pace(count()):
        if not match.waits_for_server:
            return
        if match.must_end or match.game is None or match.turn is None:
            record(match, now, Finished.draft())
        elif match.timeout_forfeits:
            record(match, now, Forfeited(match.turn, "timeout"))
        else:
            seat, seen = match.turn, bots.Observation.of(match.game)
            ask = _player(match, seat, f"{bot_seed}:{match.seq}", pace).choose(seen)
            record(match, now, Asked.draft(seat, ask.target, ask.rank, match.played_by(seat)))


def bot_entry(name: str, **chosen: float) -> Bot:
    defaults = {
        setting: parameter.default
        for setting, parameter in inspect.signature(bots.BOTS[name]).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }
    for setting in chosen.keys() - defaults.keys():
        raise Invalid("invalid_field", f"The {name} bot has no setting `{setting}`.")
    settings = defaults | chosen
    return Bot(name, {key: repr(v) if isinstance(v, float) else v for key, v in settings.items()})


def _player(match: Match, seat: int, seed: str, pace: Pace) -> bots.Bot:
    bot = match.seats[seat].bot or _STAND_IN
    if bot.name not in bots.BOTS:
        raise TooNew(match.seq, "the bot that is to play")
    settings = {name: float(v) if isinstance(v, str) else v for name, v in bot.settings.items()}
    if bot.name == "expert":  # The one that reads the whole game before it asks.
        return bots.ExpertBot(seed, pace)
    return bots.BOTS[bot.name](seed, **settings)
