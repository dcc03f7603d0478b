"""Webhooks, and the notices waiting to go to them."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text, false

from ...store.tables import Key, metadata

webhooks = Table(
    "webhooks",
    metadata,
    Column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    Column("url", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("last_error", Text),
    Column("failures", Integer, nullable=False, server_default="0"),  # In a row.
    # Nothing is sent before this: it is backing off, or a worker is sending to it.
    Column("ready_at", Key, nullable=False, server_default=""),
    Column("paused", Boolean, nullable=False, server_default=false()),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Key, primary_key=True),
    Column("player_id", Key, nullable=False, index=True),
    Column("game_id", Key, nullable=False, index=True),
    Column("seq", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("deadline", Key),
    Column("created_at", Key, nullable=False),
    Column("due_at", Key, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
)
