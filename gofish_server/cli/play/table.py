"""Playing one game to its end, for everyone at this keyboard."""

from ...client import ApiError, Client, View
from ..shell import say
from . import screen
from .asking import read_ask


class Sitting:
    """`clients` has a client for each seat at this keyboard. With several, hands are hidden."""

    def __init__(self, game_id: str, clients: dict[int, Client]) -> None:
        self._id = game_id
        self._clients = clients
        self._told: dict[int, View] = {}
        self._shared = len(clients) > 1
        self._seat = None if self._shared else next(iter(clients))

    def play(self) -> View:
        anyone = next(iter(self._clients.values()))
        view = anyone.view(self._id)
        while view["status"] == "active":
            seat = view["turn"] or 0
            if seat in self._clients:
                self._hand_over(seat, screen.seat_labels(view)[seat])
                view = self._take_turn(seat)
            else:
                self._tell(view)
                say(f"Waiting for {screen.seat_labels(view)[seat]}... (Ctrl-C to leave)")
                view = self._wait_for_turn_to_pass(anyone, view)
        self._tell(view)
        if winners := view.get("awarded"):
            names = " and ".join(screen.seat_labels(view)[seat] for seat in winners)
            say(f"A ruling gave this game to {names}.")
        elif view["status"] == "cancelled":
            say("A ruling voided this game.")
        screen.heading("Final score")
        screen.show_seats(view)
        return view

    def _wait_for_turn_to_pass(self, client: Client, view: View) -> View:
        turn = view["turn"]
        while (view := client.wait(view))["turn"] == turn:
            self._tell(view)
        screen.forget_typing()
        return view

    def _hand_over(self, seat: int, name: str) -> None:
        if seat == self._seat:
            return
        if self._seat is not None:
            self._tell(self._clients[self._seat].view(self._id))
            screen.prompt("Press Enter to hide your hand.")
            screen.hide()
        screen.prompt(f"Pass the keyboard to {name}, then press Enter.")
        self._seat = seat

    def _take_turn(self, seat: int) -> View:
        client = self._clients[seat]
        view = client.view(self._id)
        if view["turn"] != seat or view["you"] is None:
            return view
        self._tell(view)
        screen.show_table(view, view["you"]["hand"])
        try:
            ask = read_ask(view, **view["you"]["legal"])
        except screen.TimeUp:
            return client.view(self._id)
        try:
            return client.ask(view, ask.target, ask.rank) if ask else client.resign(self._id)
        except ApiError as error:
            if error.code in ("history_changed", "key_changed"):
                say(str(error))
                if not screen.confirm("Play on from what the server has now?", default=False):
                    raise SystemExit(1) from None
                client.accept_history(self._id)
            elif error.code in ("stale_seq", "game_over", "game_void"):
                say("The game moved on while you were thinking.")
            else:
                raise
            return client.view(self._id)

    def _tell(self, view: View) -> None:
        """What whoever has the keyboard has not heard yet. `view` is theirs, if this is the first time."""
        seat = next(iter(self._clients)) if self._seat is None else self._seat
        if seat in self._told and not self._still_stands(seat):
            say("The server has lost the latest moves of this game. Here is where it stands now.")
            view = self._clients[seat].view(self._id)
            del self._told[seat]
        recent = view["recent"][0]["seq"] - 1 if view["recent"] else view["seq"]
        told = self._told[seat]["seq"] if seat in self._told else recent
        for line in self._clients[seat].story(self._id, told):
            if line["seq"] <= view["seq"]:
                say(line["text"])
        self._told[seat] = view

    def _still_stands(self, seat: int) -> bool:
        """Whether the log holds all that this seat was told. A restore from a backup may undo some."""
        told, path = self._told[seat], f"/games/{self._id}/events"
        try:
            events = self._clients[seat].request("GET", path, after=told["seq"] - 1)["events"]
        except ApiError as error:
            if error.code != "history_changed":
                raise
            return False
        return bool(events) and events[0]["hash"] == told["hash"]
