"""Points, and the tie-breaks that order those who are level on them."""

from collections import Counter
from dataclasses import asdict, dataclass
from operator import attrgetter

from ...match.events import Json
from .schedule import full_rounds
from .state import League

TIE_BREAKS = (
    "Points from the games between those who are level",
    "The points of those they beat, and half the points of those they tied with",
    "Books won, less books that their opponents won",
)


@dataclass(slots=True)
class _Line:
    player: str
    points: float = 0
    played: int = 0
    won: int = 0
    tied: int = 0
    lost: int = 0
    walkovers: int = 0
    among_level: float = 0
    beaten_points: float = 0
    book_lead: int = 0


_MERIT = attrgetter("points", "among_level", "beaten_points", "book_lead")


def standings(league: League) -> list[Json]:
    """Best first. Those whom no tie-break parts share a `place`."""
    lines = {player: _Line(player) for player in league.members}
    gains: Counter[tuple[str, str]] = Counter()  # In half points, by who took them from whom.
    # In a whole round robin everyone has a bye, so it is worth nothing.
    byes_count = (league.terms.rounds or len(lines)) < full_rounds(len(lines))
    for pairing in league.pairings:
        if pairing.is_bye:
            lines[pairing.row.first_id].points += byes_count and bool(pairing.row.came_id)
        elif outcome := pairing.outcome:
            first, second = pairing.players
            for me, other, sign in ((first, second, 1), (second, first, -1)):
                line, halves = lines[me], 2 // len(outcome.winners) if me in outcome.winners else 0
                gains[me, other] += halves
                line.points += halves / 2
                line.walkovers += outcome.how == "walkover" and halves > 0
                if outcome.how == "played":
                    line.played += 1
                    line.won += halves == 2
                    line.tied += halves == 1
                    line.lost += halves == 0
                    line.book_lead += sign * outcome.lead
    for (me, other), halves in gains.items():
        lines[me].beaten_points += halves / 2 * lines[other].points
        lines[me].among_level += halves / 2 * (lines[me].points == lines[other].points)
    ordered = sorted(lines.values(), key=_MERIT, reverse=True)
    merits = [_MERIT(line) for line in ordered]
    return [asdict(line) | {"place": merits.index(_MERIT(line)) + 1} for line in ordered]
