"""For the operator: whether mail can be sent, and whether notices are going out."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from sqlalchemy import Connection

from ...core.checks import Check, Finding, Gauge
from ...eventstore.database import fetch_on
from ...support.phrases import counted, spoken_span
from ...support.settings import Settings
from ...support.times import seconds_between
from ..notices import outbox
from ..notices.destinations import CHANNELS, MAIL, WEBHOOK
from . import failures
from .failures import server_state
from .mail import smtp

_LATE_SECONDS = 15 * 60
_MAIL_ADVICE = {
    smtp.BAD_TLS: "Use the host name that is on its certificate. smtps:// is for port 465, "
    "and smtp:// for 587 or 25.",
    smtp.BAD_PASSWORD: "Check the user and password in smtp_url, and percent-encode any @ : / ? # or %.",
    smtp.NOT_OFFERED: "Use its submission port, usually 587, or smtps:// on 465.",
    smtp.UNREACHABLE: "Check the host and port in smtp_url, and that no firewall blocks that port. "
    "Port 465 needs smtps://.",
}
_SERVICE_ADVICE = {
    MAIL: "Check that the mail server takes mail from this sender. Mail waits, and is not lost.",
    WEBHOOK: "One player's webhook may be broken. If there are many, check this machine's way out.",
}
_PUSH_ADVICE = (
    "A 401 or 403 is about the signature: check this machine's clock, and that mail_from or "
    "public_url has a public name. Otherwise check this machine's way out."
)


def _unsent(connection: Connection, now: str) -> dict[str, int]:
    return {channel: outbox.count_unsent(connection, channel, now) for channel in CHANNELS}


def _lateness(connection: Connection, now: str) -> dict[str, float]:
    """Without the destinations that are failing, which only their owners can mend."""
    due = outbox.first_due(fetch_on(connection), *(outbox.lane(it, False) for it in CHANNELS))
    return {it: seconds_between(min(at, now), now) for it, at in zip(CHANNELS, due, strict=True)}


def _mail_failures(connection: Connection, now: str) -> int:
    return int(server_state(connection).failures)


def _failures_in_a_row(connection: Connection, now: str) -> dict[str, int]:
    failing = {each.service: each.failures for each in failures.of_all(connection)}
    return {service: failing.get(service, 0) for service in failures.SERVICES}


def _check_mail(settings: Settings) -> Iterator[Finding]:
    if not settings.smtp_url:
        yield Finding("note", "smtp_url is not set, so players are offered no e-mail.")
        return
    url, sender = urlsplit(settings.smtp_url), settings.mail_sender[1]
    try:
        encrypted = smtp.try_signing_in(settings)
    except smtp.NotSent as error:
        advice = _MAIL_ADVICE.get(str(error), "Look in the mail server's log, or ask its provider.")
        yield Finding("fail", f"No mail can go through {url.hostname}: {error}.", advice)
        return
    how = ("with TLS" if encrypted else "without TLS") + (" and signed in" if url.username else "")
    yield Finding("ok", f"Connected to {url.hostname} {how}. Nothing was sent.")
    if sender.endswith("@localhost"):
        yield Finding(
            "warn",
            f"Mail comes from {sender}, which most mail servers refuse.",
            "Set mail_from to an address that this mail server may send for.",
        )


def _check_notices(settings: Settings, connection: Connection, now: str) -> Iterator[Finding]:
    unsent, failing = _unsent(connection, now), failures.of_all(connection)
    late = {name: by for name, by in _lateness(connection, now).items() if by > _LATE_SECONDS}
    for channel, seconds in late.items():
        yield Finding(
            "warn",
            f"{counted(unsent[channel], f'{channel} notice')} waiting, "
            f"the oldest for {spoken_span(seconds)}.",
            "Set smtp_url again: players have asked for mail."
            if channel == MAIL and not settings.smtp_url
            else "They go out while a server runs. If one does, look in its log.",
        )
    for each in failing:
        yield Finding(
            "warn",
            f"Sending by {each.service} has failed {counted(each.failures, 'time')} "
            f"with no success between: {each.reason}.",
            _SERVICE_ADVICE.get(each.service, _PUSH_ADVICE),
        )
    if not (late or failing):
        yield Finding("ok", f"{counted(sum(unsent.values()), 'notice')} waiting.")


CHECKS = [
    Check(
        "mail",
        of_setup=_check_mail,
        settings=("smtp_url", "mail_from"),
        if_stuck=_MAIL_ADVICE[smtp.UNREACHABLE],
    ),
    Check("notices", of_data=_check_notices),
]
GAUGES = [
    Gauge(
        "gofish_notices_unsent",
        "Notices that are due, or would be but for a failure",
        _unsent,
        "channel",
    ),
    Gauge(
        "gofish_notices_late_seconds",
        "How long the oldest notice for a working destination has been due",
        _lateness,
        "channel",
    ),
    Gauge(
        "gofish_mail_server_failures",
        "Attempts in a row that the mail server has failed",
        _mail_failures,
    ),
    Gauge(
        "gofish_notice_failures",
        "Attempts that a service has failed since it last took a message",
        _failures_in_a_row,
        "service",
    ),
]
