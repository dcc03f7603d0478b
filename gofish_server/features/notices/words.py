"""What a notice says. Only names, times and the result: no card, and nothing that a player wrote."""

import re
from collections.abc import Set
from dataclasses import dataclass

from ...match.events import AnyData, Cancelled, Extended, Forfeited, Left
from ...match.state import Match
from ...match.terms import TIMEOUTS_TO_FORFEIT
from ...support.language import day_and_time, later, listed, sentences, t, tc
from ...telling.names import Names, player_label, seat_labels

_BREAK = "\u200b"
# libphonenumber reads a zero-width space as part of a number.
_DIGIT_BREAK = "\u200c"
# What joins the parts of a host, a URL, a mention or a channel. IDNA takes three more signs for a dot.
_JOINER = re.compile(r"[.\u3002\uff0e\uff61:/\\@#](?=\S)")
_SHORTEST_PHONE_NUMBER = 3


def inert(name: str) -> str:
    """Invisible breaks keep a reader's app from making a link, a phone number or a mention of it."""
    name = _JOINER.sub(rf"{_BREAK}\g<0>{_BREAK}", name)
    if sum(map(str.isdecimal, name)) >= _SHORTEST_PHONE_NUMBER:
        return re.sub(r"\d(?=.)", rf"\g<0>{_DIGIT_BREAK}", name)
    return name


@dataclass(frozen=True, slots=True)
class Scene:
    """A game as it is now, for one reader, and the event that their notice is about.

    A game whose clock is stopped has no `deadline`.
    One that `waits` starts its clock when the player first sees their hand.
    """

    match: Match
    names: Names
    player: str
    seq: int
    deadline: str | None
    waits: bool
    paused: bool
    blocked: Set[str]  # Those whom the reader blocks.
    awarded: tuple[int, ...] | None = None

    @property
    def event(self) -> AnyData:
        return self.match.events[self.seq - 1].data

    @property
    def labels(self) -> list[str]:
        return [inert(label) for label in seat_labels(self.match.seats, self.names)]

    @property
    def ask_by(self) -> str | None:
        if not self.deadline:
            return None
        time = day_and_time(self.deadline)
        if self.waits:
            return t("Open it by {time}. Your clock starts when you do.", time=time)
        return t("Ask by {time}.", time=time)

    def say(self, message: str, **values: str) -> str:
        """`{others}` in the message are the reader's opponents."""
        me = self.match.seat_of(self.player)
        others = listed([label for seat, label in enumerate(self.labels) if seat != me])
        return t(message, others=others or tc("in a game with …", "others"), **values)

    def of_lobby(self, game: str, rematch: str, challenge: str, **values: str) -> str:
        """The one of these messages that fits. `{host}` is the lobby's."""
        terms = self.match.terms
        message = rematch if terms.rematch_of else challenge if terms.challenged else game
        return t(message, host=self.name(self.match.host), **values)

    def name(self, player: str | None) -> str:
        return inert(player_label(self.match.seats, self.names, player or ""))


def your_turn(scene: Scene) -> str:
    return sentences(
        scene.say(later("It's your turn in your Go Fish game with {others}.")), scene.ask_by
    )


def deadline_near(scene: Scene) -> str | None:
    match = scene.match
    if match.deadline:
        warning = later("Time is running out in your Go Fish game with {others}.")
        return sentences(scene.say(warning), scene.ask_by)
    if sum(bool(match.seats[seat].player) for seat in match.seats_in) < 2:
        return None  # Bots claim no seat.
    return sentences(reminder(scene), t("Ask soon, or another player can have you forfeit it."))


def reminder(scene: Scene) -> str:
    began = (scene.match.last_move or scene.match.events[-1]).at
    text = later("Your Go Fish game with {others} has been waiting for you since {time}.")
    return scene.say(text, time=day_and_time(began))


def timed_out(scene: Scene) -> str:
    match = scene.match
    if isinstance(scene.event, Forfeited):
        return scene.say(
            later("Your time ran out, so you forfeited your Go Fish game with {others}.")
        )
    text = scene.say(
        later(
            "Your time ran out, so the server played your turn in your Go Fish game with {others}."
        )
    )
    seat = match.own_seat(scene.player)
    on_the_edge = match.timeouts.get(seat) == TIMEOUTS_TO_FORFEIT - 1
    if on_the_edge and not match.ended and seat not in match.forfeits:
        return sentences(text, t("If it runs out on your next turn, you forfeit."))
    return text


def time_given(scene: Scene) -> str | None:
    gift = scene.event
    if not isinstance(gift, Extended) or gift.by is None:
        return None
    text = later("{name} gave you more time in your Go Fish game with {others}.")
    return sentences(scene.say(text, name=scene.labels[gift.by]), scene.ask_by)


def game_started(scene: Scene) -> str:
    return scene.say(later("The cards are dealt in your Go Fish game with {others}."))


def game_over(scene: Scene) -> str | None:
    if scene.match.result is None:
        return None
    over = scene.say(later("Your Go Fish game with {others} is over."))
    return sentences(over, _who_won(scene, scene.match.result.winners))


def awarded(scene: Scene) -> str | None:
    if not scene.awarded:  # It has been voided since.
        return None
    decided = scene.say(later("A ruling has decided your Go Fish game with {others}."))
    return sentences(decided, _who_won(scene, scene.awarded))


def _who_won(scene: Scene, winners: tuple[int, ...]) -> str:
    me = scene.match.seat_of(scene.player)
    others = [scene.labels[seat] for seat in winners if seat != me]
    if len(winners) > 1:
        names = [tc("first in a list of names", "You")] * (me in winners) + others
        return t("{names} tied.", names=listed(names))
    return t("{name} won.", name=others[0]) if others else t("You won.")


def offered(scene: Scene) -> str:
    host = scene.name(scene.match.host)
    if scene.match.terms.league:
        return t("{host} is ready for your Go Fish league game.", host=host)
    if scene.match.terms.rematch_of:
        return t("{host} offers you a rematch at Go Fish.", host=host)
    return t("{host} challenges you to a game of Go Fish.", host=host)


def declined(scene: Scene) -> str | None:
    if not isinstance(left := scene.event, Left):
        return None
    text = scene.of_lobby(
        later("{name} declined your Go Fish game."),
        later("{name} declined your Go Fish rematch."),
        later("{name} declined your Go Fish challenge."),
        name=scene.name(left.player),
    )
    return sentences(text, t("It is cancelled.") if scene.match.status == "cancelled" else None)


def lobby_full(scene: Scene) -> str:
    why = later("Everyone has answered in your Go Fish game with {others}.")
    if scene.match.full:
        why = later("Every seat is taken in your Go Fish game with {others}.")
    return sentences(scene.say(why), t("It is waiting for you to start it."))


def lobby_closed(scene: Scene) -> str | None:
    match scene.event:
        case Left(seat=None):
            return scene.of_lobby(
                later("{host} withdrew your invitation to their Go Fish game."),
                later("{host} withdrew your invitation to their Go Fish rematch."),
                later("{host} withdrew your invitation to their Go Fish challenge."),
            )
        case Left():
            return scene.of_lobby(
                later("{host} removed you from their Go Fish game before it started."),
                later("{host} removed you from their Go Fish rematch before it started."),
                later("{host} removed you from their Go Fish challenge before it started."),
            )
        case Cancelled(player=str()):
            return scene.of_lobby(
                later("{host} cancelled their Go Fish game."),
                later("{host} cancelled their Go Fish rematch."),
                later("{host} cancelled their Go Fish challenge."),
            )
        case Cancelled() if scene.match.terms.league:
            return None  # Its pairing has been settled, or can still be played.
        case Cancelled() if scene.player == scene.match.host:
            return scene.of_lobby(
                later("Your Go Fish game expired before it started."),
                later("Your Go Fish rematch expired before it started."),
                later("Your Go Fish challenge expired before it started."),
            )
        case Cancelled():
            return scene.of_lobby(
                later("{host}'s Go Fish game expired before it started."),
                later("{host}'s Go Fish rematch expired before it started."),
                later("{host}'s Go Fish challenge expired before it started."),
            )
        case _:
            return None


def dispute(scene: Scene) -> str:
    return scene.say(later("A turn was disputed in your Go Fish game with {others}."))


def reply(scene: Scene) -> str:
    return scene.say(later("Someone replied to a dispute in your Go Fish game with {others}."))


def ruling(scene: Scene) -> str:
    return scene.say(later("An arbiter has ruled on a dispute in your Go Fish game with {others}."))


def voided(scene: Scene) -> str:
    text = later("A ruling has voided your Go Fish game with {others}, so it counts for nothing.")
    if scene.match.terms.league:
        return sentences(scene.say(text), t("The league's page shows which games you can play."))
    fresh = t("You can start a fresh one from its page.") if scene.match.last_move else None
    return sentences(scene.say(text), fresh)


def revealed(scene: Scene) -> str:
    return scene.say(
        later(
            "An arbiter has looked at hidden cards in your Go Fish game with {others}, to judge a dispute."
        )
    )
