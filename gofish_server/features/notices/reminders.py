"""Reminders in games with no clock. A turn is noted as it begins, and a job turns old ones into notices."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, func, select, tuple_

from ...core.context import Context
from ...eventstore.bulk import dialect_insert
from ...games.public import trusted_time
from ...match.events import Json
from ...match.state import Match
from ...support.settings import Settings
from ...support.times import DAY, seconds_between, shift
from . import destinations, outbox
from .kinds import LAST_WARNING, REMINDER
from .tables import idle_turns

_REMINDER_SECONDS = 3 * DAY
_NOTICE_SECONDS = 3 * DAY
_BATCH = 200

_turn = idle_turns.c
_OLDEST = select(func.min(_turn.idle_from)).where(_turn.kind == bindparam("kind"))


def idle_seconds(settings: Settings) -> dict[str, float]:
    """How long a turn sits before each kind goes out."""
    claimable = settings.idle_days * DAY
    warning = claimable - min(claimable / 4, _NOTICE_SECONDS)
    return {REMINDER: min(_REMINDER_SECONDS, warning / 2), LAST_WARNING: warning}


def for_turn(match: Match, player: str) -> list[Json]:
    """Holidays don't count, so they move the start of the wait."""
    since = match.clock_from
    away = sum(
        max(0, seconds_between(max(began, since), ended))
        for began, ended in match.holidays.get(match.own_seat(player), ())
    )
    turn = {"game_id": match.id, "player_id": player, "seq": match.seq}
    return [
        turn | {"kind": kind, "idle_from": shift(since, away)} for kind in (LAST_WARNING, REMINDER)
    ]


def note(connection: Connection, turns: Sequence[Json]) -> None:
    """Each replaces its game's last one."""
    if turns:
        add = dialect_insert(connection, idle_turns)
        latest = {name: add.excluded[name] for name in ("player_id", "seq", "idle_from")}
        replace = add.on_conflict_do_update(index_elements=idle_turns.primary_key, set_=latest)
        connection.execute(replace, turns)


def send_due(ctx: Context) -> None:
    """A turn that has been played since is dropped on its way out, like any overtaken notice."""
    now = ctx.now()
    for kind, seconds in idle_seconds(ctx.settings).items():
        ((oldest,),) = ctx.db.fetch(_OLDEST, {"kind": kind})
        if oldest is None or oldest > shift(now, -seconds):
            continue
        since = shift(min(now, trusted_time(ctx)), -seconds)
        old = select(_turn.game_id, _turn.kind).limit(_BATCH)
        old = old.where(_turn.kind == kind, _turn.idle_from <= since)
        mine = tuple_(_turn.game_id, _turn.kind).in_(old.with_for_update(skip_locked=True))
        with ctx.db.write() as connection:
            turns = connection.execute(delete(idle_turns).where(mine).returning(idle_turns)).all()
            listening = destinations.by_player(connection, {turn.player_id for turn in turns})
            notices = [
                outbox.row(to, kind, now, for_digest=kind == REMINDER)
                | {"game_id": turn.game_id, "seq": turn.seq}
                for turn in turns
                for to in listening.get(turn.player_id, ())
                # A program may count on a warning having a deadline.
                if kind == REMINDER or not destinations.is_program(to)
            ]
            outbox.add(connection, notices)


def erase(connection: Connection, player: str) -> None:
    connection.execute(delete(idle_turns).filter_by(player_id=player))
