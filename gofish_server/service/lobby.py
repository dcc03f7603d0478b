"""Before the deal: joining, cutting, leaving, cancelling and starting. Each is safe to repeat."""

from ..engine import InvalidSetup
from ..log.events import Json
from ..log.fold import record
from ..log.match import Match
from ..log.terms import MAX_LOBBY_EVENTS
from ..log.times import counted
from ..store import lists
from . import commands
from .context import Context
from .loading import Loaded, Visitor, load, own_seat
from .problems import Forbidden, Invalid, WrongState

# Leaves room for those who are seated to cut and to leave.
_MOST_LOBBY_EVENTS = MAX_LOBBY_EVENTS - 50


def join(
    ctx: Context, game_id: str, player: str, invite: str | None, entropy: str | None
) -> Loaded:
    def decide(match: Match, now: str) -> None:
        if player in match.players:
            return
        full = len(match.seats) == match.terms.capacity
        if full and match.status != "cancelled":
            raise WrongState("game_full", "Every seat is taken.")
        require_room_in_log(match)
        if match.terms.order and player not in match.reserved:
            raise Forbidden("seat_reserved", "This rematch keeps its seats for the same players.")
        require_room_for_game(ctx, player)
        record(match, "joined", now, player=player, **_with(entropy))
        if len(match.seats) == match.terms.capacity:
            record(match, "started", now)

    return commands.run(ctx, game_id, Visitor(player, invite), decide)[0]


def cut(ctx: Context, game_id: str, player: str, entropy: str) -> Loaded:
    def decide(match: Match, now: str) -> None:
        own_seat(match, player)
        cuts = [e.data for e in match.events if e.type == "cut" and e.data["player"] == player]
        if cuts and cuts[0]["entropy"] == entropy:
            return
        require_lobby(match)
        if cuts:
            raise WrongState("already_cut", "You have cut this deck already.")
        record(match, "cut", now, player=player, entropy=entropy)

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def start(ctx: Context, game_id: str, player: str, entropy: str | None) -> Loaded:
    def decide(match: Match, now: str) -> None:
        require_host(match, player)
        if match.last_move:
            return
        require_lobby(match)
        if len(match.seats) < 2:
            raise WrongState("too_few_players", "Invite someone or add a bot before you start.")
        try:
            record(match, "started", now, **_with(entropy))
        except InvalidSetup as error:  # Fewer seats can mean bigger hands.
            raise Invalid("invalid_deal", str(error)) from None

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def set_bots(ctx: Context, game_id: str, player: str, bots: list[Json]) -> Loaded:
    """Make these the lobby's bots. A full lobby still waits for its host to start."""

    def decide(match: Match, now: str) -> None:
        require_host(match, player)
        seated = [(seat, each.bot) for seat, each in enumerate(match.seats) if each.bot]
        if [bot for _, bot in seated] == bots:
            return
        require_room_in_log(match)
        if match.terms.order:
            raise Forbidden("seat_reserved", "A rematch keeps the same players.")
        require_room_for_bots(match.terms.capacity, len(match.players), len(bots))
        staying = 0
        while staying < min(len(seated), len(bots)) and seated[staying][1] == bots[staying]:
            staying += 1
        for seat, bot in reversed(seated[staying:]):
            record(match, "left", now, bot=bot, seat=seat)
        for bot in bots[staying:]:
            record(match, "joined", now, bot=bot)

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def leave(ctx: Context, game_id: str, player: str) -> Loaded:
    """Give up a seat in the lobby, or decline a rematch's. If the host leaves, it is cancelled."""
    game = load(ctx, game_id)
    if player == game.match.host:
        return cancel(ctx, game_id, player)
    # Someone who repeats this has no seat any more, but did hold the invite.
    visitor = Visitor(player, game.row.invite if player in game.match.people else None)

    def decide(match: Match, now: str) -> None:
        if player in match.people and player not in match.players:
            return
        seat = None if player in match.invited else own_seat(match, player)
        require_lobby(match)
        record(match, "left", now, player=player, seat=seat)
        if match.terms.order and len(match.seats) == 1 and not match.invited:
            record(match, "cancelled", now, player=None, reason="declined")

    return commands.run(ctx, game_id, visitor, decide)[0]


def cancel(ctx: Context, game_id: str, player: str) -> Loaded:
    def decide(match: Match, now: str) -> None:
        require_host(match, player)
        if match.status != "cancelled":
            require_lobby(match)
            record(match, "cancelled", now, player=player, reason="host")

    return commands.run(ctx, game_id, Visitor(player), decide)[0]


def require_lobby(match: Match) -> None:
    if match.status == "cancelled":
        raise WrongState("game_cancelled", "This game was cancelled.")
    if match.status != "lobby":
        raise WrongState("already_started", "This game has started already.")


def require_room_in_log(match: Match) -> None:
    require_lobby(match)
    if match.seq >= _MOST_LOBBY_EVENTS:
        raise WrongState("lobby_closed", "This lobby has seen too many changes. Make a new game.")


def require_room_for_game(ctx: Context, player: str) -> None:
    def count() -> int:
        with ctx.db.read() as connection:
            return lists.count_open_games(connection, player)

    ctx.limits.check_cap("open_games_per_player", count, "Finish or leave one of your games.")


def require_room_for_bots(capacity: int, people: int, bots: int) -> None:
    if people + bots > capacity:
        raise Invalid("too_many_bots", f"There is room for {counted(capacity - people, 'bot')}.")


def require_host(match: Match, player: str) -> None:
    if player != match.host:
        raise Forbidden("not_host", "Only the host can do that.")


def _with(entropy: str | None) -> Json:
    return {} if entropy is None else {"entropy": entropy}
