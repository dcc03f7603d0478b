"""Which notices a change calls for, and which it ends. They go in that change's own transaction."""

from collections.abc import Sequence

from sqlalchemy import Connection

from ...core.commits import Change
from ...core.context import Context
from ...core.credentials import new_id
from ...match.events import Asked, Extended, Finished, Json, Started
from ...match.state import Match
from ...times import DAY, shift
from ..games.happenings import News
from . import storage

_PASSING = ("game_started", "your_turn", "deadline_near")


def write(connection: Connection, changes: Sequence[Change]) -> None:
    everyone = {player for change in changes for player in change.match.players}
    subscribed = storage.subscribers(connection, everyone)
    told = [
        (each, player) for each in changes for player in each.match.players if player in subscribed
    ]
    overtaken = [
        {"game_id": change.row.id, "player_id": player, "kind": kind}
        for change, player in told
        for kind in _PASSING
        if is_overtaken(kind, player, change.before.seq, change.match)
    ]
    storage.drop(connection, overtaken)
    storage.add(
        connection, [notice for change, player in told for notice in _caused(change, player)]
    )


def pass_on(ctx: Context, news: News) -> None:
    subscribed = storage.subscribers(news.connection, news.players)
    storage.add(
        news.connection, [_notice(each, news.kind, news.match, ctx.now()) for each in subscribed]
    )


def is_overtaken(kind: str, player: str, seq: int, match: Match) -> bool:
    """Whether the events past `seq` have made a notice from then untrue, or of no use."""
    if kind not in _PASSING:
        return False
    if match.ended or seq > match.seq:
        return True
    asks = [event.data for event in match.events_of(Asked, seq)]
    if kind == "game_started":
        return any((ask.seat, ask.by) == (match.seat_of(player), "player") for ask in asks)
    return bool(asks or (kind == "deadline_near" and match.events_of(Extended, seq)))


def _caused(change: Change, player: str) -> list[Json]:
    before, match, now = change.before, change.match, change.now
    started = match.events_of(Started, before.seq)
    notices = [_notice(player, "game_started", match, now)] if started else []
    if match.events_of(Finished, before.seq):
        notices.append(_notice(player, "game_over", match, now))
    if match.turn is None or match.turn != match.seat_of(player):
        return notices
    # A player who has just caught a card knows that it is still their turn.
    if started or any(ask.data.seat != match.turn for ask in match.events_of(Asked, before.seq)):
        notices.append(_notice(player, "your_turn", match, now))
    if match.deadline and (match.deadline, match.last_move) != (before.deadline, before.last_move):
        warning = min((match.terms.turn_seconds or 0) / 4, DAY)
        notices.append(
            _notice(player, "deadline_near", match, now, shift(match.deadline, -warning))
        )
    return notices


def _notice(player: str, kind: str, match: Match, now: str, due_at: str | None = None) -> Json:
    return {
        "id": new_id(),
        "player_id": player,
        "game_id": match.id,
        "seq": match.seq,
        "kind": kind,
        "deadline": match.deadline,
        "created_at": now,
        "due_at": due_at or now,
        "attempts": 0,
    }
