"""Playing a pairing. Its game is tied to it in the transaction that creates that game."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, update

from ...core.actor import Actor
from ...core.commits import Change
from ...core.context import Context
from ...core.credentials import digest
from ...core.hooks import Ruled
from ...engine import Rules
from ...games.public import Loaded, create_once, handle, hold_clocks, load, load_for, new_row
from ...match.commands import Create, Join
from ...match.events import Cancelled, Occupant
from ...support.problems import Forbidden, NotFound, WrongState
from . import reading, rounds, state
from .state import League, Pairing
from .tables import pairings


def play(
    ctx: Context,
    actor: Actor,
    league_id: str,
    pairing_id: str,
    entropy: str | None,
    key: str | None,
) -> Loaded:
    """Whoever comes first hosts it, and the other's coming deals it."""
    league = reading.current(ctx, actor, league_id)
    pairing = find(league, pairing_id)
    if actor.me not in pairing.players:
        raise Forbidden("not_paired", "This pairing is for two other players.")
    game_id = pairing.row.game_id
    if pairing.game_status in (None, "lobby"):
        _require_open(league, pairing)
    if pairing.game_status is None:
        actor.require_unsuspended()
        game_id = _found(ctx, league, pairing, actor.me, key)
    invited = actor._replace(invite=load(ctx, game_id).row.invite)
    game = load_for(ctx, invited, game_id)
    if actor.me in game.match.reserved:
        actor.require_unsuspended()
        game, _ = handle(ctx, invited, game_id, Join(actor.me, entropy, key))
    return game


def write(connection: Connection, batch: Sequence[Change]) -> None:
    ours = [c for c in batch if c.match.terms.league and (c.match.ended or not c.before.events)]
    for change in sorted(ours, key=lambda each: each.match.terms.league or ""):
        match, league_id = change.match, change.match.terms.league or ""
        rounds.look_again(connection, league_id)
        open_one = update(pairings).filter_by(id=match.terms.pairing, settled=None)
        if not change.before.events:
            first = func.coalesce(pairings.c.came_id, match.host)
            linked = {"game_id": match.id, "games": pairings.c.games + 1, "came_id": first}
            connection.execute(open_one.values(linked))
            if state.find(connection, league_id).paused_at:
                hold_clocks(connection, [match.id], change.now)
        elif any(event.data.player for event in match.events_of(Cancelled)):
            connection.execute(
                open_one.filter_by(game_id=match.id, came_id=match.host).values(came_id=None)
            )


def heed_ruling(ctx: Context, ruled: Ruled) -> None:
    """A voided game's pairing can be played afresh, until the standings are final.

    An award is read from its game. If it stops that, the pairing is settled as void underneath, which
    is how a node of 1.1.0 sees the game, so that no node deals it again.
    """
    connection, match, now = ruled.connection, ruled.match, ctx.now()
    if not (ruled.stops and (league_id := match.terms.league)):
        return
    rounds.look_again(connection, league_id)
    league = state.read(connection, league_id)
    pairing = next((each for each in league.pairings if each.row.game_id == match.id), None)
    if pairing is None or pairing.row.settled not in (None, "void"):
        return
    # With a player who has left, it opens only to be settled as a walkover.
    is_walkover = league.row.status == "active" and not all(map(league.has, pairing.players))
    goes_on = is_walkover or (
        not league.is_final(now) and rounds.can_meet(connection, league, pairing.players)
    )
    if ruled.voids and goes_on:
        rounds.open_again(connection, league, pairing, now)
    else:
        its = update(pairings).filter_by(id=pairing.row.id)
        connection.execute(its.values(settled="void", came_id=None))


def find(league: League, pairing_id: str) -> Pairing:
    pairing = next((p for p in league.pairings if p.row.id == pairing_id and not p.is_bye), None)
    if pairing is None:
        raise NotFound("pairing_not_found", "This league has no such pairing.")
    return pairing


def _require_open(league: League, pairing: Pairing) -> None:
    if league.row.paused_at:
        raise WrongState(
            "league_paused", "The league is paused. Its organiser will start it again."
        )
    if not pairing.awaits_players:
        why = "is settled" if pairing.row.settled else "has not opened yet"
        raise WrongState("pairing_closed", f"This pairing {why}.")


def _found(ctx: Context, league: League, pairing: Pairing, host: str, key: str | None) -> str:
    ctx.limits.spend("games_per_hour", host)
    terms = league.terms
    plan = Create(
        host=host,
        seats=2,
        rules=Rules.from_json(terms.rules),
        turn_seconds=terms.turn_seconds,
        on_timeout=terms.on_timeout,
        order=tuple(Occupant(player=player) for player in pairing.players),
        holidays=terms.holidays,
        rated=terms.rated,
        pack=terms.pack,
        league=league.row.id,
        pairing=pairing.row.id,
        key=key,
    )
    # Two who come at once agree on this, so there is one game.
    once = digest(f"pairing {pairing.row.id} {pairing.row.games}")
    row = new_row("private", idempotency_hash=once)
    return create_once(ctx, plan, row, "idempotency_hash").id
