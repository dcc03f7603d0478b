"""A player's list of packs: those that they made, and those that colleagues passed to them."""

import json
from collections.abc import Collection
from typing import Annotated, TypedDict

from msgspec import Meta
from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select

from ...accounts.storage import require_account
from ...accounts.tables import players
from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import digest, new_id, random_text
from ...core.hooks import Erased
from ...games.public import packs as stored
from ...support.problems import Forbidden, Invalid, NotFound, limit_reached
from ...support.text import Quote
from ...telling.packs import BUILT_IN, Face, Item, Pack, built_in, faces, is_upload, uploads_in
from . import uploads

MOST_PACKS = 100  # In one player's list.

_pack, _holder = stored.packs.c, stored.holders.c


class PackLink(TypedDict):
    invite: Annotated[str, Meta(description="It opens the pack's uploads. Pass it on with the id")]
    mine: Annotated[bool, Meta(description="You made it, so deleting it does so for everyone")]


class Packs(TypedDict):
    packs: Annotated[list[Pack], Meta(description="The built-in ones, then yours, newest first")]
    links: Annotated[
        dict[str, PackLink], Meta(description="For each of yours, by id. Not for a `play` token")
    ]


def require_maker(actor: Actor) -> None:
    actor.require_unmanaged()
    actor.require_unsuspended()


def listed(ctx: Context, actor: Actor) -> Packs:
    query = select(stored.packs).join(stored.holders, _holder.pack_id == _pack.id)
    query = query.where(_holder.player_id == actor.player, stored.reaches(actor))
    with ctx.db.read() as connection:
        rows = connection.execute(query.order_by(_holder.since.desc(), _pack.id)).all()
    return {
        "packs": [*map(built_in, BUILT_IN), *map(stored.from_row, rows)],
        "links": {
            row.id: {"invite": row.invite, "mine": row.maker_id == actor.player}
            for row in rows
            if actor.scope == "account"
        },
    }


def find(ctx: Context, actor: Actor, id_: str) -> Pack:
    if (pack := stored.shown(ctx, actor, id_)) is None:
        raise _no_such_pack()
    return pack


def make(
    ctx: Context, actor: Actor, name: str, language: str, items: list[Item], retry_key: str | None
) -> Pack:
    require_maker(actor)
    # A retry is known by its invite. By its id, a deleted pack could come back to its games, changed.
    secret = retry_key and ctx.signer.sign(f"gofish-pack/1 {actor.me} {retry_key}")
    id_, invite = new_id(), digest(secret)[:24] if secret else random_text(24)
    pack: Pack = {"id": id_, "name": name, "language": language, "items": items, "built_in": False}
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        same = select(stored.packs).filter_by(maker_id=actor.me, invite=invite)
        if earlier := connection.execute(same).first():
            pack["id"] = earlier.id
            if stored.from_row(earlier) != pack:
                detail = "This Idempotency-Key was used for a different pack."
                raise Invalid("idempotency_key_reused", detail)
            return pack
        wanted = uploads_in(items)
        if missing := wanted - uploads.owned(connection, actor.me, wanted):
            detail = f"The picture {min(missing)} is no upload of yours. An unused one lasts a day."
            raise Invalid("unknown_picture", detail)
        row = {"id": id_, "maker_id": actor.me, "name": name, "language": language}
        row |= {"items": json.dumps(items, ensure_ascii=False), "invite": invite}
        connection.execute(insert(stored.packs), row)
        uploads.use(connection, id_, wanted)
        _add_to_list(ctx, connection, actor.me, id_)
    return pack


def keep(ctx: Context, actor: Actor, id_: str) -> Pack:
    actor.require_unmanaged()
    stored.require_link(ctx, actor, pack := find(ctx, actor, id_))
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        _add_to_list(ctx, connection, actor.me, id_)
    return pack


def discard(ctx: Context, actor: Actor, id_: str) -> Pack:
    """Its maker deletes it for everyone. A colleague only takes it out of their own list."""
    pack = find(ctx, actor, id_)
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        mine = delete(stored.holders).filter_by(player_id=actor.me, pack_id=id_)
        if not connection.execute(mine).rowcount:
            raise Forbidden("not_your_pack", "Only whoever made a pack can delete it.")
        _delete(connection, (_pack.id == id_) & (_pack.maker_id == actor.me))
    return pack


def quote(connection: Connection, id_: str) -> Quote | None:
    """For a report: its name, and then a line for each item."""
    if (row := connection.execute(select(stored.packs).filter_by(id=id_)).first()) is None:
        return None
    lines = [" / ".join(map(_in_text, faces(item))) for item in stored.from_row(row)["items"]]
    return Quote("pack", None, row.maker_id, "\n".join([row.name, *lines]))


def _in_text(face: Face) -> str:
    picture = face.get("picture", "")
    return f"{'📷' if is_upload(picture) else picture} {face['word']}".strip()


def strike(connection: Connection, id_: str) -> None:
    """Its uploads also leave its maker's other packs, where a copy would keep them."""
    uploads.remove(connection, stored.pictures.c.id.in_(uploads.ids_used_by(connection, id_)))
    _delete(connection, _pack.id == id_)


def erase(ctx: Context, erased: Erased) -> None:
    _erase(erased.connection, [erased.player])


def prune(ctx: Context) -> None:
    """Also what an earlier release, which knows no packs, left when it erased an account."""
    with ctx.db.write() as connection:
        _erase(connection, select(players.c.id).where(players.c.name.is_(None)))
        uploads.prune(connection, ctx.now())


def _erase(connection: Connection, people: Collection[str] | Select[str]) -> None:
    uploads.remove(connection, stored.pictures.c.player_id.in_(people))
    _delete(connection, _pack.maker_id.in_(people))
    connection.execute(delete(stored.holders).where(_holder.player_id.in_(people)))


def _delete(connection: Connection, which: ColumnElement[bool]) -> None:
    if ids := connection.scalars(delete(stored.packs).where(which).returning(_pack.id)).all():
        connection.execute(delete(stored.holders).where(_holder.pack_id.in_(ids)))
        uploads.release(connection, ids)


def _add_to_list(ctx: Context, connection: Connection, player: str, id_: str) -> None:
    others = select(func.count()).where(_holder.player_id == player, _holder.pack_id != id_)
    if (connection.scalar(others) or 0) >= MOST_PACKS:
        raise limit_reached("packs", MOST_PACKS, "Delete one of yours first.")
    stored.hold(connection, player, id_, ctx.now())


def _no_such_pack() -> NotFound:
    return NotFound("pack_not_found", "There is no such pack. It may have been deleted.")
