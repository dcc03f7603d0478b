"""Lining up asks. They are made in the transaction that brings their player's turn."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, TypedDict

import msgspec
from msgspec import Meta
from sqlalchemy import Connection, delete, or_, select, update

from ..accounts.storage import require_account
from ..core.actor import OPERATOR, Actor
from ..core.commits import Change
from ..core.context import Context
from ..core.hooks import Erased
from ..engine import IllegalAsk, parse_rank
from ..eventstore.appender import Conflict
from ..eventstore.bulk import upsert
from ..match.commands import CatchUp
from ..match.events import Asked
from ..match.faults import TooNew
from ..match.phases import require_running
from ..match.plans import Plan, progress, read_plan, still_to_make
from ..match.state import Match
from ..support.pacing import paced
from ..support.problems import Invalid, Problem, WrongState
from . import changes
from .access import game_void, load_for
from .loader import Loaded
from .tables import game_states, plans

# A plan is kept after it has run, so that a retry is known.
_plan, _state = plans.c, game_states.c
# Each plan whose seat is to play, or whose game is over.
_DUE = (
    select(_plan.game_id, _state.status, _plan.player_id)
    .join_from(plans, game_states, _state.game_id == _plan.game_id)
    .where(or_((_state.turn == _plan.seat) & (_plan.spent == 0), _state.status != "active"))
)


class LinedUp(TypedDict):
    target: int
    rank: str


class PlanJson(TypedDict):
    asks: Annotated[list[LinedUp], Meta(description="Those that are still to be made")]
    made: int
    stopped: Literal["missed", "illegal"] | None
    dropped: Annotated[
        list[LinedUp], Meta(description="Those that were not made because it stopped")
    ]


def line_up(
    ctx: Context, actor: Actor, game_id: str, asks: Sequence[tuple[int, str | int]], seq: int | None
) -> PlanJson:
    game = load_for(ctx, actor, game_id)
    match, seat = game.match, game.match.own_seat(actor.me)
    plan = Plan(match.seq, tuple(_checked(match, seat, *ask) for ask in asks))
    old = game.plans.get(actor.me)
    if not (old and old.asks == plan.asks and _is_retry(match, seat, old, seq)):
        require_running(match)
        if game.overruled:
            raise game_void()
        if seat in match.forfeits:
            raise WrongState("game_over", "You have left this game.")
        if seq is not None and any(e.data.seat == seat for e in match.events_of(Asked, seq)):
            detail = "Your seat has asked since then. Fetch the game again."
            raise WrongState("stale_seq", detail, seq=match.seq)
        with ctx.db.write() as connection:
            require_account(connection, actor.me)
            _put(connection, game_id, actor.me, seat, plan)
    return _shown(changes.handle(ctx, actor, game_id, CatchUp())[0], actor.me)


def current(ctx: Context, actor: Actor, game_id: str) -> PlanJson:
    return _shown(load_for(ctx, actor, game_id), actor.me)


def cancel(ctx: Context, actor: Actor, game_id: str) -> None:
    load_for(ctx, actor, game_id).match.own_seat(actor.me)
    with ctx.db.write() as connection:
        _drop(connection, actor.me, game_id)


def confirm(connection: Connection, batch: Sequence[Change]) -> None:
    """A plan may have been cancelled or replaced since it was read. Then the change is decided again."""
    for change in batch:
        asks = [e.data for e in change.match.events_of(Asked, change.before.seq) if e.data.planned]
        for seat in sorted({ask.seat for ask in asks}):
            made = tuple((ask.target, ask.rank) for ask in asks if ask.seat == seat)
            plan = _held(connection, change.row.id, seat)
            if not plan or made != still_to_make(change.before, seat, plan)[: len(made)]:
                raise Conflict


def follow_missed(ctx: Context) -> None:
    """A plan that was stored just as its turn came, or just before a crash, has not been seen."""
    with ctx.db.read() as connection:
        due = connection.execute(_DUE).all()
    for game_id, status, player in paced(due):
        if status != "active":
            with ctx.db.write() as connection:
                _drop(connection, player, game_id)
            continue
        with suppress(Problem, TooNew):
            game, _ = changes.handle(ctx, OPERATOR, game_id, CatchUp())
            plan = game.plans.get(player)
            if plan and not still_to_make(game.match, game.match.own_seat(player), plan):
                with ctx.db.write() as connection:
                    _mark_spent(connection, game_id, player, plan)


def erase(ctx: Context, erased: Erased) -> None:
    erased.connection.execute(delete(plans).filter_by(player_id=erased.player))


def _checked(match: Match, seat: int, target: int, rank: str | int) -> tuple[int, str]:
    """What could never be legal. A rank that isn't held yet may be by then."""
    if target == seat:
        raise Invalid("self_ask", "You can't ask yourself. Choose another seat.")
    if not 0 <= target < len(match.seats):
        raise Invalid("unknown_target", f"The seats are 0 to {len(match.seats) - 1}.")
    try:
        return target, parse_rank(rank, match.terms.rules.ranks_used)
    except IllegalAsk as refusal:
        raise Invalid(refusal.code, refusal.message) from None


def _is_retry(match: Match, seat: int, old: Plan, seq: int | None) -> bool:
    """With no `seq`, the same asks are a new plan only once a person has asked after they ran."""
    if seq is not None:
        return seq <= old.seq
    asks = [event.data for event in match.events_of(Asked, old.seq)]
    begun = next((n for n, ask in enumerate(asks) if ask.seat == seat), len(asks))
    return all(ask.planned or (ask.seat != seat and ask.by != "player") for ask in asks[begun:])


def _shown(game: Loaded, player: str) -> PlanJson:
    match, seat = game.match, game.match.own_seat(player)
    plan = game.plans.get(player) or Plan(match.seq, ())
    made, stopped, overtaken = progress(match, seat, plan)
    if overtaken or match.ended:
        return {"asks": [], "made": 0, "stopped": None, "dropped": []}
    rest: list[LinedUp] = [{"target": target, "rank": rank} for target, rank in plan.asks[made:]]
    return {
        "asks": [] if stopped else rest,
        "made": made,
        "stopped": stopped,
        "dropped": rest if stopped else [],
    }


def _text(plan: Plan) -> str:
    return msgspec.json.encode(plan).decode()


def _put(connection: Connection, game_id: str, player: str, seat: int, plan: Plan) -> None:
    row = {"game_id": game_id, "player_id": player, "seat": seat, "plan": _text(plan), "spent": 0}
    upsert(connection, plans, row)


def _held(connection: Connection, game_id: str, seat: int) -> Plan | None:
    """The seat's plan, which nobody can change until this transaction ends."""
    query = select(_plan.plan).where(_plan.game_id == game_id, _plan.seat == seat)
    text = connection.scalar(query.with_for_update())
    return read_plan(text) if text else None


def _drop(connection: Connection, player: str, game_id: str) -> None:
    connection.execute(delete(plans).filter_by(player_id=player, game_id=game_id))


def _mark_spent(connection: Connection, game_id: str, player: str, plan: Plan) -> None:
    same = _plan.game_id == game_id, _plan.player_id == player, _plan.plan == _text(plan)
    connection.execute(update(plans).where(*same).values(spent=1))
