"""Faults to put in, one at a time: a simulator that can't fail shows nothing."""

from itertools import count
from unittest.mock import patch

from msgspec.structs import replace
from sqlalchemy import false

from gofish_server.accounts import devices, managed
from gofish_server.eventstore.order import PlacedRuling
from gofish_server.features.channels import verdicts
from gofish_server.features.disputes import authority, statements
from gofish_server.features.feed import reading
from gofish_server.features.history import results
from gofish_server.features.leagues import reading as league_reading
from gofish_server.features.leagues import rounds
from gofish_server.features.replays import sharing
from gofish_server.games import clocks, deadlines, projections, uptime
from gofish_server.games.loader import Loaded
from gofish_server.match.decisions import clocks as decisions
from gofish_server.match.sight import Sight
from gofish_server.support.times import shift


def _feed_leaves_out_rulings():
    one_page = reading._one_page

    def events_only(entries, most):
        return one_page((each for each in entries if not isinstance(each, PlacedRuling)), most)

    return patch.object(reading, "_one_page", events_only)


def _organiser_who_plays_may_rule():
    barred = authority.games_barred_to
    return patch.object(authority, "games_barred_to", lambda me: barred(me).where(false()))


def _holiday_is_logged_in_a_pause():
    log = decisions.log_holidays
    return patch.object(decisions, "log_holidays", lambda m, f: log(m, replace(f, held_since=None)))


def _everyone_has_a_point_more():
    true = league_reading.standings

    def padded(*arguments):
        return [line | {"points": line["points"] + 1} for line in true(*arguments)]

    return patch.object(league_reading, "standings", padded)


def _a_rebuild_differs():
    sheets, calls = results.scoresheets, count()

    def drifting(*arguments):
        found, damaged = sheets(*arguments)
        ended_at = f"2031-03-01T12:00:00.{next(calls) % 1000:03}Z"
        return [each._replace(ended_at=ended_at) for each in found], damaged

    return patch.object(results, "scoresheets", drifting)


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
    "a holiday that begins in a pause is lost": _holiday_is_logged_in_a_pause,
    "a league's end counts rounds that never opened": lambda: patch.object(
        rounds, "_was_cut_short", return_value=False
    ),
    "a stopped game's invite never ends": lambda: patch.object(
        Loaded, "is_over", property(lambda game: game.match.status == "finished")
    ),
    "a look from a holiday starts the clock": lambda: patch.object(
        deadlines, "due_if_they_come", lambda match, at: shift(at, match.terms.turn_seconds)
    ),
    "the wait for an absent player is logged": lambda: patch.object(
        decisions, "_less_the_wait", lambda match, facts, due, moved_to: moved_to
    ),
    # These are made up, for the checks that none of those reaches.
    "every hand is shown": lambda: patch.object(Sight, "sees", lambda *_: True),
    "downtime is not given back": lambda: patch.object(uptime, "add_outage"),
    "no clock runs out": lambda: patch.object(clocks, "_overdue", lambda *_: ()),
    "standings are padded": _everyone_has_a_point_more,
    "a rebuild differs": _a_rebuild_differs,
}
