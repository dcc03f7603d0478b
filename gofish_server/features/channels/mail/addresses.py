"""A player's mail address: giving it, confirming it, unsubscribing it and signing in by it."""

import hmac
from collections.abc import Sequence
from typing import Annotated, TypedDict

from msgspec import Meta
from sqlalchemy import Connection, delete, select

from ....accounts import activity, devices, managed
from ....accounts import storage as accounts
from ....accounts.service import new_mailed_code
from ....accounts.storage import require_account
from ....core.actor import Actor, managed_account
from ....core.context import Context
from ....core.credentials import digest, random_text
from ....support.problems import Forbidden, Invalid, TooMany, WrongState
from ...notices import causes, destinations, outbox
from ...notices.destinations import CONFIRMED, HEALTHY, MAIL, UNCONFIRMED, Destination, columns
from ...notices.tables import outbox as waiting
from .. import webhooks
from ..failures import mail_server
from . import codes, former, quotas
from .letters import CONFIRM, OUTRANKED, SIGN_IN

_SECRET_LENGTH = 26


class Email(TypedDict):
    address: Annotated[str | None, Meta(description="The confirmed one")]
    unconfirmed: str | None
    subscribed: Annotated[bool, Meta(description="Whether news of games goes there")]
    last_error: str | None


class ConfirmedEmail(TypedDict):
    address: str
    name: str


class RestoredEmail(ConfirmedEmail):
    code: Annotated[str, Meta(description="Signs in once, at `POST /tokens`")]


def normalized(address: str) -> str:
    """Raises ValueError, without quoting it."""
    from email_validator import EmailNotValidError, validate_email  # Most servers send no mail.

    try:
        found = validate_email(address.strip(), allow_smtputf8=False, test_environment=True)
    except EmailNotValidError:
        found = None
    # These would have a mail server, or a header's parser, read another address out of it.
    if not (found and found.ascii_email) or any(sign in address for sign in ("%", "!", "=?")):
        raise ValueError("should be an e-mail address, like ann@example.org")
    return found.ascii_email


def current(ctx: Context, actor: Actor) -> Email:
    with ctx.db.read() as connection:
        known = destinations.find(connection, actor.me, MAIL, CONFIRMED)
        new = destinations.find(connection, actor.me, MAIL, UNCONFIRMED)
        errors = [last_error(connection, each, ctx.now()) for each in (new, known) if each]
    return {
        "address": known.address if known else None,
        "unconfirmed": new.address if new else None,
        "subscribed": bool(known and known.subscribed and not known.paused),
        "last_error": next(filter(None, errors), None),
    }


def can_sign_in(ctx: Context, connection: Connection, player: str) -> bool:
    to = destinations.find(connection, player, MAIL, CONFIRMED)
    return bool(to and not to.paused and ctx.settings.smtp_url)


def last_error(connection: Connection, to: Destination, now: str) -> str | None:
    """Its own, or else the mail server's while that holds up something for it."""
    error: str | None = to.last_error
    if error is None and outbox.count_for(connection, to.id, now):
        error = connection.scalar(select(mail_server.c.last_error))
    return error


def propose(ctx: Context, actor: Actor, address: str) -> None:
    """A confirmed address stays in use until the new one is confirmed."""
    actor.require_unmanaged()
    _require_mail(ctx)
    _count_proposal(ctx, actor)
    now, mine = ctx.now(), (columns.player_id == actor.me, columns.slot == UNCONFIRMED)
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        known = destinations.find(connection, actor.me, MAIL, CONFIRMED)
        if known and known.address_hash == _hash(address):
            destinations.drop(connection, *mine)
        else:
            destinations.drop(connection, *mine, columns.address != address)
            values = {"address": address, "secret": "", "subscribed": False}
            new = destinations.put(connection, actor.me, MAIL, UNCONFIRMED, **values)
            if quotas.spend(connection, CONFIRM, address, now):
                outbox.add(connection, [outbox.row(new, CONFIRM, now)])
            return
    set_subscribed(ctx, actor, True)


def _count_proposal(ctx: Context, actor: Actor) -> None:
    """By network, or each new account would bring a whole allowance. A few are the player's own."""
    try:
        ctx.limits.spend("mails_per_hour", actor.address)
    except TooMany:
        with ctx.db.write() as connection:
            if not quotas.spend_own(connection, actor.me, ctx.now()):
                raise


def confirm(ctx: Context, actor: Actor, code: str) -> ConfirmedEmail:
    now = ctx.now()
    wanted = codes.is_sent_to(code, now), columns.slot == UNCONFIRMED
    codes.admit(ctx, actor, *wanted)
    with ctx.db.write() as connection:
        new = codes.holder(connection, *wanted)
        player = new.player_id
        if actor.player not in (None, player):
            raise Forbidden(
                "other_player",
                "This link is for another player. Open it where they are signed in, or nobody is.",
            )
        if managed.among(connection, [player]):
            raise managed_account("Your teacher looks after this account, so it has no e-mail.")
        activity.note(ctx, connection, actor, player, "email_confirmed")
        to = _adopt(connection, new, now)
        name = accounts.names(connection, [player])[player] or ""
    causes.catch_up(ctx, to)
    return {"address": to.address, "name": name}


def restore(ctx: Context, actor: Actor, code: str) -> RestoredEmail:
    """Give the account back to a former address, and end all that someone else may have added."""
    now = ctx.now()
    wanted = codes.is_sent_to(code, now), former.is_former(now)
    codes.admit(ctx, actor, *wanted)
    with ctx.watcher.announcing() as (connection, versions):
        old = codes.holder(connection, *wanted)
        player = accounts.find(connection, old.player_id)
        assert player, "the player is locked"
        versions |= devices.end_sessions(ctx, connection, actor, player.id, "email_restored")
        webhooks.end(connection, player.id, now)
        if player.recovery_hash != old.prior_recovery_hash:
            accounts.change(connection, player.id, recovery_hash=None)
        to = _adopt(connection, old, now)
        sign_in = new_mailed_code(connection, player.id, now)
    causes.catch_up(ctx, to)
    return {"address": to.address, "name": player.name, "code": sign_in}


def _adopt(connection: Connection, new: Destination, now: str) -> Destination:
    """It takes over the old address's notices. Links that were sent there stop working."""
    player = new.player_id
    old = destinations.find(connection, player, MAIL, CONFIRMED)
    # An address that comes back is as old as it was, so what came after it has no way back.
    if before := [
        each for each in former.at(connection, new.address, now) if each.player_id == player
    ]:
        prior = before[0].prior_recovery_hash
        former.drop_from(connection, before[0])
        if old:
            causes.send_last_word(connection, old, OUTRANKED, now)
    else:
        prior = _saved_recovery_hash(connection, player)
        if old:
            former.keep(connection, old, now)
    destinations.drop(connection, columns.player_id == player, columns.slot == UNCONFIRMED)
    accounts.drop_mailed_codes(connection, player)
    to = destinations.put(
        connection,
        player,
        MAIL,
        CONFIRMED,
        address=new.address,
        address_hash=_hash(new.address),
        secret=random_text(_SECRET_LENGTH),
        subscribed=True,
        prior_recovery_hash=prior,
    )
    connection.execute(delete(waiting).filter_by(destination_id=to.id, kind=SIGN_IN))
    outbox.resume(connection, to)
    return to


def _saved_recovery_hash(connection: Connection, player: str) -> str | None:
    """A code that is not saved yet is still on the phone, for whoever finds it."""
    found = accounts.find(connection, player)
    return (
        found.recovery_hash if found and found.recovery_hash == found.saved_recovery_hash else None
    )


def remove(ctx: Context, actor: Actor) -> None:
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        if old := destinations.find(connection, actor.me, MAIL, CONFIRMED):
            activity.note(ctx, connection, actor, actor.me, "email_removed")
            former.keep(connection, old, ctx.now())
        in_use = columns.slot.in_([CONFIRMED, UNCONFIRMED])
        destinations.drop(connection, columns.player_id == actor.me, in_use)
        accounts.drop_mailed_codes(connection, actor.me)


def set_subscribed(ctx: Context, actor: Actor, subscribed: bool) -> None:
    with ctx.db.write() as connection:
        if (to := destinations.find(connection, actor.me, MAIL, CONFIRMED)) is None:
            raise WrongState("no_email", "You have no confirmed e-mail address.")
        if not subscribed:
            _stop(connection, to)
            return
        destinations.change(connection, to, subscribed=True, **HEALTHY)
        outbox.resume(connection, to)
    causes.catch_up(ctx, to)


def unsubscribe_code(to: Destination) -> str:
    return f"{to.id}{to.secret}"


def unsubscribe(ctx: Context, code: str) -> None:
    with ctx.db.read() as connection:
        to = destinations.by_id(connection, code[:-_SECRET_LENGTH])
    if not (to and to.slot == CONFIRMED and hmac.compare_digest(code, unsubscribe_code(to))):
        raise Invalid("bad_code", "This link is wrong, or its address has been removed or changed.")
    with ctx.db.write() as connection:
        _stop(connection, to)


def request_sign_in(ctx: Context, actor: Actor, address: str) -> None:
    """The answer is the same whether or not the address is known.

    So past its network's limit a request is refused, yet a known address still gets its link: a
    classmate can't keep its owner out. The rest then only read.
    """
    _require_mail(ctx)
    now = ctx.now()
    try:
        ctx.limits.spend("mails_per_hour", actor.address)
    except TooMany as refusal:
        with ctx.db.read() as connection:
            has_quota = quotas.has_some_left(connection, SIGN_IN, address, now)
            is_known = bool(_signing_in_by(connection, address, now))
        if has_quota and is_known:
            _send_sign_in(ctx, address, now)
        detail = (
            "Many people here have asked for mail. If this address is confirmed, its link is still "
            "sent, so look for it before you ask again."
        )
        raise TooMany(refusal.code, detail, **refusal.extra) from None
    _send_sign_in(ctx, address, now)


def _send_sign_in(ctx: Context, address: str, now: str) -> None:
    with ctx.db.write() as connection:
        if quotas.spend(connection, SIGN_IN, address, now):
            first = _signing_in_by(connection, address, now)[:1]
            outbox.add(connection, [outbox.row(to, SIGN_IN, now) for to in first])


def _signing_in_by(connection: Connection, address: str, now: str) -> list[Destination]:
    return [*sharing(connection, address), *former.at(connection, address, now)]


def sharing(connection: Connection, address: str) -> Sequence[Destination]:
    """Of every player who has confirmed it."""
    same = columns.address_hash == _hash(address)
    return destinations.matching(connection, same, columns.channel == MAIL)


def _stop(connection: Connection, to: Destination) -> None:
    destinations.change(connection, to, subscribed=False)
    outbox.remove_for(connection, to, waiting.c.kind != SIGN_IN)


def _hash(address: str) -> str:
    return digest(address.lower())


def _require_mail(ctx: Context) -> None:
    if not ctx.settings.smtp_url:
        raise WrongState("mail_off", "This server sends no e-mail. Its operator can set smtp_url.")
