"""A player's ask."""

from dataclasses import dataclass

from ..engine import IllegalAsk, parse_rank
from ..log.events import Event, Json
from ..log.fold import record
from ..log.match import Match
from ..store import disputes, players
from . import commands
from .context import Context
from .loading import Loaded, Visitor, own_seat
from .problems import Invalid, Problem, WrongState

_LARGEST_STORED = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Asked:
    game: Loaded
    event: Event
    is_retry: bool


def ask(
    ctx: Context, game_id: str, player: str, target: int, typed_rank: str | int, seq: int
) -> Asked:
    """`seq` is the last event that the player saw, which is what makes a retry recognisable."""
    rank = _read_rank(typed_rank)

    def decide(match: Match, now: str) -> tuple[Event, bool]:
        wanted = {"seat": own_seat(match, player), "target": target, "rank": rank, "by": "player"}
        try:
            return _decide(match, now, wanted, seq)
        except Problem as refusal:
            _keep_refusal(ctx, game_id, player, wanted, seq, refusal.code)
            raise

    game, (event, is_retry) = commands.run(ctx, game_id, Visitor(player), decide)
    return Asked(game, event, is_retry)


def _decide(match: Match, now: str, wanted: Json, seq: int) -> tuple[Event, bool]:
    following = next((event for event in match.events[seq:] if event.type == "asked"), None)
    if following and wanted.items() <= following.data.items():
        return following, True
    _require_current(match, seq)
    if match.status != "active":
        raise WrongState("game_over", "The game has ended.")
    deadline, since = match.deadline, match.last_move.seq if match.last_move else 0
    givers = [e.data["by"] for e in match.events[since:] if e.data.get("cause") == "player"]
    try:
        asked = record(match, "asked", now, **wanted)
    except IllegalAsk as refusal:
        kind = WrongState if refusal.code == "not_your_turn" else Invalid
        raise kind(refusal.code, refusal.message) from None
    # An ask restarts the clock, so a gift that is to last the turn has to be stated again.
    if givers and match.turn == wanted["seat"] and (deadline or "") > (match.deadline or ""):
        record(
            match, "extended", now, deadline=deadline, cause="player", by=givers[-1], carried=True
        )
    return asked, False


def _keep_refusal(
    ctx: Context, game_id: str, player: str, wanted: Json, seq: int, code: str
) -> None:
    refusal = {
        "at": ctx.now(),
        "seq": min(seq, _LARGEST_STORED),
        "code": code,
        "target": wanted["target"] if abs(wanted["target"]) <= _LARGEST_STORED else None,
        "rank": wanted["rank"],
    }
    with ctx.db.write() as connection:
        players.lock(connection, player)
        disputes.add_refusal(connection, game_id, player, refusal)


def _read_rank(typed: str | int) -> str | None:
    """None is left for the engine to refuse, which knows the order of the refusals."""
    try:
        return parse_rank(typed)
    except IllegalAsk:
        return None


def _require_current(match: Match, seq: int) -> None:
    if match.last_move is None:
        raise WrongState("stale_seq", "The game has not started.", seq=match.seq)
    if not match.last_move.seq <= seq <= match.seq:
        detail = f"The game is at seq {match.seq}. Fetch it again, then ask with that seq."
        raise WrongState("stale_seq", detail, seq=match.seq)
