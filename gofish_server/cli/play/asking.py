"""Reading an ask as people type it: "kings", "k bob", "ask Bob for sevens", "7 2"."""

from ...client import View
from ...engine import Ask, IllegalAsk, parse_rank, rank_name
from ...log.names import listed
from ..common import say
from . import screen

_FILLER = {"ask", "for", "from", "any"}
_HELP = (
    "Type a rank, like k, kings or 10, and who to ask, by name or number: 'kings bob' or 'k 1'. "
    "'quit' saves the game for later; 'resign' gives it up."
)


class Mistake(ValueError):
    """The message says kindly what to try instead."""


def read_ask(view: View, ranks: list[str], targets: list[int]) -> Ask | None:
    """None means that the player resigns. Quitting raises EOFError."""
    labels = screen.seat_labels(view)
    rank = None
    while True:
        choices = " / ".join(f"{seat} {labels[seat]}" for seat in targets)
        typed = screen.prompt(f"Ask whom? ({choices})" if rank else "Ask for which rank?")
        command = typed.lower()
        if command in ("quit", "exit"):
            raise EOFError
        if command in ("", "?", "help"):
            say(_HELP)
        elif command == "resign":
            if screen.confirm("Give up this game?", default=False):
                return None
        else:
            try:
                if rank:
                    return Ask(_target(typed, labels, targets), rank)
                chosen, rest = _split(typed, ranks)
                if rest or len(targets) == 1:
                    return Ask(_target(rest, labels, targets) if rest else targets[0], chosen)
                rank = chosen
            except Mistake as mistake:
                say(str(mistake))


def _split(typed: str, ranks: list[str]) -> tuple[str, str]:
    """The rank, which is the first word or else the last, and the other words."""
    words = [
        word
        for word in typed.rstrip("?!.").replace(",", " ").split()
        if word.lower() not in _FILLER
    ]
    for word, rest in [(words[0], words[1:]), (words[-1], words[:-1])] if words else []:
        try:
            rank = parse_rank(word)
        except IllegalAsk:
            continue
        if rank not in ranks:
            held = listed([rank_name(each, plural=True) for each in ranks])
            raise Mistake(f"You have no {rank_name(rank, plural=True)}. You can ask for {held}.")
        return rank, " ".join(rest)
    raise Mistake(f"I don't see a rank there. Try '{rank_name(ranks[0], plural=True)}', or 'help'.")


def _target(typed: str, labels: list[str], targets: list[int]) -> int:
    wanted = typed.casefold()
    for matches in (
        [seat for seat in range(len(labels)) if wanted == str(seat)],
        [seat for seat in targets if labels[seat].casefold() == wanted],
        [seat for seat in targets if labels[seat].casefold().startswith(wanted)],
    ):
        if len(matches) > 1:
            raise Mistake("That could be more than one player. Try their number.")
        if matches and matches[0] in targets:
            return matches[0]
    raise Mistake(f"You can ask {listed([f'{labels[seat]} ({seat})' for seat in targets])}.")
