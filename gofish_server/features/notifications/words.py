"""What a notice says. Only names, times and the result: no card, and nothing that a player wrote."""

from ...match.state import Match
from ...phrases import listed, spoken_time
from ...telling.names import Names, distinct, seat_names


def words(kind: str, match: Match, names: Names, player: str) -> str | None:
    """None if there is nothing true to say."""
    me, labels = match.seat_of(player), distinct(seat_names(match.seats, names))
    others = listed([label for seat, label in enumerate(labels) if seat != me]) or "others"
    game = f"Go Fish game with {others}"
    due = f" Ask by {spoken_time(match.deadline)}." if match.deadline else ""
    if kind == "game_over" and match.result:
        winners = match.result.winners
        named = ["You"] * (me in winners) + [labels[seat] for seat in winners if seat != me]
        return f"Your {game} is over. {listed(named)} {'won' if len(named) == 1 else 'tied'}."
    return {
        "your_turn": f"It's your turn in your {game}.{due}",
        "deadline_near": f"Time is running out in your {game}.{due}",
        "game_started": f"The cards are dealt in your {game}.",
        "dispute": f"A turn was disputed in your {game}.",
    }.get(kind)
