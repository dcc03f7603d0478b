"""Results, ratings, leagues and paused clocks. Followers fill the first two from the log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    add_history()
    add_leagues()
    op.create_table(
        "holds",
        key("game_id", primary_key=True),
        key("id", primary_key=True),
        key("began_at"),
        key("ended_at", nullable=True),
    )


def key(name: str, *refers_to: str, **options: Any) -> sa.Column[str]:
    options.setdefault("nullable", False)
    return sa.Column(name, KEY, *map(sa.ForeignKey, refers_to), **options)


def number(name: str, **options: Any) -> sa.Column[int]:
    options.setdefault("nullable", False)
    return sa.Column(name, sa.Integer, autoincrement=False, **options)


def index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def add_history() -> None:
    op.create_table(
        "results",
        key("player_id", primary_key=True),
        key("ended_at", primary_key=True),
        key("game_id", primary_key=True),
        key("outcome"),
        key("rules"),
        number("books"),
        number("asks"),
        number("catches"),
        sqlite_with_rowid=False,
    )
    index("results", "player_id", "outcome", "ended_at", "game_id")
    index("results", "player_id", "rules", "ended_at", "game_id")
    op.create_table(
        "meetings",
        key("player_id", primary_key=True),
        key("opponent_id", primary_key=True),
        key("ended_at", primary_key=True),
        key("game_id", primary_key=True),
        number("lead"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rating_steps",
        key("player_id", primary_key=True),
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        key("game_id", index=True),
        key("at"),
        number("games"),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
    )
    op.create_table("leaderboard", key("player_id", "players.id", primary_key=True))


def add_leagues() -> None:
    op.create_table(
        "leagues",
        key("id", primary_key=True),
        key("organiser_id", "players.id", index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invite", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        key("status"),
        key("created_at"),
        key("paused_at", nullable=True),
        key("nudged_at", nullable=True),
        key("due_at", nullable=True, index=True),
    )
    op.create_table(
        "league_members",
        key("league_id", "leagues.id", primary_key=True),
        key("player_id", "players.id", primary_key=True, index=True),
        key("joined_at"),
        number("withdrawn"),
        number("pupil"),
    )
    op.create_table(
        "pairings",
        key("id", primary_key=True),
        key("league_id", "leagues.id", index=True),
        number("round"),
        key("first_id", index=True),
        key("second_id", nullable=True, index=True),
        key("opened_at", nullable=True),
        key("closes_at", nullable=True),
        key("game_id", nullable=True, index=True),
        number("games"),
        key("came_id", nullable=True),
        key("settled", nullable=True),
    )
