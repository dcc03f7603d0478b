"""Webhooks become one kind of destination, beside push and mail. Their waiting notices are kept."""

import sqlalchemy as sa
from alembic import op
from cryptography.hazmat.primitives.asymmetric import ec

revision = "0005"
down_revision = "0004"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    move_webhooks()
    move_outbox()
    create_choices_and_keys()
    create_idle_turns()
    create_mail()
    create_presence()


def index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def backoff() -> list[sa.Column]:  # type: ignore[type-arg]
    return [
        sa.Column("last_error", sa.Text),
        sa.Column("failures", sa.Integer, nullable=False, server_default="0"),
        sa.Column("ready_at", KEY, nullable=False, server_default=""),
    ]


def move_webhooks() -> None:
    op.create_table(
        "destinations",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("channel", KEY, nullable=False),
        sa.Column("slot", KEY, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("address_hash", KEY),
        sa.Column("format", sa.Text),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("subscribed", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false()),
        *backoff(),
        sa.Column("claimed_until", KEY, nullable=False, server_default=""),
        sa.UniqueConstraint("player_id", "channel", "slot"),
    )
    index("destinations", "slot")
    index("destinations", "address_hash")
    kept = "format, secret, paused, last_error, failures, ready_at"
    op.execute(
        f"INSERT INTO destinations (id, player_id, channel, slot, address, {kept}) "
        f"SELECT player_id, player_id, 'webhook', '', url, {kept} FROM webhooks"
    )
    op.drop_table("webhooks")


def move_outbox() -> None:
    op.execute("CREATE TABLE old_outbox AS SELECT * FROM outbox")
    op.drop_table("outbox")
    op.create_table(
        "outbox",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("destination_id", KEY, nullable=False),
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("game_id", KEY),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("deadline", KEY),
        sa.Column("created_at", KEY, nullable=False),
        sa.Column("planned_at", KEY, nullable=False),
        sa.Column("due_at", KEY, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("lane", KEY, nullable=False),
    )
    kept = "game_id, seq, kind, deadline, created_at, due_at, attempts"
    op.execute(
        f"INSERT INTO outbox (id, destination_id, player_id, planned_at, lane, {kept}) "
        "SELECT notice.id, hook.id, hook.player_id, "
        "CASE WHEN kind = 'deadline_near' THEN due_at ELSE created_at END, "
        f"CASE WHEN failures > 0 THEN 'webhook-failing' ELSE 'webhook' END, {kept} "
        "FROM old_outbox AS notice JOIN destinations AS hook ON hook.id = notice.player_id"
    )
    op.drop_table("old_outbox")
    index("outbox", "lane", "due_at")
    index("outbox", "destination_id", "due_at")
    index("outbox", "player_id", "game_id")


def create_choices_and_keys() -> None:
    op.create_table(
        "notice_preferences",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("muted", sa.Text, nullable=False),
        sa.Column("quiet_start", sa.Text),
        sa.Column("quiet_end", sa.Text),
        sa.Column("time_zone", sa.Text, nullable=False),
    )
    keys = op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_key", sa.Text, nullable=False),
    )
    # Made here, under the migration's lock, so that nodes that start together can't each make one.
    number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    op.bulk_insert(keys, [{"id": 1, "private_key": f"{number:064x}"}])


def create_idle_turns() -> None:
    op.create_table(
        "idle_turns",
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("kind", KEY, primary_key=True),
        sa.Column("player_id", KEY, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("idle_from", KEY, nullable=False),
    )
    index("idle_turns", "player_id")
    index("idle_turns", "kind", "idle_from")


def create_mail() -> None:
    op.create_table(
        "mail_server",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *backoff(),
    )
    op.execute("INSERT INTO mail_server (id) VALUES (1)")
    op.create_table(
        "mail_confirmations",
        sa.Column("hash", KEY, primary_key=True),
        sa.Column("destination_id", KEY, nullable=False),
        sa.Column("expires_at", KEY, nullable=False),
    )
    index("mail_confirmations", "destination_id")
    op.create_table(
        "mail_quotas",
        sa.Column("hash", KEY, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("expires_at", KEY, nullable=False),
    )
    index("mail_quotas", "expires_at")


def create_presence() -> None:
    op.create_table(
        "presence",
        sa.Column("player_id", KEY, primary_key=True),
        sa.Column("game_id", KEY, primary_key=True),
        sa.Column("worker", KEY, primary_key=True),
        sa.Column("seen_at", KEY, nullable=False),
        sa.Column("seen_seq", sa.Integer, nullable=False),
    )
    index("presence", "seen_at")
    op.create_table(
        "workers",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("alive_at", KEY, nullable=False),
    )
