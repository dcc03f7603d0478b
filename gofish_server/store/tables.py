"""The schema. Alembic makes it; a test holds the two together."""

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Ids and times must sort byte by byte, whatever the locale of the Postgres database.
Key = Text().with_variant(Text(collation="C"), "postgresql")

# Primary data.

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

# Triggers refuse any change to a row of `games` or `events`.
games = Table(
    "games",
    metadata,
    Column("id", Key, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("bot_seed", Text, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("idempotency_hash", Key, unique=True),
    Column("request_hash", Text),
    Column("rematch_of", Key, unique=True),
)

events = Table(
    "events",
    metadata,
    Column("game_id", Key, ForeignKey("games.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("type", Text, nullable=False),
    Column("at", Key, nullable=False),
    Column("data", Text, nullable=False),
    Column("hash", Text, nullable=False),
    CheckConstraint("seq >= 1", name="seq"),
    sqlite_with_rowid=False,  # Keeps a game's rows side by side on disk.
)

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("public_key", Key, nullable=False, unique=True),
    Column("added_at", Key, nullable=False),
)

# A game that is stopped, or once was. It has no foreign key: the game's row may be what is lost.
damage_marks = Table(
    "damage_marks",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("seq", Integer),  # The first bad event. Null once the game is released.
    Column("reached", Integer, nullable=False),  # How long the log is known to have been.
    Column("released_at", Key),
)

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

# One row: when any node last showed that the server was up, or "" if none has yet.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Key, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("began_at", Key, primary_key=True),
    Column("ended_at", Key, nullable=False, index=True),
    Column("repaid_at", Key),
)

# Projections: `gofish db rebuild` recreates these from the log.

_TIMED = text("deadline IS NOT NULL")
_REMATCH = text("rematch_of IS NOT NULL")

game_states = Table(
    "game_states",
    metadata,
    Column("game_id", Key, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("turn", Integer),
    Column("deadline", Key),
    Column("clock_from", Key, nullable=False),
    Column("updated_at", Key, nullable=False),
    Column("status", Key, nullable=False),
    Column("visibility", Key, nullable=False),
    Column("created_at", Key, nullable=False),
    Column("listing", Text, nullable=False),
    Column("rematch_of", Key),
    Column("free_seats", Integer, nullable=False, server_default="0"),
    Index(None, "rematch_of", "status", sqlite_where=_REMATCH, postgresql_where=_REMATCH),
    Index(None, "deadline", sqlite_where=_TIMED, postgresql_where=_TIMED),
    Index(None, "visibility", "status", "created_at", "game_id"),
)

memberships = Table(
    "memberships",
    metadata,
    Column("player_id", Key, primary_key=True),
    Column("game_id", Key, primary_key=True, index=True),
    Column("seat", Integer),  # Null for someone invited to a rematch.
    Column("status", Key, nullable=False, server_default=""),
    Column("ended_at", Key, nullable=False, server_default=""),
    # With `seat` it covers the table. Otherwise SQLite prefers to read all of a player's rows.
    Index(None, "player_id", "status", "ended_at", "game_id", "seat"),
    sqlite_with_rowid=False,
)

# Short-lived: how processes on one SQLite file wake each other's waiters.
signals = Table(
    "signals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("topics", Text, nullable=False),
)
