"""The verdict on one event, with the evidence that a viewer may see."""

from . import fold
from .events import BrokenLog, Json
from .explain import reasons
from .match import Match
from .names import Names
from .narrate import Narrator, card_name, card_names, ranks
from .paths import card_paths
from .sight import Sight


def audit(match: Match, names: Names, sight: Sight, seq: int) -> Json:
    """`match` has been replayed from its rows, so it is sound at least as far as `seq`."""
    before = fold.rewind(match, seq - 1)
    after, event = before.copy(), match.events[seq - 1]
    fold.apply(after, event)
    narrator = Narrator(after, names, sight)
    points = [narrator.line(event)["text"], *reasons(before, after, narrator.who)]
    hands, cards = [], None
    if event.type == "asked":
        rank, target = event.data["rank"], event.data["target"]
        hands = [
            {"seat": seat, "before": sight.hand(before, seat), "after": sight.hand(after, seat)}
            for seat in (event.data["seat"], target)
            if sight.sees(seat)
        ]
        cards = card_paths(match, sight, rank, seq)
        if cards is None:
            points.append(f"When the game ends, you can see where all the {ranks(rank)} were.")
        else:
            points += _whereabouts(cards, narrator.who, target, seq)
    return _verdict(seq, "valid", points) | {
        "event": event.to_json(),
        "deadline": before.deadline,
        "evidence": "full" if sight.everything else "partial",
        "hands": hands,
        "cards": cards,
    }


def audit_of_damage(seq: int, damage: BrokenLog) -> Json:
    points = [
        f"The stored log is damaged at seq {damage.seq}: {damage.why}.",
        "Nothing from there on can be trusted, so the game is stopped. Tell the operator.",
    ]
    return _verdict(seq, "invalid", points) | {"damaged_seq": damage.seq}


def _verdict(seq: int, verdict: str, points: list[str]) -> Json:
    return {
        "seq": seq,
        "verdict": verdict,
        "explanation": " ".join(points),
        "points": points,
        "damaged_seq": None,
        "event": None,
        "deadline": None,
        "evidence": "partial",
        "hands": [],
        "cards": None,
    }


def _whereabouts(cards: list[Json], who: list[str], target: int, seq: int) -> list[str]:
    """Where each card was, and the answer to "but you had one later!"."""
    lines = []
    if in_stock := [path["card"] for path in cards if path["then"] is None]:
        verb = "was" if len(in_stock) == 1 else "were"
        lines.append(f"At that moment {card_names(in_stock)} {verb} still in the stock.")
    for path in cards:
        if then := path["then"]:
            place = "book" if then["how"] == "booked" else "hand"
            name = card_name(path["card"]).capitalize()
            lines.append(f"{name} was in {who[then['seat']]}'s {place}: {_how(then, who)}.")
    for path in cards:
        later = [step for step in path["steps"] if step["seq"] >= seq and step["seat"] == target]
        if later:
            lines.append(
                f"{who[target]} got {card_name(path['card'])} only afterwards: {_how(later[0], who)}."
            )
    return lines


def _how(step: Json, who: list[str]) -> str:
    if step["how"] == "dealt":
        return "it was dealt at the start"
    if step["how"] == "handed_over":
        return f"{who[step['from']]} handed it over at step {step['seq']}"
    done = "drawn from the stock" if step["how"] == "drawn" else "laid down"
    return f"it was {done} at step {step['seq']}"
