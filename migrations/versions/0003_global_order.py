"""One order across all games, and the checkpoints of those who follow it."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "unplaced_events",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("game_id", KEY, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
    )
    op.create_table(
        "event_order",
        sa.Column("position", SERIAL, primary_key=True, autoincrement=False),
        sa.Column("game_id", KEY),
        sa.Column("seq", sa.Integer, nullable=False),
    )
    op.create_table(
        "checkpoints",
        sa.Column("follower", KEY, primary_key=True),
        sa.Column("position", sa.BigInteger, nullable=False),
    )
    # By time, then game, then seq. The latest time so far keeps even a damaged game in its order.
    op.execute(
        "INSERT INTO event_order (position, game_id, seq) "
        "SELECT row_number() OVER (ORDER BY latest, game_id, seq), game_id, seq FROM ("
        "SELECT game_id, seq, max(at) OVER (PARTITION BY game_id ORDER BY seq) AS latest "
        "FROM events) AS timed"
    )
