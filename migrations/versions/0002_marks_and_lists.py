"""Marks of damage become primary data, webhooks back off, and lists get their indexes."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    move_marks()
    extend_webhooks()
    extend_memberships()
    extend_game_states()


def move_marks() -> None:
    op.create_table(
        "damage_marks",
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("seq", sa.Integer),
        sa.Column("reached", sa.Integer, nullable=False),
        sa.Column("released_at", KEY),
    )
    op.execute(
        "INSERT INTO damage_marks (game_id, seq, reached) "
        "SELECT game_id, damaged_seq, seq FROM game_states WHERE damaged_seq IS NOT NULL"
    )
    op.execute("ALTER TABLE game_states DROP COLUMN damaged_seq")


def extend_webhooks() -> None:
    op.add_column("webhooks", sa.Column("failures", sa.Integer, nullable=False, server_default="0"))
    op.add_column("webhooks", sa.Column("ready_at", KEY, nullable=False, server_default=""))
    op.add_column(
        "webhooks", sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(
        "DELETE FROM outbox WHERE kind = 'deadline_near' AND NOT EXISTS (SELECT 1 FROM game_states "
        "WHERE game_states.game_id = outbox.game_id AND game_states.deadline = outbox.deadline)"
    )
    op.create_index("ix_outbox_game_id", "outbox", ["game_id"])


def extend_memberships() -> None:
    for name in ("status", "ended_at"):
        op.add_column("memberships", sa.Column(name, KEY, nullable=False, server_default=""))
    op.execute(
        "UPDATE memberships SET status = states.status, ended_at = CASE WHEN states.status "
        "IN ('finished', 'cancelled') THEN states.updated_at ELSE '' END "
        "FROM game_states AS states WHERE states.game_id = memberships.game_id"
    )
    columns = ["player_id", "status", "ended_at", "game_id", "seat"]
    op.create_index(f"ix_memberships_{'_'.join(columns)}", "memberships", columns)


def extend_game_states() -> None:
    op.add_column("game_states", sa.Column("rematch_of", KEY))
    op.add_column(
        "game_states", sa.Column("free_seats", sa.Integer, nullable=False, server_default="0")
    )
    page = sa.text(
        "SELECT game_id, status, listing FROM game_states JOIN games ON id = game_id "
        "WHERE game_id > :after AND (status = 'lobby' OR games.rematch_of IS NOT NULL) "
        "ORDER BY game_id LIMIT 1000"
    )
    fill = sa.text(
        "UPDATE game_states SET rematch_of = :of, free_seats = :free WHERE game_id = :id"
    )
    connection, after = op.get_bind(), ""
    while rows := connection.execute(page, {"after": after}).all():
        for after, status, text in rows:
            # A row that can't be read is left for `gofish db rebuild`.
            with suppress(ValueError, LookupError, TypeError):
                listing = json.loads(text)
                free = listing["capacity"] - len(listing["seats"]) if status == "lobby" else 0
                connection.execute(fill, {"id": after, "of": listing["rematch_of"], "free": free})
    rematch = sa.text("rematch_of IS NOT NULL")
    op.create_index(
        "ix_game_states_rematch_of_status",
        "game_states",
        ["rematch_of", "status"],
        sqlite_where=rematch,
        postgresql_where=rematch,
    )
