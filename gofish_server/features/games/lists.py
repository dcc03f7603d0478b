"""Lists of games: a player's inbox, and the public ones."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Row

from ...core.actor import Actor
from ...core.context import Context
from ...engine import Rules
from ...match.events import Bot, ForfeitCause, Json, Occupant
from ...match.faults import TooNew
from ...match.versions import SWITCHES_BY_VERSION
from ...problems import Invalid, Problem
from ...telling.names import distinct, seat_names
from ...times import DAY, shift
from ..accounts import storage as players
from .happenings import Listed
from .loader import load
from .storage import pages, projections

log = logging.getLogger(__name__)

PAGE = 50
# An untimed turn sorts as if it were due this long after it began, so it rises as it waits.
_UNTIMED_DUE_SECONDS = 3 * DAY
_DEFAULT_RULES = Rules().to_json()
_MY_TURN, _THEIR_TURN, _LOBBY, _ENDED = "0123"

# Open games change places as turns pass, so a cursor names those already given, by the start of
# their ids. This many fit in an address, and are twice the usual limit on open games.
_MOST_REMEMBERED = 400
_MARK = 8

# A place in a list: the group, a time and a game's id.
_Place = tuple[str, str, str]
_CURSOR = re.compile(r"([0-3])_([0-9TZ:.-]{24})_([a-z0-9]{1,40})((?:_[a-z0-9]{1,8})*)")
_Time = Annotated[str, msgspec.Meta(pattern=r"^[0-9TZ:.-]{24}$")]


class _Seat(msgspec.Struct):
    forfeited: ForfeitCause | None
    player: str | None = None
    bot: Bot | None = None


class _Result(msgspec.Struct):
    reason: str
    winners: list[int]


class _Listing(msgspec.Struct):
    seats: list[_Seat]
    capacity: int
    rules: Json
    deal: Literal["fair", "open"]
    turn_seconds: int | None
    rematch_of: str | None
    result: _Result | None


class _State(msgspec.Struct):
    game_id: str
    seq: int
    status: Literal["lobby", "active", "finished", "cancelled"]
    turn: int | None
    deadline: _Time | None
    clock_from: str
    created_at: _Time
    updated_at: _Time
    damaged_seq: int | None
    listing: str
    seat: int | None = None


class _Entry(NamedTuple):
    """`place` is the game's place in an inbox."""

    place: _Place
    state: _State
    listing: _Listing


def inbox(
    ctx: Context, actor: Actor, only_my_turn: bool, status: str | None, cursor: str | None
) -> Json:
    """My turn first and nearest deadline first; then others' turns, lobbies and ended games."""
    player, (after, given) = actor.me, _read_cursor(cursor)
    before = after[1:] if after and after[0] == _ENDED else None
    endings = [each for each in ("finished", "cancelled") if status in (None, each)]
    with ctx.db.snapshot() as connection:
        going = [] if before else pages.open_games(connection, player)
        ended = [
            row
            for each in ([] if only_my_turn else endings)
            for row in pages.past_games(connection, player, each, before, PAGE + 1 + len(given))
        ]
    ended.sort(key=lambda row: (row.ended_at, row.game_id), reverse=True)
    going, ended = ([r for r in rows if r.game_id[:_MARK] not in given] for rows in (going, ended))
    floor = after if after and len(given) >= _MOST_REMEMBERED else ("", "", "")
    entries = [
        entry
        for entry in sorted(_readable(ctx, going, player), key=lambda entry: entry.place)
        if entry.place > floor
        and status in (None, entry.state.status)
        and (entry.place[0] == _MY_TURN or not only_my_turn)
    ]
    given |= dict.fromkeys(entry.state.game_id[:_MARK] for entry in entries[:PAGE])
    entries += islice(_readable(ctx, ended, player), max(0, PAGE + 1 - len(entries)))
    games = [
        game | {"seat": entry.state.seat, "my_turn": entry.place[0] == _MY_TURN}
        for game, entry in zip(_shown(ctx, entries[:PAGE]), entries, strict=False)
    ]
    ctx.announce(Listed(games))
    if len(entries) <= PAGE:
        return {"games": games, "next": None}
    return {
        "games": games,
        "next": "_".join([*entries[PAGE - 1].place, *islice(given, _MOST_REMEMBERED)]),
    }


def public(ctx: Context, status: str | None, joinable: bool, cursor: str | None) -> Json:
    after, _ = _read_cursor(cursor)
    statuses = [status] if status else ["lobby"] if joinable else ["lobby", "active", "finished"]
    with ctx.db.snapshot() as connection:
        rows = [
            row
            for each in statuses
            for row in pages.public_games(
                connection, each, joinable, after[1:] if after else None, 2 * PAGE
            )
        ]
    rows.sort(key=lambda row: (row.created_at, row.game_id), reverse=True)
    entries = list(islice(_readable(ctx, rows, None), PAGE + 1))
    last = entries[PAGE - 1].state if len(entries) > PAGE else None
    return {
        "games": _shown(ctx, entries[:PAGE]),
        "next": last and f"{_ENDED}_{last.created_at}_{last.game_id}",
    }


def _read_cursor(cursor: str | None) -> tuple[_Place | None, dict[str, None]]:
    """Where the last page ended, and the open games that have been given, in order."""
    if not cursor:
        return None, {}
    if found := _CURSOR.fullmatch(cursor):
        return (found[1], found[2], found[3]), dict.fromkeys(found[4].split("_")[1:])
    raise Invalid("invalid_cursor", "The cursor must be the `next` of an earlier page.")


def _readable(ctx: Context, rows: Iterable[Row[Any]], player: str | None) -> Iterator[_Entry]:
    """One bad row must not break a list. The log stands in for it, unless that is lost too."""
    for row in rows:
        try:
            yield _entry(dict(zip(map(str, row._fields), row, strict=True)))
        except (ValueError, LookupError, TypeError):
            log.warning("wrong projection", extra={"fields": {"game": row.game_id}})
            with suppress(Problem, TooNew):
                if (game := load(ctx, row.game_id)).match.events:
                    state = projections.state_row(game.match, game.row.visibility)
                    seat, damaged_seq = game.match.seat_of(player), game.damage and game.damage.seq
                    yield _entry(state | {"seat": seat, "damaged_seq": damaged_seq})


def _entry(row: Json) -> _Entry:
    state = msgspec.convert(row, _State)
    listing = msgspec.json.decode(state.listing, type=_Listing)
    if not listing.rules.keys() >= set(SWITCHES_BY_VERSION[1]):
        raise ValueError("a switch is missing")
    if state.status == "active":
        mine = state.turn == state.seat and state.damaged_seq is None
        due = state.deadline or shift(state.clock_from, _UNTIMED_DUE_SECONDS)
        group, at = _MY_TURN if mine else _THEIR_TURN, due
    else:
        group, at = (
            (_LOBBY, state.created_at) if state.status == "lobby" else (_ENDED, state.updated_at)
        )
    return _Entry((group, at, state.game_id), state, listing)


def _shown(ctx: Context, entries: Sequence[_Entry]) -> list[Json]:
    ids = {seat.player for entry in entries for seat in entry.listing.seats if seat.player}
    with ctx.db.read() as connection:
        names = players.names(connection, ids)
    games = []
    for _, state, listing in entries:
        called = seat_names([Occupant(seat.player, seat.bot) for seat in listing.seats], names)
        seats = [
            {
                "seat": seat,
                "name": called[seat],
                "label": label,
                "forfeited": listing.seats[seat].forfeited,
            }
            for seat, label in enumerate(distinct(called))
        ]
        progress = ("seq", "status", "turn", "deadline", "updated_at", "damaged_seq")
        games.append(
            msgspec.to_builtins(listing)
            | {"id": state.game_id, "seats": seats, "rules": _DEFAULT_RULES | listing.rules}
            | {name: getattr(state, name) for name in progress}
        )
    return games
