"""Sharing a finished private game by a link, which any of its players can withdraw."""

from typing import Annotated, TypedDict

from msgspec import Meta
from sqlalchemy import delete, select

from ...accounts import managed
from ...accounts.storage import require_account
from ...core.actor import Actor, managed_account
from ...core.context import Context
from ...core.credentials import random_text
from ...core.hooks import Erased
from ...eventstore.bulk import upsert
from ...games.public import Loaded, close_invite, invite_until, load_for, shares
from ...match.phases import require_finished
from ...telling.names import player_label


class Share(TypedDict):
    url: Annotated[str | None, Meta(description="Null while a private game is not shared")]
    code: Annotated[str | None, Meta(description="It works as an `invite` does, for looking only")]
    by: str | None
    invite_until: Annotated[
        str | None, Meta(description="While a finished game's invite still opens it")
    ]
    allowed: Annotated[bool, Meta(description="A game with a pupil in it can't be shared")]


def make_share(ctx: Context, actor: Actor, game_id: str, site: str) -> Share:
    game = _own_game(ctx, actor, game_id)
    require_finished(game.match)
    if game.row.visibility == "private":
        row = {"game_id": game_id, "code": random_text(24), "player_id": actor.me}
        with ctx.db.write() as connection:
            require_account(connection, actor.me)
            if managed.among(connection, game.match.players):
                raise managed_account("A game with a pupil in it can't be shared.")
            upsert(connection, shares, row | {"created_at": ctx.now()}, keep=True)
    return _shown(ctx, game, site)


def current_share(ctx: Context, actor: Actor, game_id: str, site: str) -> Share:
    return _shown(ctx, _own_game(ctx, actor, game_id), site)


def end_share(ctx: Context, actor: Actor, game_id: str) -> None:
    """The invite goes too, since every link that was copied during the game carries it."""
    game = _own_game(ctx, actor, game_id)
    with ctx.db.write() as connection:
        if game.is_over:
            close_invite(connection, game_id)
        connection.execute(delete(shares).filter_by(game_id=game_id))


def erase(ctx: Context, erased: Erased) -> None:
    erased.connection.execute(delete(shares).filter_by(player_id=erased.player))


def _own_game(ctx: Context, actor: Actor, game_id: str) -> Loaded:
    game = load_for(ctx, actor, game_id)
    game.match.own_seat(actor.me)
    return game


def _shown(ctx: Context, game: Loaded, site: str) -> Share:
    url = f"{site}/games/{game.row.id}/replay"
    if game.row.visibility == "public":
        return {"url": url, "code": None, "by": None, "invite_until": None, "allowed": True}
    with ctx.db.read() as connection:
        row = connection.execute(select(shares).filter_by(game_id=game.row.id)).first()
        has_pupil = managed.among(connection, game.match.players)
    return {
        # In the query, since a chat app must send it to get the preview.
        "url": f"{url}?share={row.code}" if row else None,
        "code": row.code if row else None,
        "by": player_label(game.match.seats, game.names, row.player_id) if row else None,
        "invite_until": invite_until(ctx, game),
        "allowed": not has_pupil,
    }
