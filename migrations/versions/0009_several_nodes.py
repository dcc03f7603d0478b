"""Limits that hold across nodes, wake-ups behind a pooler, and rolling upgrades."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "rate_counts",
        sa.Column("key", KEY, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("ends_at", KEY, nullable=False, index=True),
    )
    op.create_table(
        "schema_compatibility",
        sa.Column("revision", KEY, primary_key=True),
        sa.Column("oldest", KEY, nullable=False),
    )
    # Version 1.0.0 can take no ask on this schema, but would go on beating, and so clocks would run.
    op.execute("ALTER TABLE heartbeat RENAME COLUMN at TO beat_at")
    if op.get_bind().dialect.name == "postgresql":
        # A signal is worth nothing after a crash, and so no flush.
        op.execute("ALTER TABLE signals ALTER COLUMN id TYPE bigint, SET UNLOGGED")
        op.execute("ALTER SEQUENCE signals_id_seq AS bigint")
