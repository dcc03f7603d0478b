"""A player's webhook: setting it, testing it and removing it."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Row

from ...log.events import Json
from ...store import outbox
from ..accounts import require_account
from ..context import Context
from ..credentials import new_id
from ..problems import Invalid, NotFound
from .delivery import note_result, send
from .formats import Message, new_secret
from .transport import NotAllowed, NotDelivered, permitted_addresses


def register(ctx: Context, player: str, url: str, format_: str) -> Json:
    # This check is a courtesy. The one that counts is made on each delivery.
    with suppress(NotDelivered):
        try:
            permitted_addresses(url, ctx.resolve, ctx.settings.webhook_networks)
        except NotAllowed as error:
            raise Invalid("address_not_allowed", f"That address can't be used: {error}.") from None
    with ctx.db.write() as connection:
        require_account(connection, player)
        old = outbox.webhook_of(connection, player)
        secret = old.secret if old and old.url == url else new_secret()
        outbox.set_webhook(connection, player, url, format_, secret)
        outbox.bring_forward(connection, player, ctx.now())
    return {"url": url, "format": format_, "secret": secret, "last_error": None, "paused": False}


def current(ctx: Context, player: str) -> Json:
    webhook = _find(ctx, player)
    shown = ("url", "format", "secret", "last_error", "paused")
    return {name: getattr(webhook, name) for name in shown}


def remove(ctx: Context, player: str) -> None:
    with ctx.db.write() as connection:
        outbox.drop_webhook(connection, player)


def send_test(ctx: Context, player: str) -> Json:
    """Sent even to a receiver that is paused or backing off, since its owner may have mended it."""
    webhook, text = _find(ctx, player), "This is a test. Your Go Fish notifications work."
    message = Message(new_id(), "test", text, ctx.settings.link_base + "/", ctx.now())
    failure = send(ctx, webhook, message)
    with ctx.db.write() as connection:
        note_result(connection, webhook, failure, ctx.now())
        if failure is None and webhook.failures:
            outbox.change_webhook(connection, webhook, ready_at="")
            outbox.bring_forward(connection, player, ctx.now())
    return {"delivered": failure is None, "error": failure and str(failure)}


def _find(ctx: Context, player: str) -> Row[Any]:
    with ctx.db.read() as connection:
        webhook = outbox.webhook_of(connection, player)
    if webhook is None:
        raise NotFound("no_webhook", "You have no webhook. Set one with PUT /api/v1/me/webhook.")
    return webhook
