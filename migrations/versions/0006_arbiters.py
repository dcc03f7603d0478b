"""Roles, accounts' histories, rulings, replies, declared outages, evidence of timeouts, and moderation."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    extend_accounts()
    extend_games()
    extend_disputes()
    add_moderation()


def key(name: str, *refers_to: str, **options: Any) -> sa.Column[str]:
    options.setdefault("nullable", False)
    return sa.Column(name, KEY, *map(sa.ForeignKey, refers_to), **options)


def text(name: str, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable)


def number(name: str, **options: Any) -> sa.Column[int]:
    options.setdefault("nullable", False)
    return sa.Column(name, sa.Integer, autoincrement=False, **options)


def extend_accounts() -> None:
    op.add_column("players", sa.Column("role", sa.Text, nullable=False, server_default="player"))
    op.add_column("players", number("suspended", server_default="0"))
    op.add_column("players", key("name_locked_until", server_default=""))
    op.create_table(
        "activity",
        key("player_id", "players.id", primary_key=True),
        number("number", primary_key=True),
        key("at"),
        text("kind"),
        text("done_by"),
        text("detail"),
    )
    op.create_table(
        "invitations",
        key("hash", primary_key=True),
        number("uses_left"),
        key("expires_at"),
        key("made_by", "players.id", nullable=True),
    )


def extend_games() -> None:
    op.create_table("voids", key("game_id", primary_key=True), key("at"))
    op.create_table(
        "declared_outages",
        key("id", primary_key=True),
        key("began_at"),
        key("ended_at", index=True),
        key("declared_at"),
        key("declared_by", "players.id", nullable=True),
        text("reason"),
        number("repaid"),
        sa.UniqueConstraint("began_at", "ended_at", name="uq_declared_outages_began_at_ended_at"),
    )
    op.create_table(
        "traces",
        key("player_id", primary_key=True),
        key("game_id", primary_key=True),
        key("id", primary_key=True),
        key("at"),
        key("noted_at", index=True),
        text("kind"),
        text("detail"),
    )


def extend_disputes() -> None:
    op.create_index("ix_disputes_ruled_at_created_at", "disputes", ["ruled_at", "created_at"])
    op.create_table(
        "replies",
        key("dispute_id", "disputes.id", primary_key=True),
        key("player_id", "players.id", primary_key=True),
        number("number", primary_key=True),
        text("text"),
        key("at"),
    )
    op.create_table(
        "reveals",
        key("dispute_id", "disputes.id", primary_key=True),
        key("arbiter_id", "players.id", primary_key=True),
        key("at"),
    )
    op.create_table(
        "outage_losses",
        key("outage_id", "declared_outages.id", primary_key=True),
        key("game_id", primary_key=True, index=True),
        number("seq"),
        key("at"),
        text("loss"),
    )
    op.create_table(
        "rulings",
        key("game_id", primary_key=True),
        number("number", primary_key=True),
        key("dispute_id", "disputes.id", nullable=True),
        number("seq", nullable=True),
        text("decision", nullable=True),
        number("void"),
        key("arbiter_id", "players.id", nullable=True),
        key("at"),
        text("text"),
    )
    op.execute(
        "INSERT INTO rulings (game_id, number, dispute_id, seq, void, at, text) "
        "SELECT game_id, row_number() OVER (PARTITION BY game_id ORDER BY ruled_at, id), id, seq, 0, "
        "coalesce(ruled_at, created_at), ruling FROM disputes WHERE ruling IS NOT NULL"
    )
    freeze("rulings", "game_id = NEW.game_id AND number = NEW.number")


def add_moderation() -> None:
    op.create_table(
        "reports",
        key("id", primary_key=True),
        key("reporter_id", "players.id", index=True),
        key("player_id", "players.id", index=True),
        key("game_id", nullable=True),
        key("message_id", server_default=""),
        text("reason"),
        key("created_at"),
        key("closed_at", nullable=True, index=True),
    )
    op.create_table(
        "acts",
        key("id", primary_key=True),
        key("at", index=True),
        key("arbiter_id", "players.id", nullable=True),
        text("act"),
        key("player_id", "players.id"),
        text("reason"),
    )
    freeze("acts", "id = NEW.id")


def freeze(table: str, same_row: str) -> None:
    """As the log is frozen."""
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            f"CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
        return
    for action in ("update", "delete"):
        op.execute(
            f"CREATE TRIGGER {table}_no_{action} BEFORE {action.upper()} ON {table} "
            f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
        )
    op.execute(
        f"CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table} "
        f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {same_row}) "
        f"BEGIN SELECT RAISE(ABORT, 'duplicate row: {table} is append-only'); END"
    )
