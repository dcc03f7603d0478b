"""Handing one mail to the operator's server. Its replies may quote an address, so none is repeated."""

import re
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from ipaddress import ip_address
from typing import Literal
from urllib.parse import SplitResult, unquote, urlsplit

from ....core.context import Context
from ....settings import Settings

TIMEOUT_SECONDS = 15
# Giving up while the server is still checking a mail would send it twice.
_DATA_TIMEOUTS = 4
_CLOSING = 421
_NOT_THE_MAILBOX = re.compile(rb"5\.7\.|5\.1\.[78]|relay|authenticat|sender", re.IGNORECASE)

BAD_TLS = "the mail server's certificate or TLS set-up is not valid"
BAD_PASSWORD = "the mail server refused this site's password"
NOT_OFFERED = "the mail server does not offer STARTTLS, or a way to sign in"
UNREACHABLE = "the mail server could not be reached, or did not answer in time"

Fault = Literal["server", "address_for_now", "address"]


class NotSent(Exception):
    """The message says why, and is safe to show to any player."""

    def __init__(self, why: str, fault: Fault = "server") -> None:
        super().__init__(why)
        self.fault = fault


def send(ctx: Context, recipient: str, mail: bytes) -> None:
    with _signed_in(ctx.settings, ctx.once(_tls)) as server:
        _hand_over(server, ctx.settings.mail_sender[1], recipient, mail)


def try_signing_in(settings: Settings) -> bool:
    """All that comes before a mail. Returns whether the connection had TLS."""
    with _signed_in(settings, ssl.create_default_context()) as server:
        return isinstance(server.sock, ssl.SSLSocket)


@contextmanager
def _signed_in(settings: Settings, tls: ssl.SSLContext) -> Iterator[smtplib.SMTP]:
    url = urlsplit(settings.smtp_url or "")
    try:
        with closing(_connect(settings, url, tls)) as server:
            _sign_in(url, server, tls)
            yield server
            with suppress(OSError):
                server.quit()
    except ssl.SSLError:
        raise NotSent(BAD_TLS) from None
    except smtplib.SMTPAuthenticationError:
        raise NotSent(BAD_PASSWORD) from None
    except smtplib.SMTPNotSupportedError:
        raise NotSent(NOT_OFFERED) from None
    except smtplib.SMTPResponseException as error:
        raise NotSent(f"the mail server answered {error.smtp_code}") from None
    except (OSError, UnicodeError):
        raise NotSent(UNREACHABLE) from None


def _connect(settings: Settings, url: SplitResult, tls: ssl.SSLContext) -> smtplib.SMTP:
    host, name = url.hostname or "", settings.mail_sender[1].rpartition("@")[2]
    if url.scheme == "smtps":
        return smtplib.SMTP_SSL(host, url.port or 465, name, timeout=TIMEOUT_SECONDS, context=tls)
    return smtplib.SMTP(host, url.port or (25 if _is_local(host) else 587), name, TIMEOUT_SECONDS)


def _sign_in(url: SplitResult, server: smtplib.SMTP, tls: ssl.SSLContext) -> None:
    server.ehlo_or_helo_if_needed()
    # A local server seldom has a good certificate, so it gets TLS only if its login needs that.
    login_needs_tls = url.username and not server.has_extn("auth")
    if url.scheme == "smtp" and (login_needs_tls or not _is_local(url.hostname or "")):
        server.starttls(context=tls)
        server.ehlo_or_helo_if_needed()
    if url.username:
        server.login(unquote(url.username), unquote(url.password or ""))


def _hand_over(server: smtplib.SMTP, sender: str, recipient: str, mail: bytes) -> None:
    code, reply = server.mail(sender)
    if code != 250:
        raise smtplib.SMTPResponseException(code, reply)
    code, reply = server.rcpt(recipient)
    if code in (_CLOSING, 530):
        raise smtplib.SMTPResponseException(code, reply)
    # A server that won't relay says 5xx to every address, and that must not stop them all.
    if code >= 500 and not _NOT_THE_MAILBOX.search(reply.replace(recipient.encode(), b"")):
        raise NotSent(f"the address was refused ({code}), so mail to it has stopped", "address")
    if code not in (250, 251):
        raise NotSent(f"the mail server answered {code} for this address", "address_for_now")
    if server.sock:
        server.sock.settimeout(_DATA_TIMEOUTS * TIMEOUT_SECONDS)
    code, reply = server.data(mail)
    if code >= 500:
        raise NotSent(f"the mail server answered {code} to the message", "address_for_now")
    if code != 250:
        raise smtplib.SMTPResponseException(code, reply)


def _tls(ctx: Context) -> ssl.SSLContext:
    return ssl.create_default_context()


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
