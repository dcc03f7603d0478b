"""Before the deal. Creating never deals, so that the host sees the commitment first."""

from msgspec.structs import replace

from ...support.phrases import counted
from ...support.problems import Forbidden, Invalid, WrongState, limit_reached
from ..commands import Cancel, Create, CutDeck, Facts, Join, Leave, Remove, SetBots, Start
from ..deal import commitment_to
from ..events import Cancelled, Created, Cut, Joined, Left, Occupant, Started
from ..fold import record
from ..phases import lobby_closed, require_place
from ..state import Match
from ..terms import MAX_LOBBY_EVENTS
from ..transitions import require_free_seat, require_host
from ..versions import lowest_version, stored_rules

# Leaves room for those who are seated to cut and to leave.
_MOST_LOBBY_EVENTS = MAX_LOBBY_EVENTS - 50


def create(match: Match, plan: Create, facts: Facts) -> None:
    if plan.seed is not None and plan.deck is not None:
        raise Invalid("invalid_deal", "Give a seed or a deck, not both.")
    if plan.rated and (plan.seed is not None or plan.deck is not None):
        raise Invalid("invalid_field", "A rated game needs a fair deal, with no seed or deck.")
    version, rules = stored_rules(plan.rules)
    kept = [
        Occupant(player=plan.host),
        *(Occupant(bot=bot) for bot in plan.bots),
        *(Occupant(player=player) for player in plan.challenged),
    ]
    if len(plan.challenged) >= plan.seats:
        raise Invalid(
            "invalid_field", f"There is room to challenge {counted(plan.seats - 1, 'player')}."
        )
    created = Created(
        version=version,
        host=plan.host,
        seats=plan.seats,
        rules=rules,
        turn_seconds=plan.turn_seconds,
        on_timeout=plan.on_timeout,
        commitment=commitment_to(match.secret or ""),
        seed=plan.seed,
        deck=plan.deck,
        rematch_of=plan.rematch_of,
        order=tuple(kept) if plan.challenged and len(kept) == plan.seats else plan.order,
        challenged=plan.challenged,
        strangers=plan.strangers,
        holidays=plan.holidays,
        rated=plan.rated,
        league=plan.league,
        pairing=plan.pairing,
        pack=plan.pack,
        sealed=True,
        key=plan.key,
    )
    record(match, facts.now, replace(created, version=max(version, lowest_version(created))))
    _require_room_for_bots(match, len(plan.bots))
    _require_room_for_game(facts)
    for bot in plan.bots:
        record(match, facts.now, Joined(bot=bot))


def join(match: Match, command: Join, facts: Facts) -> None:
    if command.player in match.players:
        return
    if match.status != "cancelled":
        require_free_seat(match)  # Says more than that the game has started.
    _require_room_in_log(match)
    _require_welcome(match, command.player, facts)
    record(match, facts.now, Joined(command.player, entropy=command.entropy, key=command.key))
    _require_room_for_game(facts)
    if match.full:
        record(match, facts.now, Started.draft())


def cut(match: Match, command: CutDeck, facts: Facts) -> None:
    match.own_seat(command.player)
    wanted = Cut(command.player, command.entropy)
    if all(event.data != wanted for event in match.events_of(Cut)):
        record(match, facts.now, wanted)


def set_bots(match: Match, command: SetBots, facts: Facts) -> None:
    """A full lobby still waits for its host to start."""
    require_host(match, command.player)
    bots = command.bots
    seated = [(seat, each.bot) for seat, each in enumerate(match.seats) if each.bot]
    if tuple(bot for _, bot in seated) == bots:
        return
    _require_room_in_log(match)
    if match.terms.order:
        raise Forbidden("seat_reserved", "This game's players are settled already.")
    _require_room_for_bots(match, len(bots))
    staying = 0
    while staying < min(len(seated), len(bots)) and seated[staying][1] == bots[staying]:
        staying += 1
    for seat, bot in reversed(seated[staying:]):
        record(match, facts.now, Left(seat, bot=bot))
    for bot in bots[staying:]:
        record(match, facts.now, Joined(bot=bot))


def start(match: Match, command: Start, facts: Facts) -> None:
    require_host(match, command.player)
    if match.last_move:
        return
    require_place(match, Started)
    if len(match.seats) < 2:
        raise WrongState("too_few_players", "Invite someone or add a bot before you start.")
    record(match, facts.now, Started.draft(command.entropy))


def leave(match: Match, command: Leave, facts: Facts) -> None:
    player = command.player
    if player == match.host:
        cancel(match, Cancel(player), facts)
    elif player in match.players or player not in match.people:
        seat = None if player in match.invited else match.own_seat(player)
        _see_out(match, Left(seat, player), facts)


def remove(match: Match, command: Remove, facts: Facts) -> None:
    require_host(match, command.player)
    guest = command.guest
    if guest == match.host:
        raise Invalid("invalid_field", "The host can't be removed. Cancel the game instead.")
    if guest in match.players or guest in match.invited:
        _see_out(match, Left(match.seat_of(guest), guest, removed=True), facts)
    elif guest not in match.people:
        raise Invalid("invalid_field", "That player is not in this lobby.")


def _see_out(match: Match, left: Left, facts: Facts) -> None:
    record(match, facts.now, left)
    if match.terms.order and len(match.seats) == 1 and not match.invited:
        ending = Cancelled(match.host, "host") if left.removed else Cancelled(None, "declined")
        record(match, facts.now, ending)


def cancel(match: Match, command: Cancel, facts: Facts) -> None:
    require_host(match, command.player)
    if match.status != "cancelled":
        record(match, facts.now, Cancelled(command.player, "host"))


def _require_welcome(match: Match, player: str, facts: Facts) -> None:
    if any(left.data.removed and left.data.player == player for left in match.events_of(Left)):
        raise Forbidden("removed", "The host has removed you from this game.")
    if facts.held_since:
        raise WrongState(
            "league_paused", "The league is paused. Its organiser will start it again."
        )
    if not (match.terms.order or match.free_seats or player in match.invited):
        raise Forbidden("seat_reserved", "The free seats are kept for those who were challenged.")


def _require_room_in_log(match: Match) -> None:
    require_place(match, Joined)
    if match.seq >= _MOST_LOBBY_EVENTS:
        raise lobby_closed()


def _require_room_for_game(facts: Facts) -> None:
    if most := facts.game_limit_reached:
        raise limit_reached("open_games_per_player", most, "Finish or leave one of your games.")


def _require_room_for_bots(match: Match, bots: int) -> None:
    if bots and match.terms.rated:
        raise Invalid("too_many_bots", "A rated game is for people only.")
    if bots > (room := match.terms.capacity - len(match.players) - len(match.invited)):
        raise Invalid("too_many_bots", f"There is room for {counted(room, 'bot')}.")
