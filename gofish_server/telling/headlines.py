"""An event in a few words, from the event alone: enough to tell games apart in a list."""

from collections.abc import Sequence

from ..match import events
from .narration import ranks, so_many


def headline(data: events.AnyData, who: Sequence[str]) -> str | None:
    """For the events that a stored game can end on."""
    match data:
        case events.Asked():
            by_server = data.by in ("timeout", "stand_in")
            asker = f"The server, for {who[data.seat]}," if by_server else who[data.seat]
            if data.outcome == "caught":
                return f"{asker} got {so_many(data.given, data.rank)} from {who[data.target]}."
            return f"{asker} asked {who[data.target]} for {ranks(data.rank)}. Go fish!"
        case events.Started():
            return "The cards were dealt."
        case events.Extended(by=int(seat)):
            return f"{who[seat]} gave more time."
        case events.Extended(paused=True):
            return "Time was given back after the league's pause."
        case events.Extended():
            return "Time was given back after the site was down."
        case events.Holiday():
            return f"{who[data.seat]} {'went on holiday' if data.until else 'came back'}."
        case events.Forfeited():
            return f"{who[data.seat]} {'resigned' if data.cause == 'resigned' else 'forfeited'}."
        case events.Cancelled(reason="declined"):
            return "Nobody else wanted to play."
        case events.Cancelled(player=None):
            return "It never started."
        case events.Cancelled():
            return "The host cancelled it."
        case _:
            return None
