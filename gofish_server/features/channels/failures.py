"""What each service has refused since it last took a message, for the log, the doctor and alerts."""

import logging
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote, urlsplit

from sqlalchemy import Column, Connection, Integer, Row, Table, Text, delete, select

from ...core.context import Context
from ...eventstore.bulk import dialect_insert
from ...eventstore.tables import Key, metadata
from ...support.times import DAY, shift
from ..notices.destinations import CHANNELS, PUSH, Destination

log = logging.getLogger(__name__)

# One row. The mail server backs off as a whole, for every address and every node.
mail_server = Table(
    "mail_server",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("last_error", Text),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("ready_at", Key, nullable=False, server_default=""),
)


# A row for each service that has failed since its last success.
service_failures = Table(
    "service_failures",
    metadata,
    Column("service", Key, primary_key=True),
    Column("failures", Integer, nullable=False),
    Column("first_at", Key, nullable=False),
    Column("last_at", Key, nullable=False),
    Column("reason", Text, nullable=False),
)


# Counted apart, since one may refuse everything while the others work.
_PUSH_SERVICES = {
    ".push.apple.com": "push-apple",
    ".googleapis.com": "push-google",
    ".services.mozilla.com": "push-mozilla",
    ".notify.windows.com": "push-microsoft",
}
SERVICES = (*CHANNELS, *_PUSH_SERVICES.values())
# Longer than the longest wait between two tries.
_KEPT_SECONDS = 2 * DAY
_LONGEST_REPLY = 200
# An e-mail address, a URL, an IP address, or anything as long as a key or a code.
_PRIVATE = re.compile(
    r"\S*(@|://)\S*|\d+(\.\d+){3}|[0-9a-f]*(:[0-9a-f]*){3,}|[\w+/=-]{24,}", re.IGNORECASE
)

_row = service_failures.c


def note_success(ctx: Context, to: Destination) -> None:
    with ctx.db.read() as connection:
        if of_service(connection, _service(to)) is None:
            return
    with ctx.db.write() as connection:
        connection.execute(delete(service_failures).filter_by(service=_service(to)))
    log.info("notices by %s are going out again", _service(to))


def note_failure(ctx: Context, to: Destination, why: str, reply: bytes) -> None:
    """It is logged when its reason is new, and ever more seldom while that lasts."""
    service, now = _service(to), ctx.now()
    quoted = _without_secrets(reply, to.address, ctx.settings.smtp_url or "")
    reason = f"{why} ({quoted})" if quoted else why
    latest = {"last_at": now, "reason": reason}
    with ctx.db.write() as connection:
        before = of_service(connection, service)
        add = dialect_insert(connection, service_failures)
        one_more = add.values(
            service=service, failures=1, first_at=now, **latest
        ).on_conflict_do_update(
            index_elements=[_row.service], set_=latest | {"failures": _row.failures + 1}
        )
        count: int = connection.execute(one_more.returning(_row.failures)).scalar_one()
    if before is None or before.reason != reason or count.bit_count() == 1:
        log.warning("a notice by %s failed (%d in a row): %s", service, count, reason)


def server_state(connection: Connection) -> Row[Any]:
    return connection.execute(select(mail_server)).one()


def of_service(connection: Connection, service: str) -> Row[Any] | None:
    return connection.execute(select(service_failures).filter_by(service=service)).first()


def of_all(connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(service_failures).order_by(_row.service)).all()


def prune(connection: Connection, now: str) -> None:
    """Those that nothing is sent to any more."""
    connection.execute(delete(service_failures).where(_row.last_at < shift(now, -_KEPT_SECONDS)))


def _service(to: Destination) -> str:
    host = urlsplit(to.address).hostname or "" if to.channel == PUSH else ""
    return next((name for end, name in _PUSH_SERVICES.items() if host.endswith(end)), to.channel)


def _without_secrets(reply: bytes, *private: str) -> str:
    """A reply may quote any part of the address or the login, and a stranger may have written it."""
    text = reply[: 5 * _LONGEST_REPLY].decode(errors="replace")
    text = _PRIVATE.sub("...", "".join(each if each.isprintable() else " " for each in text))
    parts = {unquote(part) for each in private for part in re.split(r"[@/:?&=]", each) if part}
    for part in sorted(parts - {"push", "smtp"}, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(part)}(?!\w)", "...", text, flags=re.IGNORECASE)
    return " ".join(text.split())[:_LONGEST_REPLY]
