"""What an arbiter can do to a player. Each act is recorded with who and why, and the player is told."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from msgspec import Meta
from sqlalchemy import Column, Connection, ForeignKey, Table, Text, insert, select

from ...accounts import activity, devices
from ...accounts import storage as accounts
from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import new_id
from ...core.cursors import page_by_time
from ...eventstore.tables import Key, metadata
from ...eventstore.watcher import Versions
from ...games.public import handle, load, nudge, open_games
from ...match.commands import Leave
from ...support.problems import Forbidden, Invalid, Problem, no_such_player
from ...support.times import DAY, shift
from ...telling.names import Named, named
from . import reports
from .reports import reports as report_rows

# An act copies no name or message, since it is kept for good.
# Triggers refuse any change to a row.
acts = Table(
    "acts",
    metadata,
    Column("id", Key, primary_key=True),
    Column("at", Key, nullable=False, index=True),
    Column("arbiter_id", Key, ForeignKey("players.id")),  # Null for the operator.
    Column("act", Text, nullable=False),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False),
    Column("reason", Text, nullable=False),
)


Act = Literal["rename", "suspend", "reinstate", "end_sessions", "remove_message", "dismiss"]

PAGE = 50
# Or the rude name would be back in a moment.
_NAME_LOCK_SECONDS = 7 * DAY
_IN_HISTORY = {
    "rename": "renamed",
    "suspend": "suspended",
    "reinstate": "reinstated",
    "end_sessions": "sessions_ended",
    "remove_message": "message_removed",
}
_NEEDS = {"rename": "name", "remove_message": "message", "dismiss": "report"}


@dataclass(frozen=True, slots=True)
class Order:
    """`report`, if given, is closed by it."""

    act: Act
    player: str
    reason: str
    name: str | None = None
    message: str | None = None
    report: str | None = None


class DoneAct(TypedDict):
    at: str
    act: Act
    reason: str
    player: Named
    arbiter: Annotated[Named | None, Meta(description="Null for the operator")]


class Acts(TypedDict):
    acts: list[DoneAct]
    next: str | None


def carry_out(ctx: Context, actor: Actor, order: Order) -> None:
    actor.require_arbiter()
    if (field := _NEEDS.get(order.act)) and not getattr(order, field):
        raise Invalid("invalid_field", f"`{field}` is required for {order.act}.")
    said = reports.quoted(ctx, order.message or "") if order.act == "remove_message" else None
    if said and said.player != order.player:
        raise Invalid("invalid_field", "`message` is not that player's.")
    game = load(ctx, said.game) if said and said.game else None
    has_played = game is not None and game.has_member(actor.player)
    if said and said.kind != "chat" and (has_played or actor.player in said.parties):
        raise Forbidden("own_game", "This is your own game, so another arbiter must do that.")
    with ctx.watcher.announcing() as (connection, versions):
        accounts.lock(connection, order.player)
        if (found := accounts.find(connection, order.player)) is None:
            _dismiss_for_erased(ctx, connection, actor, order)
            return
        if found.role == "arbiter" and not actor.is_operator:
            raise Forbidden("not_operator", "Only the server's operator can moderate an arbiter.")
        if order.act == "end_sessions" and _are_playing(connection, actor.player, order.player):
            raise Forbidden("own_game", "You are playing them, so another arbiter must do that.")
        closed = reports.close(
            connection, order.player, ctx.now(), report_rows.c.id == order.report
        )
        done_already = {
            "rename": found.name == order.name and found.name_locked_until > ctx.now(),
            "suspend": found.suspended,
            "reinstate": not found.suspended,
            "dismiss": True,
        }
        is_new = not done_already.get(order.act)
        if is_new:
            versions |= _apply(ctx, connection, actor, order)
            if game:
                versions |= nudge(connection, game.row.id, game.match.players, ctx.now())
        if is_new or closed:
            _record(ctx, connection, actor, order)
    if order.act == "suspend":
        _leave_lobbies(ctx, Actor(order.player))


def latest(ctx: Context, actor: Actor, cursor: str | None) -> Acts:
    actor.require_arbiter()
    with ctx.db.read() as connection:
        order = acts.c.at, acts.c.id
        rows, next_ = page_by_time(connection, select(acts), order, cursor, PAGE, newest_first=True)
        names = accounts.names(connection, {p for r in rows for p in (r.player_id, r.arbiter_id)})

    shown = [
        DoneAct(
            at=row.at,
            act=row.act,
            reason=row.reason,
            player=named(names, row.player_id),
            arbiter=named(names, row.arbiter_id) if row.arbiter_id else None,
        )
        for row in rows
    ]
    return {"acts": shown, "next": next_}


def _dismiss_for_erased(ctx: Context, connection: Connection, actor: Actor, order: Order) -> None:
    """A report can outlast its player. Nothing else can be done to them."""
    if order.act != "dismiss" or not accounts.names(connection, [order.player]):
        raise no_such_player()
    if reports.close(connection, order.player, ctx.now(), report_rows.c.id == order.report):
        _record(ctx, connection, actor, order)


def _record(ctx: Context, connection: Connection, actor: Actor, order: Order) -> None:
    row = {"id": new_id(), "at": ctx.now(), "arbiter_id": actor.player, "act": order.act}
    connection.execute(insert(acts), row | {"player_id": order.player, "reason": order.reason})


def _are_playing(connection: Connection, one: str | None, other: str) -> bool:
    games = [{row.game_id for row in open_games(connection, each or "")} for each in (one, other)]
    return not games[0].isdisjoint(games[1])


def _apply(ctx: Context, connection: Connection, actor: Actor, order: Order) -> Versions:
    kind = _IN_HISTORY[order.act]
    if order.act == "end_sessions":
        return devices.end_sessions(ctx, connection, actor, order.player, kind, order.reason)
    activity.note(ctx, connection, actor, order.player, kind, order.reason)
    match order.act:
        case "rename":
            until = shift(ctx.now(), _NAME_LOCK_SECONDS)
            accounts.change(connection, order.player, name=order.name, name_locked_until=until)
        case "suspend" | "reinstate":
            accounts.change(connection, order.player, suspended=int(order.act == "suspend"))
        case "remove_message":
            reports.strike(connection, order.message or "")
            # Whoever answers one report may not have read the others, which may say more.
            if not order.report:
                about_it = report_rows.c.message_id == order.message
                reports.close(connection, order.player, ctx.now(), about_it)
    return {}


def _leave_lobbies(ctx: Context, actor: Actor) -> None:
    with ctx.db.read() as connection:
        rows = open_games(connection, actor.me)
    for row in rows:
        with suppress(Problem):
            if row.status == "lobby":
                handle(ctx, actor, row.game_id, Leave(actor.me))
