"""The asks that the server makes: for bots, for late players and for seats that have left.

They are stored in the same transaction as the event that led to them, so no crash can leave a game
waiting on the server.
"""

import inspect
import time

from ..bots import BOTS, Bot, Observation
from ..log.events import Json
from ..log.fold import record
from ..log.match import Match
from .problems import Invalid

_STAND_IN = "simple"


def play_on(match: Match, bot_seed: str, now: str) -> None:
    """Play until a person is to ask, or the game has finished."""
    while match.game and match.turn is not None and not match.must_end:
        seat, by = match.turn, match.played_by(match.turn)
        if by == "player":
            return
        ask = _bot(match, seat, f"{bot_seed}:{match.seq}").choose(Observation.of(match.game))
        record(match, "asked", now, seat=seat, target=ask.target, rank=ask.rank, by=by)
        time.sleep(0)  # Other requests get their turn during a long run of bots.
    if match.must_end:
        record(match, "finished", now)


def bot_entry(name: str, **chosen: float) -> Json:
    """A bot as the log names it: with every setting, so that a later default can't change it."""
    defaults = {
        setting: parameter.default
        for setting, parameter in inspect.signature(BOTS[name]).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }
    for setting in chosen.keys() - defaults.keys():
        raise Invalid("invalid_field", f"The {name} bot has no setting `{setting}`.")
    # The log has no fractions: it writes them as strings.
    settings = {
        key: repr(v) if isinstance(v, float) else v for key, v in (defaults | chosen).items()
    }
    return {"name": name, "settings": settings}


def _bot(match: Match, seat: int, seed: str) -> Bot:
    bot = match.seats[seat].bot or {"name": _STAND_IN, "settings": {}}
    settings = {name: float(v) if isinstance(v, str) else v for name, v in bot["settings"].items()}
    return BOTS[bot["name"]](seed, **settings)
