"""Reports and acts. Neither copies a name or a message, so erasing an account erases those."""

from sqlalchemy import Column, ForeignKey, Table, Text

from ...store.tables import Key, metadata

reports = Table(
    "reports",
    metadata,
    Column("id", Key, primary_key=True),
    Column("reporter_id", Key, ForeignKey("players.id"), nullable=False, index=True),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False, index=True),
    Column("game_id", Key),
    Column("message_id", Key, nullable=False, server_default=""),
    Column("reason", Text, nullable=False),
    Column("created_at", Key, nullable=False),
    Column("closed_at", Key, index=True),
)

# Triggers refuse any change to a row.
acts = Table(
    "acts",
    metadata,
    Column("id", Key, primary_key=True),
    Column("at", Key, nullable=False, index=True),
    Column("arbiter_id", Key, ForeignKey("players.id")),  # Null for the operator.
    Column("act", Text, nullable=False),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False),
    Column("reason", Text, nullable=False),
)
