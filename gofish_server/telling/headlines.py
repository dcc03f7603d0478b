"""A game in a few words, for a list or for a chat app to show with its link. Public facts only."""

from collections.abc import Sequence

from ..match import events
from ..match.state import Match
from ..support.language import listed, sentences, side_by_side, t
from .cards import book_count, ranks, so_many
from .names import Names, seat_labels
from .packs import Pack


def headline(data: events.AnyData, who: Sequence[str], pack: Pack | None) -> str | None:
    """For the events that a stored game can end on."""
    match data:
        case events.Asked():
            return _asked(data, who, pack)
        case events.Started():
            return t("The cards were dealt.")
        case events.Extended(by=int(seat)):
            return t("{name} gave more time.", name=who[seat])
        case events.Extended(paused=True):
            return t("Time was given back after the league's pause.")
        case events.Extended():
            return t("Time was given back after the site was down.")
        case events.Holiday(until=None):
            return t("{name} came back.", name=who[data.seat])
        case events.Holiday():
            return t("{name} went on holiday.", name=who[data.seat])
        case events.Forfeited(cause="resigned"):
            return t("{name} resigned.", name=who[data.seat])
        case events.Forfeited():
            return t("{name} forfeited.", name=who[data.seat])
        case events.Cancelled(reason="declined"):
            return t("Nobody else wanted to play.")
        case events.Cancelled(player=None):
            return t("It never started.")
        case events.Cancelled():
            return t("The host cancelled it.")
        case _:
            return None


def _asked(data: events.Asked, who: Sequence[str], pack: Pack | None) -> str:
    it = {"asker": who[data.seat], "target": who[data.target]}
    by_server = data.by in ("timeout", "stand_in")
    if data.outcome == "caught":
        it["cards"] = so_many(data.given, data.rank, pack)
        if by_server:
            return t("The server, for {asker}, got {cards} from {target}.", **it)
        return t("{asker} got {cards} from {target}.", **it)
    it["ranks"] = ranks(data.rank, pack)
    if by_server:
        return sentences(
            t("The server, for {asker}, asked {target} for {ranks}.", **it), t("Go fish!")
        )
    return sentences(t("{asker} asked {target} for {ranks}.", **it), t("Go fish!"))


def preview(
    match: Match, names: Names, void: bool, awarded: Sequence[int] | None = None
) -> dict[str, str]:
    who = seat_labels(match.seats, names)
    return {
        "title": t("Go Fish: {names}", names=listed(who)),
        "description": award_words(who, awarded) if awarded else _state(match, who, void),
    }


def award_words(who: Sequence[str], winners: Sequence[int]) -> str:
    names = listed([who[seat] for seat in winners])
    if len(winners) > 1:
        return t("A ruling made this game a tie between {names}.", names=names)
    return t("A ruling gave this game to {name}.", name=names)


def _state(match: Match, who: list[str], void: bool) -> str:
    if void:
        return t("A ruling voided this game.")
    if match.status == "lobby":
        return t("This game has not started yet.")
    if match.result is None:
        is_active = match.status == "active"
        return t("This game is being played.") if is_active else t("This game was cancelled.")
    name, by_forfeit = (
        listed([who[seat] for seat in match.result.winners]),
        match.result.reason == "forfeit",
    )
    if len(match.result.winners) > 1:
        verdict = (
            t("{names} tied by forfeit.", names=name)
            if by_forfeit
            else t("{names} tied.", names=name)
        )
    else:
        verdict = (
            t("{name} won by forfeit.", name=name) if by_forfeit else t("{name} won.", name=name)
        )
    return sentences(
        verdict,
        t("{scores}.", scores=scores(who, [book_count(len(it)) for it in match.counts.books])),
    )


def scores(who: Sequence[str], figures: Sequence[str | int]) -> str:
    pairs = zip(who, figures, strict=True)
    return side_by_side([t("{name} {score}", name=name, score=score) for name, score in pairs])
