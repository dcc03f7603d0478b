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
from .delivery import send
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
    return {"url": url, "format": format_, "secret": secret, "last_error": None}


def current(ctx: Context, player: str) -> Json:
    webhook = _find(ctx, player)
    return {name: getattr(webhook, name) for name in ("url", "format", "secret", "last_error")}


def remove(ctx: Context, player: str) -> None:
    with ctx.db.write() as connection:
        outbox.drop_webhook(connection, player)


def send_test(ctx: Context, player: str) -> Json:
    text = "This is a test. Your Go Fish notifications work."
    error = send(
        ctx,
        _find(ctx, player),
        Message(new_id(), "test", text, ctx.settings.link_base + "/", ctx.now()),
    )
    with ctx.db.write() as connection:
        outbox.note_result(connection, player, error)
    return {"delivered": error is None, "error": error}


def _find(ctx: Context, player: str) -> Row[Any]:
    with ctx.db.read() as connection:
        webhook = outbox.webhook_of(connection, player)
    if webhook is None:
        raise NotFound("no_webhook", "You have no webhook. Set one with PUT /api/v1/me/webhook.")
    return webhook
