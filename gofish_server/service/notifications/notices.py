"""Which notices a change calls for. They are stored in that change's own transaction."""

from collections.abc import Collection

from ...log.events import Json
from ...log.match import Match
from ...log.times import DAY, shift
from ..credentials import new_id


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
