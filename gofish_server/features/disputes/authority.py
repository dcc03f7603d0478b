"""Someone may be arbiter for some games only, as a league's organiser is."""

from sqlalchemy import ColumnElement, false, literal, or_, select, true

from ...core.actor import Actor
from ...core.context import Context
from ..games.happenings import Judging


def over(ctx: Context, actor: Actor, game_id: ColumnElement[str]) -> ColumnElement[bool] | None:
    """Whether the actor judges that game. None if they judge no games at all."""
    if actor.is_arbiter:
        return true()
    if not actor.player or actor.scope != "account" or actor.suspended:
        return None
    ctx.announce(judging := Judging(actor, []))
    return or_(false(), *map(game_id.in_, judging.games)) if judging.games else None


def within(ctx: Context, actor: Actor, game_id: str) -> Actor:
    """The actor, as an arbiter if they are one for this game. Use it for nothing but that game."""
    if not actor.is_arbiter and (judges := over(ctx, actor, literal(game_id))) is not None:
        with ctx.db.read() as connection:
            if connection.scalar(select(judges)):
                return actor._replace(role="arbiter")
    return actor
