"""How often anyone can have a mailbox written to. These hold across nodes, and with limits off."""

from sqlalchemy import Column, Connection, Integer, Table, delete, select

from ....core.credentials import digest
from ....eventstore.bulk import dialect_insert
from ....eventstore.tables import Key, metadata
from ....support.times import DAY, shift

mail_quotas = Table(
    "mail_quotas",
    metadata,
    Column("hash", Key, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("expires_at", Key, nullable=False, index=True),
)


# For each kind of mail: so many within so many seconds.
QUOTAS = ((5, 3600), (10, DAY))
# Confirmations that a player can ask for when others have used up their network's share.
_OWN_A_DAY = 5

_quota = mail_quotas.c


def spend(connection: Connection, kind: str, address: str, now: str) -> bool:
    """Whether one more may be sent."""
    return all(
        _take(connection, _key(kind, seconds, address), seconds, now) <= most
        for most, seconds in QUOTAS
    )


def has_some_left(connection: Connection, kind: str, address: str, now: str) -> bool:
    """It only reads."""
    used = select(_quota.used).where(_quota.expires_at > now)
    return all(
        (connection.scalar(used.filter_by(hash=_key(kind, seconds, address))) or 0) < most
        for most, seconds in QUOTAS
    )


def spend_own(connection: Connection, player: str, now: str) -> bool:
    return _take(connection, digest(f"player {player}"), DAY, now) <= _OWN_A_DAY


def _take(connection: Connection, key: str, seconds: int, now: str) -> int:
    """How many have now been taken."""
    connection.execute(delete(mail_quotas).where(_quota.hash == key, _quota.expires_at <= now))
    add = dialect_insert(connection, mail_quotas)
    count = add.values(hash=key, used=1, expires_at=shift(now, seconds)).on_conflict_do_update(
        index_elements=[_quota.hash], set_={"used": _quota.used + 1}
    )
    used: int = connection.execute(count.returning(_quota.used)).scalar_one()
    return used


def _key(kind: str, seconds: int, address: str) -> str:
    return digest(f"{kind} {seconds} {_mailbox(address)}")


def _mailbox(address: str) -> str:
    """Many hosts deliver ann+1@ and a.nn@ to ann@."""
    name, _, host = address.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{host}"
