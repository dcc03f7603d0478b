"""Players and their devices."""

from collections.abc import Sequence

from sqlalchemy import Connection

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import digest, new_id, random_text
from ...match.events import Json
from ...problems import NotFound, Unauthorized, limit_reached
from ...store.watcher import GONE, Versions
from ...times import shift
from . import blocks, storage
from .happenings import Erased, Leaving, Revoked
from .storage import TOKENS
from .tables import device_links, mailed_codes

LINK_SECONDS = 10 * 60
MAILED_CODE_SECONDS = 30 * 60
# One more signs out the oldest: recovery must work however many devices were lost.
MOST_DEVICES = 50


def sign_up(ctx: Context, name: str, device: str = "") -> Json:
    player, code = new_id(), _new_code(6)
    with ctx.db.write() as connection:
        storage.add(connection, player, name, _code_hash(code), ctx.now())
        token = _issue_token(connection, player, device, ctx.now())["token"]
    return {"id": player, "name": name, "token": token, "recovery_code": code}


def authenticate(ctx: Context, token: str, address: str = "") -> Actor:
    if (found := storage.by_token(ctx.db.fetch, digest(token))) is None:
        raise bad_token()
    return Actor(*found, address=address)


def rename(ctx: Context, actor: Actor, name: str) -> None:
    with ctx.db.write() as connection:
        storage.change(connection, actor.me, name=name)


def search(ctx: Context, actor: Actor, part_of_name: str) -> list[Json]:
    actor.require_operator()
    with ctx.db.read() as connection:
        return [row._asdict() for row in storage.search(connection, part_of_name)]


def new_link(ctx: Context, actor: Actor) -> Json:
    """A code that signs in one more device. It replaces any earlier one."""
    code, expires_at = _new_code(4), shift(ctx.now(), LINK_SECONDS)
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        storage.set_link(connection, actor.me, _code_hash(code), expires_at)
    # A browser never sends the fragment, so the code reaches no log.
    return {"code": code, "url": f"{ctx.settings.link_base}/link#{code}", "expires_at": expires_at}


def new_mailed_code(connection: Connection, player: str, now: str) -> str:
    """A code that signs in once, for a link that goes to the player's confirmed address."""
    code = random_text(32)
    storage.add_mailed_code(
        connection, player, _code_hash(code), now, shift(now, MAILED_CODE_SECONDS)
    )
    return code


def new_play_token(ctx: Context, actor: Actor, device: str) -> Json:
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        if len(storage.tokens_of(connection, actor.me)) >= MOST_DEVICES:
            raise limit_reached("devices", MOST_DEVICES, "Sign one out first.")
        return _issue_token(connection, actor.me, device, ctx.now(), "play")


def new_recovery_code(ctx: Context, actor: Actor, player: str) -> str:
    if player != actor.player:
        actor.require_operator()
    code = _new_code(6)
    with ctx.db.write() as connection:
        if not storage.change(connection, player, recovery_hash=_code_hash(code)):
            raise NotFound("player_not_found", "There is no such player.")
    return code


def sign_in(ctx: Context, actor: Actor, code: str, device: str = "") -> Json:
    """Trade a link's code or a recovery code for a token.

    A recovery code stays good, or one lost answer would lose the account.
    """
    ctx.limits.require_unspent("signins_per_hour", actor.address)
    hash_ = _code_hash(code.rpartition("#")[2].removeprefix("code="))
    with ctx.watcher.announcing() as (connection, versions):
        player = (
            storage.by_recovery_code(connection, hash_)
            or storage.spend_code(connection, device_links, hash_, ctx.now())
            or storage.spend_code(connection, mailed_codes, hash_, ctx.now())
        )
        if player is None or not storage.lock(connection, player):
            # Only wrong codes count: a whole class may sign in from one address.
            ctx.limits.count("signins_per_hour", actor.address)
            raise Unauthorized("bad_code", "This code is wrong, used or expired.")
        surplus = storage.tokens_of(connection, player)[: 1 - MOST_DEVICES]
        versions |= _revoke(ctx, connection, [token.id for token in surplus])
        token = _issue_token(connection, player, device, ctx.now())["token"]
        return {"id": player, "name": storage.names(connection, [player])[player], "token": token}


def devices(ctx: Context, actor: Actor) -> list[Json]:
    with ctx.db.read() as connection:
        rows = storage.tokens_of(connection, actor.me)
    return [row._asdict() | {"current": row.id == actor.token_id} for row in rows]


def revoke(ctx: Context, actor: Actor, token_id: str) -> None:
    if token_id in {device["id"] for device in devices(ctx, actor)}:
        with ctx.watcher.announcing() as (connection, versions):
            versions |= _revoke(ctx, connection, [token_id])
            # It may have been made by whoever took that device.
            storage.drop_link(connection, actor.me)


def delete(ctx: Context, actor: Actor) -> None:
    """Games come first, so that after a crash the player still has a token to try again with."""
    ctx.announce(Leaving(actor))
    with ctx.watcher.announcing() as (connection, versions):
        storage.change(connection, actor.me, name=None, recovery_hash=None)
        token_ids = [token.id for token in storage.tokens_of(connection, actor.me)]
        versions |= _revoke(ctx, connection, token_ids)
        storage.drop_link(connection, actor.me)
        storage.drop_mailed_codes(connection, actor.me)
        blocks.erase(connection, actor.me)
        ctx.announce(Erased(connection, actor.me))
    ctx.announce(Leaving(actor))  # Another device may have joined a game meanwhile.


def require_account(connection: Connection, player: str) -> None:
    """Hold off the account's deletion until this transaction ends."""
    if not storage.lock(connection, player):
        raise bad_token()


def bad_token() -> Unauthorized:
    return Unauthorized("bad_token", "This token is unknown or was revoked. Sign in again.")


def _issue_token(
    connection: Connection, player: str, device: str, now: str, scope: str = "account"
) -> Json:
    token, id_ = "gf_" + random_text(40), new_id()
    storage.add_token(
        connection,
        id=id_,
        hash=digest(token),
        player_id=player,
        label=device,
        created_at=now,
        scope=scope,
    )
    return {"id": id_, "token": token, "scope": scope}


def _revoke(ctx: Context, connection: Connection, token_ids: Sequence[str]) -> Versions:
    """The versions end those tokens' streams."""
    if token_ids:
        ctx.announce(Revoked(connection, token_ids))
        storage.revoke(connection, token_ids)
    return dict.fromkeys(map(TOKENS.key, token_ids), GONE)


def _new_code(groups: int) -> str:
    return "-".join(random_text(4) for _ in range(groups))


def _code_hash(code: str) -> str:
    """People copy codes by hand, so case, spaces and dashes don't count."""
    return digest("".join(filter(str.isalnum, code)).lower())
