"""What to do with a notice that is due: send it, hold it, or drop it. The game is read afresh."""

from typing import NamedTuple

from ...core.context import Context
from ...match.faults import TooNew
from ...problems import NotFound
from ...times import seconds_between, shift
from ..accounts.activity import WORDS
from ..games import presence
from ..games.loader import Loaded, load
from ..games.storage import holds
from .destinations import MAIL, Destination, is_program
from .formats import Message
from .kinds import ALERT, KINDS, LAST_WARNING, NOTES, REMINDER
from .outbox import Notice
from .preferences import Preferences
from .words import Scene

_LOOK_AGAIN_SECONDS = 60


class Hold(NamedTuple):
    until: str


def judge(
    ctx: Context, to: Destination, wants: Preferences, notice: Notice
) -> Message | Hold | None:
    """None drops it. Quiet hours are left to `quiet_hold`, since one mail may cover many notices."""
    now, for_person = ctx.now(), not is_program(to)
    if notice.kind.startswith(ALERT) and (text := WORDS.get(notice.kind.removeprefix(ALERT))):
        link = f"{ctx.settings.link_base}/account"
        return Message(notice.id, notice.kind, f"Go Fish: {text}", link, notice.created_at)
    if notice.kind in NOTES:
        text, link = NOTES[notice.kind][1], f"{ctx.settings.link_base}/"
        muted = for_person and notice.kind in wants.muted
        return None if muted else Message(notice.id, notice.kind, text, link, notice.created_at)
    try:
        kind, game = KINDS[notice.kind], load(ctx, notice.game_id)
    except NotFound:
        return None
    except (KeyError, TooNew):  # It is for a node of a later version.
        return Hold(shift(now, _LOOK_AGAIN_SECONDS))
    if (for_person and notice.kind in wants.muted) or _is_stale(notice, game):
        return None
    match, player = game.match, notice.player_id
    if notice.kind in (REMINDER, LAST_WARNING):
        if match.away_until(match.turn or 0) > now:
            return None  # Going on holiday set new ones.
        if match.terms.league:
            with ctx.db.read() as connection:
                if holds.is_held(connection, match.id):
                    return None  # So will the end of the pause.
        if (
            to.channel == MAIL
            and 0 < (match.terms.turn_seconds or 0) <= ctx.settings.mail_delay_seconds
        ):
            return None  # Mail is too slow for this game.
    if for_person and notice.kind != LAST_WARNING:
        seen = presence.seen(ctx, player, match.id)
        if seen.seq >= notice.seq and not (kind.needs_player or kind.outside_log):
            return None
        if seen.is_open:
            # Closing the game releases it. Looking again covers a crash, and a close just now.
            waited = seconds_between(notice.planned_at, now)
            return Hold(shift(now, min(max(waited, 1), _LOOK_AGAIN_SECONDS)))
    text = kind.words(
        Scene(match, game.names, player, notice.seq, wants.zone if for_person else None)
    )
    if text is None:
        return None
    link = link_to(ctx, game, player)
    return Message(
        notice.id, notice.kind, text, link, notice.created_at, match.id, notice.seq, match.deadline
    )


def quiet_hold(ctx: Context, to: Destination, wants: Preferences, kind: str) -> Hold | None:
    if is_program(to) or kind == LAST_WARNING or kind.startswith(ALERT):
        return None
    until = wants.quiet_until(ctx.clock())
    return Hold(until) if until else None


def link_to(ctx: Context, game: Loaded, player: str) -> str:
    """The game's page, unless it is now closed to them."""
    can_look = game.has_member(player) or game.row.visibility == "public"
    return ctx.settings.link_base + (f"/games/{game.row.id}" if can_look else "/")


def _is_stale(notice: Notice, game: Loaded) -> bool:
    match = game.match
    if game.damage or game.called_off or notice.seq > match.seq:
        return not KINDS[notice.kind].outside_log
    if notice.kind == LAST_WARNING and notice.deadline != match.deadline:
        return True
    return KINDS[notice.kind].overtaken(match, notice.player_id, notice.seq)
