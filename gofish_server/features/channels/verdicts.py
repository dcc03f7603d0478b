"""What to do with a notice that is due: send it, hold it, or drop it. The game is read afresh."""

from collections.abc import Set
from typing import NamedTuple

from ...accounts.activity import WORDS
from ...accounts.blocks import blocked_by
from ...accounts.storage import language_of
from ...core.context import Context
from ...games.public import Deadline, Loaded, held_since, load, open_games, true_deadline
from ...match.events import Cancelled, Extended, Left
from ...match.faults import TooNew
from ...match.state import Match
from ...support.language import Reader, t
from ...support.problems import NotFound
from ...support.times import seconds_between, shift
from ..leagues.players import open_pairings, walkover_stands
from ..notices import preferences
from ..notices.destinations import MAIL, Destination, is_program
from ..notices.kinds import (
    ALERT,
    CALLS_TO_PLAY,
    KINDS,
    LAST_WARNING,
    NOTES,
    OF_OPEN_DISPUTE,
    REMINDER,
    WALKOVER,
)
from ..notices.outbox import Notice
from ..notices.preferences import Preferences
from ..notices.words import Scene
from ..presence import visits
from .formats import Message

_LOOK_AGAIN_SECONDS = 60


class Hold(NamedTuple):
    until: str


def reader_of(ctx: Context, to: Destination) -> Reader:
    """A program gets times in UTC."""
    with ctx.db.read() as connection:
        zone = None if is_program(to) else preferences.of_player(connection, to.player_id).zone
        return Reader(language_of(connection, to.player_id), zone)


def scene_of(ctx: Context, game: Loaded, player: str, seq: int) -> Scene:
    """A blocked player could go on writing through their name, so it is left out."""
    paused = bool(held_since(ctx.db.fetch, game.match))
    with ctx.db.read() as connection:
        blocked = blocked_by(connection, player)
    names = {**game.names, **dict.fromkeys(blocked, t("A player you blocked"))}
    deadline, waits = Deadline(None) if paused else true_deadline(ctx, game.match)
    return Scene(game.match, names, player, seq, deadline, waits, paused, blocked, game.awarded)


def judge(
    ctx: Context, to: Destination, wants: Preferences, notice: Notice
) -> Message | Hold | None:
    """None drops it. Quiet hours are left to `quiet_hold`, since one mail may cover many notices."""
    now, for_person = ctx.now(), not is_program(to)
    if notice.kind.startswith(ALERT) and (text := WORDS.get(notice.kind.removeprefix(ALERT))):
        link = f"{ctx.settings.link_base}/account"
        return Message(
            notice.id, notice.kind, t("Go Fish: {news}", news=t(text)), link, notice.created_at
        )
    if notice.kind in NOTES:
        text, muted_by = NOTES[notice.kind]
        if (for_person and muted_by in wants.muted) or not _note_holds(ctx, notice):
            return None
        link = f"{ctx.settings.link_base}/"
        return Message(notice.id, notice.kind, t(text), link, notice.created_at)
    try:
        kind, game = KINDS[notice.kind], load(ctx, notice.game_id)
    except NotFound:
        return None
    except (KeyError, TooNew):  # It is for a node of a later version.
        return Hold(shift(now, _LOOK_AGAIN_SECONDS))
    if (for_person and (kind.muted_by or notice.kind) in wants.muted) or _is_stale(notice, game):
        return None
    match, player = game.match, notice.player_id
    scene = scene_of(ctx, game, player, notice.seq)
    if _is_from_blocked(notice, match, scene.blocked):
        return None
    if scene.paused and notice.kind == "offered":
        return Hold(shift(now, _LOOK_AGAIN_SECONDS))
    if notice.kind in (REMINDER, LAST_WARNING):
        if match.away_until(match.turn or 0) > now:
            return None  # Going on holiday set new ones.
        if scene.paused:
            return None  # So will the end of the pause.
        if (
            to.channel == MAIL
            and 0 < (match.terms.turn_seconds or 0) <= ctx.settings.mail_delay_seconds
        ):
            return None  # Mail is too slow for this game.
    if notice.kind == LAST_WARNING and notice.deadline and scene.deadline:
        # The log may not know yet that the turn has longer.
        longer = seconds_between(notice.deadline, scene.deadline)
        if longer > 0 and (due := shift(notice.planned_at, longer)) > now:
            return Hold(min(due, shift(now, _LOOK_AGAIN_SECONDS)))
    if for_person and notice.kind != LAST_WARNING:
        seen = visits.seen(ctx, player, match.id)
        if seen.seq >= notice.seq and not (kind.needs_player or kind.outside_log):
            return None
        if seen.is_open:
            # Closing the game releases it. Looking again covers a crash, and a close just now.
            waited = seconds_between(notice.planned_at, now)
            return Hold(shift(now, min(max(waited, 1), _LOOK_AGAIN_SECONDS)))
    if (text := kind.words(scene)) is None:
        return None
    link = link_to(ctx, game, player)
    return Message(
        notice.id, notice.kind, text, link, notice.created_at, match.id, notice.seq, scene.deadline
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
    if game.damage or game.overruled or notice.seq > match.seq:
        return not KINDS[notice.kind].outside_log
    if notice.kind == LAST_WARNING and notice.deadline != match.deadline:
        return True
    return KINDS[notice.kind].overtaken(match, notice.player_id, notice.seq)


def _note_holds(ctx: Context, note: Notice) -> bool:
    if note.kind == WALKOVER:
        return walkover_stands(ctx, note.game_id, note.player_id)
    return note.kind not in CALLS_TO_PLAY or _league_waits_for(ctx, note.player_id)


def _league_waits_for(ctx: Context, player: str) -> bool:
    """Whether they could now begin a pairing, join one, or ask in one."""
    if open_pairings(ctx, player):
        return True
    with ctx.db.read() as connection:
        rows = open_games(connection, player)
    mine = (row for row in rows if row.seat in (None, row.turn))
    running = (row for row in mine if not (row.paused or row.damaged_seq))
    return any(load(ctx, row.game_id).match.terms.league for row in running)


def _is_from_blocked(notice: Notice, match: Match, blocked: Set[str]) -> bool:
    """It tells only of what they did. A turn, a result and a league's game still need their reader."""
    if not blocked:
        return False
    if notice.kind in OF_OPEN_DISPUTE:
        return set(match.players) - {notice.player_id} <= blocked
    if notice.kind == "offered":
        return match.host in blocked and not match.terms.league
    if notice.kind in ("declined", "lobby_closed", "time_given"):
        match match.events[notice.seq - 1].data:
            case Left(removed=True):
                return match.host in blocked
            case Left(player=by) | Cancelled(player=by):
                return by in blocked
            case Extended(by=int(seat)):
                return match.seats[seat].player in blocked
    return False
