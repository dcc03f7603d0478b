"""Evidence that is kept outside the chain."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text, UniqueConstraint

from ...store.tables import Key, metadata

disputes = Table(
    "disputes",
    metadata,
    Column("id", Key, primary_key=True),
    Column("game_id", Key, ForeignKey("games.id"), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("player_id", Key, ForeignKey("players.id"), nullable=False),
    Column("reason", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("created_at", Key, nullable=False),
    Column("ruling", Text),
    Column("ruled_at", Key),
    UniqueConstraint("game_id", "seq", "player_id"),
)

refusals = Table(
    "refusals",
    metadata,
    Column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    Column("player_id", Key, ForeignKey("players.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Key, nullable=False),
    Column("seq", Integer, nullable=False),  # The seq that the ask carried.
    Column("code", Text, nullable=False),
    Column("target", Integer),
    Column("rank", Text),
)
