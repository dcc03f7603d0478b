"""Routes for which notices a player gets, and by which channels."""

from typing import Annotated, Any, Self, TypedDict

from flask import redirect, request
from pydantic import AfterValidator, ConfigDict, Field, model_validator
from werkzeug import Response

from ...api.fields import Body, Nothing
from ...api.request import address, context, whole_body
from ...api.routing import api_routes, route
from ...core.actor import Actor
from ...support.times import known_zones
from ..notices import preferences
from ..notices.kinds import LABELS
from . import overview, push, webhooks
from .delivery import TestResult
from .mail import addresses, former
from .mail.addresses import ConfirmedEmail, Email, RestoredEmail
from .mail.former import FormerAddress
from .overview import Notifications
from .push import Push
from .web_push import packed_keys
from .webhooks import Webhook, WebhookFormat

routes = api_routes("notices", "Notices")
webhook_routes = api_routes("webhooks", "Players")


def _known_kind(kind: str) -> str:
    if kind not in LABELS:
        raise ValueError(f"should be one of {', '.join(LABELS)}")
    return kind


def _known_zone(name: str) -> str:
    if name not in known_zones():
        raise ValueError("should be a time zone's IANA name, like Europe/London")
    return name


TimeOfDay = Annotated[str, Field(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")]


class QuietHours(Body):
    start: TimeOfDay
    end: TimeOfDay

    @model_validator(mode="after")
    def _has_length(self) -> Self:
        if self.start == self.end:
            raise ValueError("should not end at the time when they start")
        return self


class NoticeChoices(Body):
    """A field that is left out stays as it is."""

    muted: list[Annotated[str, AfterValidator(_known_kind)]] = Field([], max_length=100)
    quiet_hours: QuietHours | None = None
    time_zone: Annotated[str, AfterValidator(_known_zone)] = "UTC"


class _FromBrowser(Body):
    """Browsers add fields of their own, such as `expirationTime`."""

    model_config = ConfigDict(extra="ignore")


class PushKeys(_FromBrowser):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)

    @model_validator(mode="after")
    def _usable(self) -> Self:
        packed_keys(self.p256dh, self.auth)
        return self


class PushSubscription(_FromBrowser):
    endpoint: str = Field(max_length=2000)
    keys: PushKeys


class MailAddress(Body):
    address: Annotated[str, Field(max_length=254), AfterValidator(addresses.normalized)]


class MailChoice(Body):
    subscribed: bool


class MailCode(Body):
    code: str = Field(max_length=500, description="The mailed link, or its code")


class FormerAddresses(TypedDict):
    addresses: list[FormerAddress]


class OlderCode(Body):
    code: str = Field(max_length=500, description="A recovery code, saved before it was confirmed")


class Accepted(TypedDict):
    pass


class NewWebhook(Body):
    url: str = Field(max_length=2000)
    format: WebhookFormat = "standard"


@route(routes, "GET /me/notifications")
def get_notifications(actor: Actor) -> Notifications:
    """Which notices I get, when, and how each channel is doing"""
    return overview.of_player(context(), actor)


@route(routes, "PUT /me/notifications", body=NoticeChoices)
def set_notifications(actor: Actor, body: NoticeChoices) -> Notifications:
    """Choose kinds, quiet hours and a time zone"""
    quiet = body.quiet_hours
    chosen: dict[str, Any] = {
        "muted": frozenset(body.muted),
        "quiet_hours": quiet and preferences.QuietHours(quiet.start, quiet.end),
        "time_zone": body.time_zone,
    }
    preferences.change(context(), actor, **{name: chosen[name] for name in body.model_fields_set})
    return overview.of_player(context(), actor)


@route(
    routes,
    "POST /me/push",
    rate="analyses_per_minute",
    body=PushSubscription,
    status=201,
)
def subscribe_to_push(actor: Actor, body: PushSubscription) -> Push:
    """Subscribe this device, with its browser's `PushSubscription.toJSON()`"""
    keys = packed_keys(body.keys.p256dh, body.keys.auth)
    return push.subscribe(context(), actor, body.endpoint, keys)


@route(routes, "GET /me/push")
def get_push(actor: Actor) -> Push:
    """Whether this device gets push"""
    return push.current(context(), actor)


@route(routes, "DELETE /me/push")
def unsubscribe_from_push(actor: Actor) -> None:
    """Stop push to this device"""
    push.unsubscribe(context(), actor)


@route(
    routes,
    "POST /me/push/test",
    rate="analyses_per_minute",
    body=Nothing,
    problems=[404],
)
def test_push(actor: Actor, body: Nothing) -> TestResult:
    """Push a test to this device now, and say how it went"""
    return push.send_test(context(), actor)


@route(routes, "GET /me/email")
def get_email(actor: Actor) -> Email:
    """My e-mail address"""
    return addresses.current(context(), actor)


@route(
    routes,
    "PUT /me/email",
    rate="mails_per_hour",
    body=MailAddress,
    status=202,
    problems=[409],
)
def set_email(actor: Actor, body: MailAddress) -> Email:
    """Mail a link that confirms this address

    Nothing else is sent there until then.
    """
    ctx = context()
    addresses.propose(ctx, actor, body.address)
    return addresses.current(ctx, actor)


@route(routes, "PATCH /me/email", body=MailChoice, problems=[409])
def subscribe_to_email(actor: Actor, body: MailChoice) -> Email:
    """Turn news by mail on or off, keeping the address for signing in"""
    addresses.set_subscribed(context(), actor, body.subscribed)
    return addresses.current(context(), actor)


@route(routes, "DELETE /me/email")
def remove_email(actor: Actor) -> None:
    """Remove my e-mail address

    It is told, and can take the account back for 14 days, as can one that is replaced.
    """
    addresses.remove(context(), actor)


@route(routes, "POST /me/email/confirm", auth="optional", body=MailCode)
def confirm_email(actor: Actor, body: MailCode) -> ConfirmedEmail:
    """Confirm an address, with its player's token or with none"""
    return addresses.confirm(context(), actor, body.code)


@route(routes, "GET /me/former-addresses")
def list_former_addresses(actor: Actor) -> FormerAddresses:
    """The addresses that can still take my account back, earliest first"""
    return {"addresses": former.of_player(context(), actor)}


@route(routes, "POST /me/former-addresses/end", body=OlderCode)
def end_former_addresses(actor: Actor, body: OlderCode) -> None:
    """End the way back of each former address that this recovery code outranks"""
    former.end_by_recovery_code(context(), actor, body.code)


@route(routes, "POST /former-addresses/restore", auth=None, body=MailCode)
def restore_former_address(body: MailCode) -> RestoredEmail:
    """Take an account back, with the link that was mailed to its former address

    Every session ends, and so do the webhook, later addresses and any later recovery code.
    """
    return addresses.restore(context(), Actor(address=address()), body.code)


@route(routes, "POST /former-addresses/end", auth=None, body=MailCode)
def end_former_address(body: MailCode) -> None:
    """Give up a former address's way back, with the link that was mailed to it"""
    former.end_by_link(context(), Actor(address=address()), body.code)


@route(
    routes,
    "POST /sign-in-links",
    auth=None,
    body=MailAddress,
    status=202,
    problems=[409],
)
def mail_sign_in_link(body: MailAddress) -> Accepted:
    """Mail a link that signs in, if this is a confirmed address

    The answer is the same whether or not it is. The link's code works at `POST /tokens`.
    """
    addresses.request_sign_in(context(), Actor(address=address()), body.address)
    return {}


@route(routes, "POST /unsubscribe/<id:code>", auth=None, problems=[400, 408, 413, 422])
def unsubscribe_from_email(code: str) -> None:
    """Stop news by mail, with the code from one of those mails

    This is the one-click address of RFC 8058. Any body is ignored.
    """
    whole_body()
    addresses.unsubscribe(context(), code)


@routes.get("/unsubscribe/<id:code>")
def show_unsubscribing(code: str) -> Response:
    """Mail scanners load every link, so this only leads a person to the button."""
    return redirect(f"{request.script_root}/unsubscribe#code={code}", 303)


@route(webhook_routes, "GET /me/webhook", problems=[404])
def get_webhook(actor: Actor) -> Webhook:
    """My webhook"""
    return webhooks.current(context(), actor)


@route(
    webhook_routes,
    "PUT /me/webhook",
    rate="analyses_per_minute",
    body=NewWebhook,
)
def set_webhook(actor: Actor, body: NewWebhook) -> Webhook:
    """Set where my notifications go"""
    return webhooks.register(context(), actor, body.url.strip(), body.format)


@route(webhook_routes, "DELETE /me/webhook")
def remove_webhook(actor: Actor) -> None:
    """Stop my notifications"""
    webhooks.remove(context(), actor)


@route(
    webhook_routes,
    "POST /me/webhook/test",
    rate="analyses_per_minute",
    body=Nothing,
    problems=[404],
)
def test_webhook(actor: Actor, body: Nothing) -> TestResult:
    """Send a test now, and say how it went"""
    return webhooks.send_test(context(), actor)
