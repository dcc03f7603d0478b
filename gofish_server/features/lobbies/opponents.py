"""The people whom a player knows: those they have played, or share a league with."""

from collections.abc import Sequence

from sqlalchemy import Select, func, select

from ...accounts import managed
from ...accounts.blocks import either_way
from ...accounts.tables import players
from ...core.actor import Actor
from ...core.context import Context
from ...games.public import have_played, is_awarded, memberships
from ...support.problems import Forbidden, Invalid
from ...telling.names import Named
from ..leagues.players import fellows_of

MOST_LISTED = 200
# So that the list costs the same for a player with very many games.
_GAMES_READ = 1000

_mine, _theirs = memberships.c, memberships.alias("theirs")


def of_player(ctx: Context, actor: Actor) -> list[Named]:
    """Most recent first, without anyone whom a block or a pupil's account keeps apart."""
    fellows = {id_: each.name for id_, each in fellows_of(ctx, actor.me).items()}
    with ctx.db.read() as connection:
        met = [
            row
            for status in ("active", "finished", "cancelled")
            for row in connection.execute(_met_in(actor.me, status))
        ]
        names = {row.id: row.name for row in met} | fellows
        pairs = managed.kept_apart(connection, [actor.me, *names])
        out = either_way(connection, actor.me).union(*(two for two in pairs if actor.me in two))
        others = names.keys() - fellows.keys()
        out |= others if actor.manager else managed.among(connection, others)
    listed: list[Named] = [
        {"id": id_, "name": name} for id_, name in names.items() if id_ not in out
    ]
    return listed[:MOST_LISTED]


def vet_challenge(ctx: Context, host: str, challenged: Sequence[str]) -> bool:
    """Returns whether any of them is a stranger, whom the host has met only in public."""
    if host in challenged or len(set(challenged)) < len(challenged):
        raise Invalid("invalid_field", "`challenge` should name other players, each once.")
    fellows = fellows_of(ctx, host)
    with ctx.db.read() as connection:
        blocks = either_way(connection, host)
        for player in challenged:
            # One answer for every cause, so that it tells nobody of a block.
            if player in blocks or not (player in fellows or have_played(connection, host, player)):
                raise Forbidden(
                    "cannot_challenge",
                    "You can't challenge that player. Only past opponents can be challenged.",
                )
        return not all(
            (each in fellows and fellows[each].vouched_for)
            or have_played(connection, host, each, as_friends=True)
            for each in challenged
        )


def _met_in(player: str, status: str) -> Select[str, str]:
    games = (
        select(_mine.game_id, _mine.ended_at)
        .where(_mine.player_id == player, _mine.status == status)
        .where(*[is_awarded(_mine.game_id)] if status == "cancelled" else [])
        .order_by(_mine.ended_at.desc())
        .limit(_GAMES_READ)
        .subquery()
    )
    return (
        select(players.c.id, players.c.name)
        .join_from(games, _theirs, _theirs.c.game_id == games.c.game_id)
        .join(players, players.c.id == _theirs.c.player_id)
        .where(players.c.id != player, players.c.name.is_not(None))
        .group_by(players.c.id, players.c.name)
        .order_by(func.max(games.c.ended_at).desc(), players.c.name, players.c.id)
    )
