"""Who may sign up, when that is only for the invited."""

from sqlalchemy import Connection, insert, update

from ...core.actor import Actor
from ...core.context import Context
from ...match.events import Json
from ...problems import Forbidden
from ...times import DAY, shift
from .codes import code_hash, new_code
from .happenings import Vouching
from .tables import invitations

MOST_USES = 1000
_VALID_SECONDS = 14 * DAY


def make(ctx: Context, actor: Actor, uses: int) -> Json:
    actor.require_arbiter()
    code, expires_at = new_code(4), shift(ctx.now(), _VALID_SECONDS)
    row = {"hash": code_hash(code), "uses_left": uses, "expires_at": expires_at}
    with ctx.db.write() as connection:
        connection.execute(insert(invitations), row | {"made_by": actor.player})
    return {"code": code, "url": f"{ctx.settings.link_base}/#join={code}", "expires_at": expires_at}


def is_vouched_for(ctx: Context, to: str | None, invite: str | None) -> bool:
    """Whether sign-up is open, or they hold the link to something that is open to join."""
    vouchers: list[str] = []
    if ctx.settings.signup == "invited" and to and invite:
        ctx.announce(Vouching(to, invite, vouchers))
    return ctx.settings.signup == "open" or bool(vouchers)


def spend(connection: Connection, code: str | None, now: str) -> None:
    each = invitations.c
    usable = each.hash == code_hash(code or ""), each.uses_left > 0, each.expires_at > now
    spent = update(invitations).where(*usable).values(uses_left=each.uses_left - 1)
    if not connection.execute(spent).rowcount:
        why = "That invitation is wrong, used up or expired. " if code else ""
        raise Forbidden("invitation_needed", f"{why}Here you need an invitation to sign up.")
