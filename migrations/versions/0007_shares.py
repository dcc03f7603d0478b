"""Links that share a finished game."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "shares",
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("created_at", KEY, nullable=False),
    )
