"""Holidays, plans, blocks, chat, scoped tokens, mailed codes, and scores in lists."""

import json
from collections import Counter
from contextlib import suppress
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    extend_accounts()
    extend_games()
    fill_scores()
    op.create_table(
        "messages",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("game_id", KEY, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        player("player_id", nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", KEY, nullable=False),
    )
    op.create_index("ix_messages_game_id_number", "messages", ["game_id", "number"])


def player(name: str, **options: bool) -> sa.Column[str]:
    return sa.Column(name, KEY, sa.ForeignKey("players.id"), **options)  # type: ignore[arg-type]


def extend_accounts() -> None:
    op.add_column("tokens", sa.Column("scope", sa.Text, nullable=False, server_default="account"))
    op.create_table(
        "mailed_codes",
        sa.Column("hash", KEY, primary_key=True),
        player("player_id", nullable=False, index=True),
        sa.Column("expires_at", KEY, nullable=False),
    )
    op.create_table(
        "blocks",
        player("player_id", primary_key=True),
        player("blocked_id", primary_key=True, index=True),
        sa.Column("created_at", KEY, nullable=False),
    )


def extend_games() -> None:
    op.add_column("game_states", sa.Column("score", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "game_states", sa.Column("strangers", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "holidays",
        player("player_id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("began_at", KEY, nullable=False),
        sa.Column("ends_at", KEY, nullable=False),
        sa.Column("logged", sa.Integer, nullable=False, index=True),
    )
    op.create_table(
        "plans",
        sa.Column("game_id", KEY, primary_key=True),
        player("player_id", primary_key=True, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("spent", sa.Integer, nullable=False),
    )
    op.create_table(
        "nudges",
        sa.Column("player_id", KEY, primary_key=True),
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("mark", sa.Text, nullable=False),
        sa.Column("at", KEY, nullable=False),
    )


def fill_scores() -> None:
    """Each seat's books, from the events that lay one down. A page of games at a time."""
    page = sa.text("SELECT game_id FROM game_states WHERE game_id > :after ORDER BY 1 LIMIT 1000")
    with_books = sa.text(
        "SELECT game_id, data FROM events WHERE game_id > :after AND game_id <= :last AND "
        "(type = 'started' OR type = 'asked' AND (data LIKE :book OR data LIKE :refill)) "
        "ORDER BY game_id, seq"
    )
    patterns = {"book": '%"book":"%', "refill": '%"books":["%'}
    fill = sa.text("UPDATE game_states SET score = :score WHERE game_id = :id")
    connection, after = op.get_bind(), ""
    while ids := connection.scalars(page, {"after": after}).all():
        rows = connection.execute(with_books, {"after": after, "last": ids[-1], **patterns}).all()
        scores = []
        for game_id, events in groupby(rows, lambda row: row[0]):
            # A game that can't be read is left for `gofish db check` to find.
            with suppress(ValueError, LookupError, TypeError):
                scores.append({"id": game_id, "score": score([json.loads(e[1]) for e in events])})
        if scores:
            connection.execute(fill, scores)
        after = ids[-1]


def score(events: list[dict]) -> str:  # type: ignore[type-arg]
    started, *asks = events
    seats = [book["seat"] for book in started["books"]] + [a["seat"] for a in asks if a["book"]]
    seats += [each["seat"] for event in events for each in event["refills"] for _ in each["books"]]
    books = Counter(seats)
    return " ".join(str(books[seat]) for seat in range(len(started["seats"])))
