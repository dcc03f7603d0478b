"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def key(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, KEY, nullable=nullable)


def text(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable)


def integer(name: str, *, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=nullable, autoincrement=False)


def of_player() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["player_id"], ["players.id"])


def of_game() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["game_id"], ["games.id"])


def index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def upgrade() -> None:
    create_accounts()
    create_log()
    create_evidence()
    create_background_work()
    create_projections()
    if op.get_bind().dialect.name == "sqlite":
        freeze_on_sqlite()
    else:
        freeze_on_postgres()


def create_accounts() -> None:
    op.create_table(
        "players",
        key("id"),
        text("name", nullable=True),
        key("recovery_hash", nullable=True),
        key("created_at"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("recovery_hash"),
    )
    op.create_table(
        "tokens",
        key("id"),
        key("hash"),
        key("player_id"),
        text("label"),
        key("created_at"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("hash"),
        of_player(),
    )
    index("tokens", "player_id")
    op.create_table(
        "device_links",
        key("player_id"),
        key("hash"),
        key("expires_at"),
        sa.PrimaryKeyConstraint("player_id"),
        sa.UniqueConstraint("hash"),
        of_player(),
    )


def create_log() -> None:
    op.create_table(
        "games",
        key("id"),
        text("secret"),
        text("invite"),
        text("bot_seed"),
        text("visibility"),
        key("idempotency_hash", nullable=True),
        text("request_hash", nullable=True),
        key("rematch_of", nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("idempotency_hash"),
        sa.UniqueConstraint("rematch_of"),
    )
    op.create_table(
        "events",
        key("game_id"),
        integer("seq"),
        text("type"),
        key("at"),
        text("data"),
        text("hash"),
        sa.PrimaryKeyConstraint("game_id", "seq"),
        sa.CheckConstraint("seq >= 1", name="seq"),
        of_game(),
        sqlite_with_rowid=False,
    )


def create_evidence() -> None:
    op.create_table(
        "signing_keys",
        integer("number"),
        key("public_key"),
        key("added_at"),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("public_key"),
    )
    op.create_table(
        "disputes",
        key("id"),
        key("game_id"),
        integer("seq"),
        key("player_id"),
        text("reason"),
        text("verdict"),
        key("created_at"),
        text("ruling", nullable=True),
        key("ruled_at", nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("game_id", "seq", "player_id"),
        of_game(),
        of_player(),
    )
    op.create_table(
        "refusals",
        key("game_id"),
        key("player_id"),
        integer("number"),
        key("at"),
        integer("seq"),
        text("code"),
        integer("target", nullable=True),
        text("rank", nullable=True),
        sa.PrimaryKeyConstraint("game_id", "player_id", "number"),
        of_game(),
        of_player(),
    )


def create_background_work() -> None:
    op.create_table(
        "webhooks",
        key("player_id"),
        text("url"),
        text("format"),
        text("secret"),
        text("last_error", nullable=True),
        sa.PrimaryKeyConstraint("player_id"),
        of_player(),
    )
    op.create_table(
        "outbox",
        key("id"),
        key("player_id"),
        key("game_id"),
        integer("seq"),
        text("kind"),
        key("deadline", nullable=True),
        key("created_at"),
        key("due_at"),
        integer("attempts"),
        sa.PrimaryKeyConstraint("id"),
    )
    index("outbox", "player_id")
    index("outbox", "due_at")
    op.create_table("heartbeat", integer("id"), key("at"), sa.PrimaryKeyConstraint("id"))
    op.execute("INSERT INTO heartbeat (id, at) VALUES (1, '')")
    op.create_table(
        "outages",
        key("began_at"),
        key("ended_at"),
        key("repaid_at", nullable=True),
        sa.PrimaryKeyConstraint("began_at"),
    )
    index("outages", "ended_at")
    op.create_table("signals", sa.Column("id", sa.Integer, primary_key=True), text("topics"))


def create_projections() -> None:
    op.create_table(
        "game_states",
        key("game_id"),
        integer("seq"),
        integer("turn", nullable=True),
        key("deadline", nullable=True),
        key("clock_from"),
        key("updated_at"),
        key("status"),
        key("visibility"),
        key("created_at"),
        text("listing"),
        integer("damaged_seq", nullable=True),
        sa.PrimaryKeyConstraint("game_id"),
    )
    timed = sa.text("deadline IS NOT NULL")
    op.create_index(
        "ix_game_states_deadline",
        "game_states",
        ["deadline"],
        sqlite_where=timed,
        postgresql_where=timed,
    )
    index("game_states", "visibility", "status", "created_at", "game_id")
    op.create_table(
        "memberships",
        key("player_id"),
        key("game_id"),
        integer("seat", nullable=True),
        sa.PrimaryKeyConstraint("player_id", "game_id"),
        sqlite_with_rowid=False,
    )
    index("memberships", "game_id")


def freeze_on_sqlite() -> None:
    same_row = {
        "events": "game_id = NEW.game_id AND seq = NEW.seq",
        "games": "id = NEW.id OR idempotency_hash = NEW.idempotency_hash"
        " OR rematch_of = NEW.rematch_of",
    }
    for table, condition in same_row.items():
        for action in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{action} BEFORE {action.upper()} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
            )
        # INSERT OR REPLACE deletes without firing a trigger, unless the client opts in.
        op.execute(
            f"CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table} "
            f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {condition}) "
            f"BEGIN SELECT RAISE(ABORT, 'duplicate row: {table} is append-only'); END"
        )


def freeze_on_postgres() -> None:
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only'; "
        "END $$"
    )
    for table in ("events", "games"):
        op.execute(
            f"CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
