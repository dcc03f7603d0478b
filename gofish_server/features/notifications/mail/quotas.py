"""How often anyone can have a mailbox written to. These hold across nodes, and with limits off."""

from sqlalchemy import Connection, delete
from sqlalchemy.dialects import postgresql, sqlite

from ....core.credentials import digest
from ....times import DAY, shift
from ..tables import mail_quotas

# For each kind of mail: so many within so many seconds.
QUOTAS = ((5, 3600), (10, DAY))


def spend(connection: Connection, kind: str, address: str, now: str) -> bool:
    """Whether one more may be sent."""
    add = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(mail_quotas)
    quota = mail_quotas.c
    for most, seconds in QUOTAS:
        hash_ = digest(f"{kind} {seconds} {_mailbox(address)}")
        connection.execute(delete(mail_quotas).where(quota.hash == hash_, quota.expires_at <= now))
        count = add.values(
            hash=hash_, used=1, expires_at=shift(now, seconds)
        ).on_conflict_do_update(index_elements=[quota.hash], set_={"used": quota.used + 1})
        if connection.execute(count.returning(quota.used)).scalar_one() > most:
            return False
    return True


def _mailbox(address: str) -> str:
    """Many hosts deliver ann+1@ and a.nn@ to ann@."""
    name, _, host = address.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{host}"
