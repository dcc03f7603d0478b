"""Faults to put in, one at a time: a simulator that can't fail shows nothing."""

from unittest.mock import patch

from sqlalchemy import false

from gofish_server.accounts import devices, managed
from gofish_server.eventstore.order import PlacedRuling
from gofish_server.features.channels import verdicts
from gofish_server.features.disputes import authority, statements
from gofish_server.features.feed import reading
from gofish_server.features.replays import sharing
from gofish_server.games import clocks, projections, uptime
from gofish_server.match.sight import Sight


def _feed_leaves_out_rulings():
    one_page = reading._one_page

    def events_only(entries, most):
        return one_page((each for each in entries if not isinstance(each, PlacedRuling)), most)

    return patch.object(reading, "_one_page", events_only)


def _organiser_who_plays_may_rule():
    barred = authority.games_barred_to
    return patch.object(authority, "games_barred_to", lambda me: barred(me).where(false()))


FAULTS = {
    # The server once had these.
    "the feed leaves out voids": _feed_leaves_out_rulings,
    "an ask that races a void is stored": lambda: patch.object(
        projections, "_STOPPED", projections._STOPPED.where(false())
    ),
    "a dispute gets round set phrases and suspension": lambda: patch.object(
        statements.Reader, "words", lambda self, id_, writer, text: (text, None)
    ),
    "a new card leaves the old one's user signed in": lambda: patch.object(
        devices, "end_sessions", lambda *_: {}
    ),
    "a card's maker can play its pupil": lambda: patch.object(managed, "kept_apart", lambda *_: []),
    "a withdrawn share leaves the invite working": lambda: patch.object(sharing, "close_invite"),
    "an organiser who plays can void others' games": _organiser_who_plays_may_rule,
    "a league's notices are sent though overtaken": lambda: patch.object(
        verdicts, "_league_waits_for", return_value=True
    ),
    "a start under a wrong clock spoils timed games": lambda: patch.object(
        uptime.Downtime, "in_doubt", lambda *_: []
    ),
    # These are made up, for the checks that none of those reaches.
    "every hand is shown": lambda: patch.object(Sight, "sees", lambda *_: True),
    "downtime is not given back": lambda: patch.object(uptime, "add_outage"),
    "no clock runs out": lambda: patch.object(clocks, "_overdue", lambda *_: ()),
}
