"""One player's calls."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast
from urllib.parse import quote

import httpx

from ..bots import Bot, Observation
from ..engine import IllegalAsk, parse_rank
from ..match.signing import ask_text, resign_text
from .connection import ApiError, Connection
from .keyring import Keyring
from .shapes import (
    Account,
    FeedPage,
    League,
    LeagueListing,
    Line,
    Listing,
    NewAccount,
    Pairing,
    Player,
    View,
)
from .witness import Witness, history_changed

_WAIT_SECONDS = 25


def _entropy() -> dict[str, str]:
    return {"entropy": secrets.token_hex(16)}


def _once() -> dict[str, str]:
    return {"Idempotency-Key": secrets.token_hex(16)}


def _league_path(league_id: str, action: str = "") -> str:
    return f"/leagues/{quote(league_id, safe='')}{action}"


def _read_link(link: str, kind: str) -> tuple[str, str | None]:
    """The id and the invite. A link is often copied with the punctuation around it."""
    found = re.search(rf"/{kind}/(\w+)", link) or re.search(r"(\w+)", link)
    return found[1] if found else link, next(iter(re.findall(r"[#?&]invite=(\w+)", link)), None)


def _path(game_id: str, action: str = "") -> str:
    return f"/games/{quote(game_id, safe='')}{action}"


class Client:
    """Once the server has answered, a failed request is retried for `patience` seconds.

    `on_outage` is called when that begins. Refusals raise `ApiError`. Moves are signed with a key of
    the client's own, which outlives it only if there is a `key_dir` to keep it in.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        patience: float = 600,
        on_outage: Callable[[], None] | None = None,
        transport: httpx.BaseTransport | None = None,
        key_dir: str | PathLike[str] | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self.token = token
        timeout = httpx.Timeout(_WAIT_SECONDS + 15, connect=5)
        http = httpx.Client(base_url=self.url, timeout=timeout, transport=transport)
        self._connection = Connection(http, patience, on_outage)
        self._key_dir = None if key_dir is None else Path(key_dir)
        self._witnesses: dict[str, Witness] = {}

    @property
    def key(self) -> str:
        """The public key that signs my moves."""
        return self._witness.keyring.public

    def request(self, method: str, path: str, body: object = None, **query: object) -> Any:
        """Any route under /api/v1."""
        return self._call(
            method, path, json=body, params={k: v for k, v in query.items() if v is not None}
        )

    def sign_up(self, name: str, invitation: str | None = None) -> NewAccount:
        """Where sign-up is for the invited, give an invitation or the link to a game."""
        body = {"name": name, "device": "Python"} | ({"invite": invitation} if invitation else {})
        if game := re.search(r"/games/(\w+).*[#?&]invite=(\w+)", invitation or ""):
            body |= {"invited_to": game[1], "invite": game[2]}
        account: NewAccount = self.request("POST", "/players", body)
        self.token = account["token"]
        return account

    def sign_in(self, code: str) -> Account:
        """With a recovery code, a device link or a mailed link. Only a whole device link brings a key."""
        code, _, rest = code.partition("&")  # The key in a device link is not for the server.
        account: Account = self.request("POST", "/tokens", {"code": code, "device": "Python"})
        self.token = account["token"]
        if secret := re.match("key=([0-9a-f]{64})", rest):
            self._witness.keyring.adopt(secret[1])
        return account

    def device_link(self) -> str:
        """Signs in one more device, which then signs with the same key."""
        code = self.request("POST", "/me/links", {})["code"]
        return f"{self.url}/link#{code}&key={self._witness.keyring.secret}"

    def my_games(self, status: str | None = None) -> list[Listing]:
        games, cursor = [], None
        while True:
            page = self.request("GET", "/me/games", status=status, cursor=cursor)
            games += page["games"]
            if (cursor := page["next"]) is None:
                return games

    def follow(self) -> Iterator[str]:
        """The id of each of my games as it changes, for ever. Each connection begins with the open ones."""
        for update in self._connection.events("/me/stream", self._credentials()):
            if update is None:
                yield from (game["id"] for game in self.my_games("active") + self.my_games("lobby"))
            else:
                yield update["game"]

    def feed(self, after: str | None = None) -> Iterator[tuple[list[dict[str, Any]], str]]:
        """For a reader: every game's events, for ever, in pages, each with the cursor to go on from."""
        for page in self.feed_pages(after):
            if page["events"]:
                yield page["events"], page["cursor"]

    def feed_pages(self, after: str | None = None) -> Iterator[FeedPage]:
        """As `feed`, with rulings too. Apply a page's `events`, and then its `rulings`."""
        while True:
            page = self.request("GET", "/feed", after=after, wait=_WAIT_SECONDS)
            after, events, rulings = page["cursor"], page["events"], page.get("rulings", [])
            if events or rulings:
                yield {"events": events, "rulings": rulings, "cursor": page["cursor"]}

    def opponents(self) -> list[Player]:
        """Those whose ids `create_game(challenge=...)` takes."""
        return cast(list[Player], self.request("GET", "/me/opponents")["players"])

    def holiday(self, until: datetime | None) -> dict[str, Any]:
        """Stop my clocks until then, or with None come back now."""
        if until is None:
            return cast(dict[str, Any], self.request("DELETE", "/me/holiday"))
        body = {"until": until.astimezone().isoformat()}
        return cast(dict[str, Any], self.request("PUT", "/me/holiday", body))

    def create_game(self, seats: int = 2, **plan: object) -> View:
        """Open a lobby and cut its deck. `plan` takes the other fields of POST /games."""
        lobby = self._call(
            "POST", "/games", _once(), json={"seats": seats, "key": self.key, **plan}
        )
        self._witness.saw(lobby, sat_down="key" not in plan)
        return self._act(lobby["id"], "/cut", _entropy())

    def invite_link(self, view: View) -> str:
        return f"{self.url}{_path(view['id'])}#invite={view['invite']}"

    def join(self, link: str) -> View:
        """By an invite link, or by the id of a public game or of a challenge to me."""
        game_id, invite = _read_link(link, "games")
        # The commitment comes before our entropy.
        before = self.request("GET", _path(game_id), invite=invite)
        if before["you"]:
            return self._witness.saw(before)
        body = {"invite": invite, "key": self.key, **_entropy()}
        view = self.request("POST", _path(game_id, "/join"), body)
        return self._witness.saw(view, sat_down=True)

    def start(self, game_id: str) -> View:
        return self._act(game_id, "/start", _entropy())

    def create_league(self, name: str, **terms: object) -> League:
        """As its organiser. `terms` takes the other fields of POST /leagues."""
        return cast(League, self._call("POST", "/leagues", _once(), json={"name": name, **terms}))

    def league_link(self, league: League) -> str:
        """For its organiser to hand out."""
        return f"{self.url}{_league_path(league['id'])}#invite={league['invite']}"

    def join_league(self, link: str) -> League:
        league_id, invite = _read_link(link, "leagues")
        return cast(
            League, self.request("POST", _league_path(league_id, "/join"), {"invite": invite})
        )

    def start_league(self, league_id: str) -> League:
        return cast(League, self.request("POST", _league_path(league_id, "/start"), {}))

    def my_leagues(self) -> list[LeagueListing]:
        return cast(list[LeagueListing], self.request("GET", "/me/leagues")["leagues"])

    def league(self, league_id: str) -> League:
        return cast(League, self.request("GET", _league_path(league_id)))

    def my_pairings(self, league_id: str) -> list[Pairing]:
        """Those that I can sit down to, or am playing."""
        me, going = self.request("GET", "/me")["id"], ("open", "waiting", "playing")
        pairings = self.league(league_id)["pairings"]
        return [each for each in pairings if me in each["players"] and each["status"] in going]

    def play_pairing(self, league_id: str, pairing_id: str) -> View:
        """Sit down with my key, or go back to my seat. The game starts when both have come."""
        # The commitment comes before our entropy.
        for each in self.league(league_id)["pairings"]:
            has_game = each["id"] == pairing_id and each["status"] in ("waiting", "playing")
            if has_game and (before := self.view(each["game"] or ""))["you"]:
                return before
        path = _league_path(league_id, f"/pairings/{quote(pairing_id, safe='')}/play")
        view = self.request("POST", path, {"key": self.key, **_entropy()})
        if self._witness.saw(view, sat_down=True)["status"] == "lobby":
            try:
                return self._act(view["id"], "/cut", _entropy())
            except ApiError as error:
                if error.status != 409:  # The other has come, and the cards are dealt.
                    raise
        return self.view(view["id"])

    def resign(self, game_id: str) -> View:
        view, body = self.view(game_id), dict[str, object]()
        if view["status"] == "active" and view["you"]:
            seat = view["you"]["seat"]
            seq, hash_, _ = self._witness.point_to_sign(view, seat)
            text = resign_text(game_id, seq, hash_, seat)
            body = {"seq": seq, "signed": self._witness.keyring.signed(text)}
        return self._act(game_id, "/resign", body)

    def accept_history(self, game_id: str) -> None:
        """After `history_changed` or `key_changed`, agree to play on from what the server has now."""
        self._witness.forget(game_id)

    def view(self, game_id: str) -> View:
        return self._witness.saw(self.request("GET", _path(game_id)))

    def ask(self, view: View, target: int, rank: str | int) -> View:
        """Ask from the position in `view`. If the game has moved on, this raises `stale_seq`."""
        body: dict[str, object] = {"target": target, "rank": rank, "seq": view["seq"]}
        with suppress(IllegalAsk):  # The server says what is wrong with a rank that can't be read.
            body |= self._signature(view, target, parse_rank(rank))
        try:
            return self._witness.saw(self.request("POST", _path(view["id"], "/asks"), body)["game"])
        except ApiError as error:
            # Only another history under the same seq can spoil a signature made here.
            raise history_changed() if error.code == "bad_signature" else error from None

    def line_up(self, view: View, asks: Iterable[tuple[int, str | int]]) -> dict[str, Any]:
        """Have the server make these, each a target and a rank, when it is my turn. An empty list cancels."""
        body = {"asks": [{"target": t, "rank": rank} for t, rank in asks], "seq": view["seq"]}
        return cast(dict[str, Any], self.request("PUT", _path(view["id"], "/plan"), body))

    def knowledge(self, game_id: str) -> list[dict[str, Any]]:
        """By seat, the ranks that the whole table knows it `holds` and `lacks`."""
        return cast(
            list[dict[str, Any]], self.request("GET", _path(game_id, "/knowledge"))["seats"]
        )

    def say(self, game_id: str, text: str) -> None:
        self._call("POST", _path(game_id, "/messages"), _once(), json={"text": text})

    def messages(self, game_id: str) -> list[dict[str, Any]]:
        """The latest 200 of the table's chat, oldest first."""
        page = self.request("GET", _path(game_id, "/messages"))
        return cast(list[dict[str, Any]], page["messages"])

    def wait(self, view: View) -> View:
        """The game, as soon as it has moved on from `view`, or was restored to another history."""
        while view["status"] in ("lobby", "active"):
            if self._events(view["id"], view["seq"], view.get("hash"), _WAIT_SECONDS) != []:
                break
        return self.view(view["id"])

    def story(self, game_id: str, after: int = 0) -> list[Line]:
        """The events past `after`, in words."""
        return cast(
            list[Line], self.request("GET", _path(game_id, "/replay"), after=after)["frames"]
        )

    def record(self, game_id: str) -> dict[str, Any]:
        return cast(dict[str, Any], self.request("GET", _path(game_id, "/record")))

    def play(self, game_id: str, bot: Bot) -> View:
        """Let a bot make my asks until the game has ended."""
        view, events = self.view(game_id), list[Any]()
        while view["status"] in ("lobby", "active"):
            if not (view["you"] and view["turn"] == view["you"]["seat"]):
                view = self.wait(view)
                continue
            if len(events) < view["seq"] or events[view["seq"] - 1]["hash"] != view["hash"]:
                more = self._events(game_id, len(events), events[-1]["hash"] if events else None)
                events, view = (events + more, view) if more else ([], self.view(game_id))
                continue
            ask = bot.choose(Observation.from_api(view, events))
            try:
                view = self.ask(view, ask.target, ask.rank)
            except ApiError as error:
                if error.code not in ("stale_seq", "game_over", "game_void"):
                    raise
                view = self.view(game_id)
        return view

    def close(self) -> None:
        self._connection.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _events(
        self, game_id: str, after: int, seen_hash: str | None, wait: float = 0
    ) -> list[dict[str, Any]] | None:
        """None if the log no longer holds what we saw, because the server was restored, or can't go on."""
        seen = {"Gofish-Hash": seen_hash} if seen_hash else None
        try:
            page = self._call(
                "GET", _path(game_id, "/events"), seen, params={"after": after, "wait": wait}
            )
        except ApiError as error:
            if error.code not in ("history_changed", "game_void"):
                raise
            return None
        return cast(list[dict[str, Any]], page["events"])

    def _signature(self, view: View, target: int, rank: str) -> dict[str, object]:
        """None for a position that is past. The server refuses that, or knows it for a retry."""
        if not (you := view.get("you")):
            return {}
        seq, hash_, is_past = self._witness.point_to_sign(view, you["seat"])
        text = ask_text(view["id"], seq, hash_, you["seat"], target, rank)
        return {} if is_past else {"seq": seq, "signed": self._witness.keyring.signed(text)}

    def _act(self, game_id: str, action: str, body: object) -> View:
        return self._witness.saw(self.request("POST", _path(game_id, action), body))

    @property
    def _witness(self) -> Witness:
        token = self.token or ""
        if token not in self._witnesses:
            self._witnesses[token] = Witness(Keyring(self._key_dir, token), self._events)
        return self._witnesses[token]

    def _call(
        self, method: str, path: str, headers: dict[str, str] | None = None, **request: Any
    ) -> Any:
        headers = self._credentials() | (headers or {})
        return self._connection.call(method, path, headers=headers, **request)

    def _credentials(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}
