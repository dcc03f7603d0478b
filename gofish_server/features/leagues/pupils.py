"""Accounts that an organiser makes for a class, and the cards that sign them in."""

from collections.abc import Sequence

import segno
from sqlalchemy import Connection

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import digest, new_id
from ...match.events import Json
from ...pacing import paced
from ...problems import Forbidden, Invalid
from ..accounts import activity, devices
from ..accounts import storage as accounts
from ..accounts.codes import code_hash, new_code
from . import membership, state

Card = tuple[str, str, str]  # A player's id, name and recovery code.


def enrol(
    ctx: Context, actor: Actor, league_id: str, names: Sequence[str], idempotency_key: str | None
) -> list[Json]:
    """A retry makes no second accounts. Codes are never stored, so it gets new cards for the first."""
    actor.require_good_standing()
    if ctx.settings.signup == "invited":
        actor.require_arbiter()
    once = f"pupil {league_id} {idempotency_key or new_id()}"
    wanted = {digest(f"{once} {place} {name}")[:14]: name for place, name in enumerate(names)}
    cards: list[Card] = []
    with ctx.db.write() as connection:
        league = state.read(connection, league_id, hold=True)
        membership.require_organiser(league, actor)
        membership.require_lobby(league)
        made = accounts.names(connection, wanted)
        for player, name in wanted.items():
            if player not in made:
                ctx.limits.spend("signups_per_hour", actor.me, connection)
                cards.append((player, name, code := new_code(6)))
                accounts.add(connection, player, name, code_hash(code), ctx.now())
                activity.note(ctx, connection, actor, player, "made_by_organiser")
            elif league.has(player):
                ctx.limits.spend("signups_per_hour", actor.me, connection)
                cards.append(_new_card(ctx, connection, actor, player))
        if new := [player for player in wanted if player not in made]:
            membership.add(connection, league, new, ctx.now(), pupils=True)
    return [_printable(ctx, card) for card in paced(cards)]


def replace_card(ctx: Context, actor: Actor, league_id: str, player: str) -> Json:
    """For a pupil who is locked out. The old card stops working, and the pupil is told."""
    actor.require_good_standing()
    devices.count_change(ctx, actor)
    with ctx.db.write() as connection:
        league = state.read(connection, league_id)
        membership.require_organiser(league, actor)
        member = league.members.get(player)
        if not (member and member.pupil and league.row.status in ("lobby", "active")):
            detail = "You can help only a player whose account you made, while the league lasts."
            raise Forbidden("not_your_pupil", detail)
        membership.require_not_playing(league, actor, player)
        card = _new_card(ctx, connection, actor, player)
    return _printable(ctx, card)


def _new_card(ctx: Context, connection: Connection, actor: Actor, player: str) -> Card:
    found, code = accounts.find(connection, player), new_code(6)
    if found is None:
        raise Invalid("invalid_field", "That player has deleted their account.")
    if found.role != "player":
        raise Forbidden(
            "not_your_pupil", "Only the server's operator can help an arbiter or a reader."
        )
    accounts.change(connection, player, recovery_hash=code_hash(code))
    activity.note(ctx, connection, actor, player, "card_made_by_organiser")
    return player, found.name, code


def _printable(ctx: Context, card: Card) -> Json:
    player, name, code = card
    url = f"{ctx.settings.link_base}/link#{code}"
    # Any mask is valid, and choosing the best takes eight times as long.
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m", mask=0).matrix]
    return {"player": player, "name": name, "code": code, "url": url, "qr": rows}
