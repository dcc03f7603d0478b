"""Players and their credentials."""

from sqlalchemy import Column, ForeignKey, Table, Text

from ...store.tables import Key, metadata

players = Table(
    "players",
    metadata,
    Column("id", Key, primary_key=True),
    Column("name", Text),  # Null once the account is deleted.
    Column("recovery_hash", Key, unique=True),
    Column("created_at", Key, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Key, primary_key=True),
    Column("hash", Key, nullable=False, unique=True),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("created_at", Key, nullable=False),
)

device_links = Table(
    "device_links",
    metadata,
    Column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    Column("hash", Key, nullable=False, unique=True),
    Column("expires_at", Key, nullable=False),
)
