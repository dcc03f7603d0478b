"""Signing up, and telling who holds a token."""

from sqlalchemy import Connection

from ..log.events import Json
from ..store import players
from ..store.players import Caller
from .context import Context
from .credentials import digest, new_id, random_text
from .problems import Unauthorized


def sign_up(ctx: Context, name: str, device: str = "") -> Json:
    player, code = new_id(), new_recovery_code()
    with ctx.db.write() as connection:
        players.add(connection, player, name, recovery_hash(code), ctx.now())
        token = issue_token(connection, player, device, ctx.now())
    return {"id": player, "name": name, "token": token, "recovery_code": code}


def issue_token(connection: Connection, player: str, device: str, now: str) -> str:
    token = "gf_" + random_text(40)
    players.add_token(connection, player, new_id(), digest(token), device, now)
    return token


def authenticate(ctx: Context, token: str) -> Caller:
    with ctx.db.read() as connection:
        caller = players.by_token(connection, digest(token))
    if caller is None:
        raise Unauthorized("bad_token", "This token is unknown or was revoked. Sign in again.")
    return caller


def new_recovery_code() -> str:
    return "-".join(random_text(4) for _ in range(6))


def recovery_hash(code: str) -> str:
    """People copy the code by hand, so case, spaces and dashes don't count."""
    return digest("".join(filter(str.isalnum, code)).lower())
