"""A player's webhook: setting it, testing it and removing it."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Row

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import new_id
from ...match.events import Json
from ...problems import Invalid, NotFound
from ..accounts.happenings import Erased
from ..accounts.service import require_account
from . import storage, transport
from .delivery import note_result, send
from .formats import Message, new_secret
from .transport import NotAllowed, NotDelivered, permitted_addresses


def register(ctx: Context, actor: Actor, url: str, format_: str) -> Json:
    # This check is a courtesy. The one that counts is made on each delivery.
    with suppress(NotDelivered):
        try:
            permitted_addresses(url, transport.system_resolver, ctx.settings.webhook_networks)
        except NotAllowed as error:
            raise Invalid("address_not_allowed", f"That address can't be used: {error}.") from None
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        old = storage.webhook_of(connection, actor.me)
        secret = old.secret if old and old.url == url else new_secret()
        storage.set_webhook(connection, actor.me, url, format_, secret)
        storage.bring_forward(connection, actor.me, ctx.now())
    return {"url": url, "format": format_, "secret": secret, "last_error": None, "paused": False}


def current(ctx: Context, actor: Actor) -> Json:
    webhook = _find(ctx, actor)
    shown = ("url", "format", "secret", "last_error", "paused")
    return {name: getattr(webhook, name) for name in shown}


def remove(ctx: Context, actor: Actor) -> None:
    with ctx.db.write() as connection:
        storage.drop_webhook(connection, actor.me)


def erase(ctx: Context, erased: Erased) -> None:
    storage.drop_webhook(erased.connection, erased.player)


def send_test(ctx: Context, actor: Actor) -> Json:
    """Sent even to a receiver that is paused or backing off, since its owner may have mended it."""
    webhook, text = _find(ctx, actor), "This is a test. Your Go Fish notifications work."
    message = Message(new_id(), "test", text, ctx.settings.link_base + "/", ctx.now())
    failure = send(ctx, webhook, message)
    with ctx.db.write() as connection:
        note_result(connection, webhook, failure, ctx.now())
        if failure is None and webhook.failures:
            storage.change_webhook(connection, webhook, ready_at="")
            storage.bring_forward(connection, actor.me, ctx.now())
    return {"delivered": failure is None, "error": failure and str(failure)}


def _find(ctx: Context, actor: Actor) -> Row[Any]:
    with ctx.db.read() as connection:
        webhook = storage.webhook_of(connection, actor.me)
    if webhook is None:
        raise NotFound("no_webhook", "You have no webhook. Set one with PUT /api/v1/me/webhook.")
    return webhook
