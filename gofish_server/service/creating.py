"""Creating a game. It never deals, so that the host sees the commitment first."""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from ..engine import CARDS, Deck, InvalidSetup, Rules
from ..log.deal import commitment_to
from ..log.events import Json
from ..log.fold import record
from ..log.match import Match
from ..log.terms import LOG_VERSION
from ..settings import MAX_TURN_SECONDS
from ..store import games
from ..store.appender import Conflict
from ..store.games import GameRow
from ..store.players import People
from . import commands
from .context import Context
from .credentials import digest, new_id, random_text
from .loading import Loaded, Visitor, load_for
from .lobby import require_room_for_bots, require_room_for_game
from .problems import Invalid


@dataclass(frozen=True, slots=True)
class Plan:
    """The game that a host wants."""

    seats: int
    rules: Rules = field(default_factory=Rules)
    bots: tuple[Json, ...] = ()
    visibility: str = "private"
    turn_seconds: int | None = None
    on_timeout: str = "auto_ask"
    seed: str | None = None
    deck: tuple[str, ...] | None = None


def create(ctx: Context, host: str, plan: Plan, idempotency_key: str | None = None) -> Loaded:
    _check(ctx, plan)
    if idempotency_key is None:
        return found(ctx, host, plan, new_row(plan))
    key, request = digest(f"{host}:{idempotency_key}"), digest(json.dumps(asdict(plan)))
    row = found_once(
        ctx,
        host,
        plan,
        new_row(plan, idempotency_hash=key, request_hash=request),
        "idempotency_hash",
    )
    if row.request_hash != request:
        raise Invalid(
            "idempotency_key_reused",
            "This Idempotency-Key was used for a different game. Use a new key for a new game.",
        )
    return load_for(ctx, row.id, Visitor(host))


def new_row(plan: Plan, **unique: str) -> GameRow:
    secret, bot_seed = secrets.token_hex(32), secrets.token_hex(32)
    return GameRow(new_id(), secret, random_text(24), bot_seed, plan.visibility, **unique)


def found_once(
    ctx: Context, host: str, plan: Plan, row: GameRow, unique: str, **more: object
) -> GameRow:
    """Found the game, unless one with the same value in the column `unique` got there first."""
    while True:
        with ctx.db.read() as connection:
            if earlier := games.find(connection, getattr(row, unique), by=unique):
                return earlier
        with suppress(Conflict):
            return found(ctx, host, plan, row, **more).row


def found(ctx: Context, host: str, plan: Plan, row: GameRow, **more: object) -> Loaded:
    require_room_for_game(ctx, host)
    empty, now = Match(row.id, row.secret), ctx.now()
    match = empty.copy()
    if plan.seed is not None:
        more["seed"] = plan.seed
    if plan.deck is not None:
        more["deck"] = list(plan.deck)
    record(
        match,
        "created",
        now,
        version=LOG_VERSION,
        host=host,
        seats=plan.seats,
        rules=plan.rules.to_json(),
        turn_seconds=plan.turn_seconds,
        on_timeout=plan.on_timeout,
        commitment=commitment_to(row.secret),
        **more,
    )
    for bot in plan.bots:
        record(match, "joined", now, bot=bot)
    return commands.commit(
        ctx, Loaded(row, empty, People({}, frozenset()), checked_at=time.monotonic()), match, now
    )


def _check(ctx: Context, plan: Plan) -> None:
    if plan.seed is not None and plan.deck is not None:
        raise Invalid("invalid_deal", "Give a seed or a deck, not both.")
    try:
        plan.rules.check_deal(plan.seats, len(CARDS if plan.deck is None else Deck(plan.deck)))
    except InvalidSetup as error:
        raise Invalid("invalid_deal", str(error)) from None
    require_room_for_bots(plan.seats, 1, len(plan.bots))
    shortest = ctx.settings.min_turn_seconds
    if plan.turn_seconds is not None and not shortest <= plan.turn_seconds <= MAX_TURN_SECONDS:
        detail = f"turn_seconds must be from {shortest} to {MAX_TURN_SECONDS} (14 days), or null."
        raise Invalid("invalid_field", detail)
