"""All that a feature may use of games. import-linter keeps features from the other modules."""

from . import packs, rests, speech
from .access import (
    admits,
    close_invite,
    closed_to,
    game_void,
    invite_until,
    is_shared_by,
    load_for,
    preview_of,
)
from .asks import Refusal, refusals_for, visible_refusals
from .cache import load
from .changes import handle
from .clocks import repay_declared, repay_holds
from .creation import create_game, create_once, new_row, require_clock
from .deadlines import Deadline, Turn, true_deadline, true_deadlines
from .heartbeat import beat, trusted_time
from .loader import Loaded, load_afresh, load_finished, require_sound
from .overruling import is_awarded, overruling_of, read_overruling
from .projections import state_row
from .queries import LISTED, MINE, count_waiting, have_played, live_rematch, open_games
from .records import (
    hidden_ids,
    hidden_rulings,
    record_of,
    ruling_id,
    rulings_of,
    seated_in,
    signed_ruling_of,
)
from .rulings import MOST_RULINGS, UNDISPUTED, add_ruling, effect, own_game, rule_on, void_game
from .tables import (
    damage_marks,
    declared_outages,
    game_states,
    hidden_statements,
    holds,
    holidays,
    memberships,
    nudges,
    refusals,
    rulings,
    shares,
    voids,
)
from .uptime import (
    WRONG_CLOCK_SECONDS,
    free_clocks,
    held_since,
    hold_clocks,
    last_beat,
    outages_declared,
    outages_seen,
)
from .views import View, view_of
from .wakeups import GAMES, INBOXES, nudge, to_wake

__all__ = [
    "GAMES",
    "INBOXES",
    "LISTED",
    "MINE",
    "MOST_RULINGS",
    "UNDISPUTED",
    "WRONG_CLOCK_SECONDS",
    "Deadline",
    "Loaded",
    "Refusal",
    "Turn",
    "View",
    "add_ruling",
    "admits",
    "beat",
    "close_invite",
    "closed_to",
    "count_waiting",
    "create_game",
    "create_once",
    "damage_marks",
    "declared_outages",
    "effect",
    "free_clocks",
    "game_states",
    "game_void",
    "handle",
    "have_played",
    "held_since",
    "hidden_ids",
    "hidden_rulings",
    "hidden_statements",
    "hold_clocks",
    "holds",
    "holidays",
    "invite_until",
    "is_awarded",
    "is_shared_by",
    "last_beat",
    "live_rematch",
    "load",
    "load_afresh",
    "load_finished",
    "load_for",
    "memberships",
    "new_row",
    "nudge",
    "nudges",
    "open_games",
    "outages_declared",
    "outages_seen",
    "overruling_of",
    "own_game",
    "packs",
    "preview_of",
    "read_overruling",
    "record_of",
    "refusals",
    "refusals_for",
    "repay_declared",
    "repay_holds",
    "require_clock",
    "require_sound",
    "rests",
    "rule_on",
    "ruling_id",
    "rulings",
    "rulings_of",
    "seated_in",
    "shares",
    "signed_ruling_of",
    "speech",
    "state_row",
    "to_wake",
    "true_deadline",
    "true_deadlines",
    "trusted_time",
    "view_of",
    "visible_refusals",
    "void_game",
    "voids",
]  # fmt: skip
