"""Which notices a change calls for. They are stored in that change's own transaction."""

from collections.abc import Collection

from ...log.events import Json
from ...log.match import Match
from ...log.times import DAY, shift
from ..credentials import new_id

_PASSING = ("game_started", "your_turn", "deadline_near")


def notice(player: str, kind: str, match: Match, now: str, due_at: str | None = None) -> Json:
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


def caused_by(before: Match, match: Match, subscribed: Collection[str], now: str) -> list[Json]:
    if not subscribed:
        return []
    new = match.events[before.seq :]
    types = {event.type for event in new}
    notices = [
        notice(player, kind, match, now)
        for type_, kind in (("started", "game_started"), ("finished", "game_over"))
        if type_ in types
        for player in match.players
        if player in subscribed
    ]
    to_play = None if match.turn is None else match.seats[match.turn].player
    if to_play is None or to_play not in subscribed:
        return notices
    # A player who has just caught a card knows that it is still their turn.
    if "started" in types or any(e.type == "asked" and e.data["seat"] != match.turn for e in new):
        notices.append(notice(to_play, "your_turn", match, now))
    if match.deadline and (match.deadline, match.last_move) != (before.deadline, before.last_move):
        warning = min((match.terms.turn_seconds or 0) / 4, DAY)
        notices.append(
            notice(to_play, "deadline_near", match, now, shift(match.deadline, -warning))
        )
    return notices


def overtaken_by(before: Match, match: Match, subscribed: Collection[str]) -> list[Json]:
    return [
        {"game_id": match.id, "player_id": player, "kind": kind}
        for player in subscribed
        for kind in _PASSING
        if is_overtaken(kind, player, before.seq, match)
    ]


def is_overtaken(kind: str, player: str, seq: int, match: Match) -> bool:
    """Whether the events past `seq` have made a notice from then untrue, or of no use."""
    if kind not in _PASSING:
        return False
    since = match.events[seq:]
    if match.ended or seq > match.seq:
        return True
    if kind == "game_started":
        seat = match.seat_of(player)
        return any(
            e.type == "asked" and (e.data["seat"], e.data["by"]) == (seat, "player") for e in since
        )
    enders = ("asked", "extended") if kind == "deadline_near" else ("asked",)
    return any(event.type in enders for event in since)
