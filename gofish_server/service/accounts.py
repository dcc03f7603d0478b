"""Players and their devices."""

from sqlalchemy import Connection

from ..log.events import Json
from ..log.times import shift
from ..store import disputes, outbox, players
from ..store.database import Database
from ..store.players import Caller
from .context import Context
from .credentials import digest, new_id, random_text
from .leaving import leave_everything
from .problems import NotFound, Unauthorized

LINK_SECONDS = 10 * 60
# One more signs out the oldest: recovery must work however many devices were lost.
MOST_DEVICES = 50


def sign_up(ctx: Context, name: str, device: str = "") -> Json:
    player, code = new_id(), _new_code(6)
    with ctx.db.write() as connection:
        players.add(connection, player, name, _code_hash(code), ctx.now())
        token = _issue_token(connection, player, device, ctx.now())
    return {"id": player, "name": name, "token": token, "recovery_code": code}


def authenticate(ctx: Context, token: str) -> Caller:
    caller = players.by_token(ctx.db.fetch, digest(token))
    if caller is None:
        raise bad_token()
    return caller


def rename(ctx: Context, player: str, name: str) -> None:
    with ctx.db.write() as connection:
        players.change(connection, player, name=name)


def new_link(ctx: Context, player: str) -> Json:
    """A code that signs in one more device. It replaces any earlier one."""
    code, expires_at = _new_code(4), shift(ctx.now(), LINK_SECONDS)
    with ctx.db.write() as connection:
        require_account(connection, player)
        players.set_link(connection, player, _code_hash(code), expires_at)
    # A browser never sends the fragment, so the code reaches no log.
    return {"code": code, "url": f"{ctx.settings.link_base}/link#{code}", "expires_at": expires_at}


def new_recovery_code(db: Database, player: str) -> str:
    code = _new_code(6)
    with db.write() as connection:
        if not players.change(connection, player, recovery_hash=_code_hash(code)):
            raise NotFound("player_not_found", "There is no such player.")
    return code


def sign_in(ctx: Context, code: str, device: str = "") -> Json:
    """Trade a link's code or a recovery code for a token.

    A recovery code stays good, or one lost answer would lose the account.
    """
    hash_ = _code_hash(code.rpartition("#")[2])
    with ctx.db.write() as connection:
        player = players.by_recovery_code(connection, hash_) or players.spend_link(
            connection, hash_, ctx.now()
        )
        if player is None or not players.lock(connection, player):
            raise Unauthorized("bad_code", "This code is wrong, used or expired.")
        surplus = players.tokens_of(connection, player)[: 1 - MOST_DEVICES]
        players.revoke(connection, [token.id for token in surplus])
        token = _issue_token(connection, player, device, ctx.now())
        return {
            "id": player,
            "name": players.names(connection, [player])[player],
            "token": token,
        }


def devices(ctx: Context, caller: Caller) -> list[Json]:
    with ctx.db.read() as connection:
        rows = players.tokens_of(connection, caller.id)
    return [row._asdict() | {"current": row.id == caller.token_id} for row in rows]


def revoke(ctx: Context, caller: Caller, token_id: str) -> None:
    if token_id in {device["id"] for device in devices(ctx, caller)}:
        with ctx.watcher.announcing({token_id: 0}) as connection:
            players.revoke(connection, [token_id])
            # It may have been made by whoever took that device.
            players.drop_link(connection, caller.id)


def delete(ctx: Context, caller: Caller) -> None:
    """Games come first, so that after a crash the player still has a token to try again with."""
    leave_everything(ctx, caller.id)
    with ctx.watcher.announcing({device["id"]: 0 for device in devices(ctx, caller)}) as connection:
        players.change(connection, caller.id, name=None, recovery_hash=None)
        players.revoke(connection, [token.id for token in players.tokens_of(connection, caller.id)])
        players.drop_link(connection, caller.id)
        outbox.drop_webhook(connection, caller.id)
        disputes.drop_refusals(connection, caller.id)
    leave_everything(ctx, caller.id)  # Any that another device joined meanwhile.


def require_account(connection: Connection, player: str) -> None:
    """Hold off the account's deletion until this transaction ends."""
    if not players.lock(connection, player):
        raise bad_token()


def bad_token() -> Unauthorized:
    return Unauthorized("bad_token", "This token is unknown or was revoked. Sign in again.")


def _issue_token(connection: Connection, player: str, device: str, now: str) -> str:
    token = "gf_" + random_text(40)
    players.add_token(connection, player, new_id(), digest(token), device, now)
    return token


def _new_code(groups: int) -> str:
    return "-".join(random_text(4) for _ in range(groups))


def _code_hash(code: str) -> str:
    """People copy codes by hand, so case, spaces and dashes don't count."""
    return digest("".join(filter(str.isalnum, code)).lower())
