"""The asks that the server makes: for bots, for late players and for seats that have left.

They are stored in the same transaction as the event that led to them, so no crash can leave a game
waiting on the server.
"""

import inspect
from itertools import count

from ..bots import BOTS, Bot, Observation
from ..log.events import Json
from ..log.fold import record
from ..log.match import Match
from ..log.transitions import timeout_forfeits
from ..pacing import paced
from .problems import Invalid

_STAND_IN = "simple"


def play_on(match: Match, bot_seed: str, now: str) -> None:
    """Play until a person is to ask, or the game has finished."""
    for _ in paced(count()):
        if not match.waits_for_server:
            return
        if match.must_end or match.game is None or match.turn is None:
            record(match, "finished", now)
        elif timeout_forfeits(match):
            record(match, "forfeited", now, seat=match.turn, cause="timeout")
        else:
            seat, by = match.turn, match.played_by(match.turn)
            ask = _bot(match, seat, f"{bot_seed}:{match.seq}").choose(Observation.of(match.game))
            record(match, "asked", now, seat=seat, target=ask.target, rank=ask.rank, by=by)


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
