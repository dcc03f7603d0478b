"""Whether the database answers, has the right schema, and would keep what it acknowledges."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Connection, inspect, select

from ....core.checks import Finding
from ....eventstore import keys, projections, sqlite_files
from ....eventstore.database import Database, Unavailable, fetch_on
from ....eventstore.engines import POOL_SIZE, is_pooled
from ....eventstore.migrate import NewerSchema, can_serve_on, existing_revision
from ....eventstore.projections import Projection
from ....eventstore.revisions import REVISIONS
from ....eventstore.tables import games
from ....games.public import rests
from ....match.faults import TooNew
from ....support.phrases import counted, listed, spoken_span
from ....support.problems import SetupError
from ....support.times import seconds_between
from .visit import NO_DATABASE, Stored, Visit, now

IF_AWAY = "Check that Postgres is running, and the host, name, user and password in database_url."
FAR_BEHIND = 10_000

_GUARDED = {
    "sqlite": "SELECT tbl_name FROM sqlite_master WHERE name = tbl_name || '_no_update'",
    "postgresql": "SELECT tgrelid::regclass::text FROM pg_trigger"
    " WHERE tgname = tgrelid::regclass::text || '_append_only' AND tgenabled <> 'D'",
}


def check_database(visit: Visit, stack: ExitStack) -> Iterator[Finding]:
    """Also fills in the visit, for the checks that come after."""
    try:
        db = Database(visit.settings.database)
        if db.is_sqlite:
            _keep_log_as_it_is(db.file, stack)
        stack.callback(db.close)
        revision = _revision(db)
        visit.stored, visit.db = _first_look(db, revision), db
    except (Unavailable, sqlite3.Error, OSError) as error:
        advice = "Run this as the server's user. If the file is broken, restore a backup."
        why = getattr(error, "strerror", None) or error
        yield Finding("fail", f"Can't use {db.name}: {why}", advice if db.is_sqlite else IF_AWAY)
        return
    except SetupError as error:
        yield Finding("fail", str(error))
        return
    where = f"{'SQLite' if db.is_sqlite else 'Postgres'} at {db.name}"
    if revision is None:
        yield Finding("note", f"{where} is not set up yet. The first start does that.")
    elif visit.stored.schema == "older":
        advice = "Take a backup. `gofish serve` or `gofish db upgrade` then upgrades it."
        yield Finding("warn", f"{where} is from an older version.", advice)
    elif revision != REVISIONS[-1]:
        advice = "This version can still serve on it. Upgrade this node soon."
        yield Finding("warn", f"{where} has been upgraded by a newer version.", advice)
    else:
        yield Finding("ok", f"{where} is up to date.")
    if db.is_sqlite:
        yield from _check_sqlite(db, visit)
    else:
        with db.snapshot() as connection:
            yield from _check_postgres(connection, visit)
    if visit.stored.exists:
        yield from _check_guards(db)


def check_wakeups(visit: Visit) -> Iterator[Finding]:
    """On Postgres, nodes tell each other of commits with NOTIFY, which a pooler can't pass on."""
    db, direct_url = visit.db, visit.settings.direct_database_url
    if db is None or db.is_sqlite:
        return
    if not direct_url:
        with db.read() as connection:
            if is_pooled(connection):
                text = "A pooler is in between, so workers poll for each other's moves."
                yield Finding("note", text, "To spare that, set direct_database_url.")
        return
    try:
        with closing(Database(direct_url)) as direct:
            why = _why_deaf(direct, db)
    except (SetupError, Unavailable) as error:
        why = str(error)
    if why:
        advice = "Point it at the same database as database_url, with no pooler in between."
        yield Finding("warn", f"direct_database_url is of no use: {why}", advice)
    else:
        yield Finding("ok", "direct_database_url leads straight to the same database.")


def _why_deaf(direct: Database, db: Database) -> str | None:
    identity = "SELECT current_database(), pg_postmaster_start_time()"
    with direct.read() as there, db.read() as here:
        if is_pooled(there):
            return "it leads to a pooler."
        if there.exec_driver_sql(identity).one() != here.exec_driver_sql(identity).one():
            return "it leads to another database."
    return None


def check_server(visit: Visit) -> Iterator[Finding]:
    stored = visit.stored
    if stored.schema == "unknown":
        yield NO_DATABASE["unknown"]
    elif stored.is_resting:
        ago = spoken_span(seconds_between(stored.last_beat, stored.seen_at))
        yield Finding(
            "ok", f"One could store asks {ago} ago. A quiet one says so only every ten minutes."
        )
    elif stored.is_served:
        yield Finding("ok", "One is running, and can store asks.")
    elif not stored.last_beat:
        yield Finding("note", "None has run here yet.", "Start one with `gofish serve`.")
    else:
        gone = seconds_between(stored.last_beat, stored.seen_at)
        yield Finding(
            "note",
            f"None has been able to store an ask for {spoken_span(gone)}. Games' clocks wait."
            if gone > 0
            else "None is running by this machine's clock.",
            "Start one with `gofish serve`. If one is running, its log says what is wrong.",
        )


def check_projections(visit: Visit, all_: Sequence[Projection]) -> Iterator[Finding]:
    if not (visit.db and visit.stored.schema == "current"):
        yield NO_DATABASE[visit.stored.schema]
        return
    lags = {each.NAME: projections.lag(visit.db, each) for each in all_}
    troubles = [found for each in all_ if (found := _trouble(visit.db, each, lags[each.NAME]))]
    most = max(lags.values(), default=0)
    state = f"At most {counted(most, 'event')} behind" if most else "Up to date"
    yield from troubles or [Finding("ok", f"{state}: {listed(list(lags))}.")]


def _trouble(db: Database, projection: Projection, behind: int) -> Finding | None:
    name = projection.NAME
    try:
        projections.next_batch(db, projection, projections.progress(db, projection))
    except TooNew:
        return Finding("warn", f"{name} waits at a later version's event.", "Upgrade this node.")
    if behind < FAR_BEHIND:
        return None
    return Finding(
        "warn",
        f"{name} is {behind:,} events behind, so recent games are missing from it.",
        "It catches up while a server runs. If this number doesn't fall, look in the server's log.",
    )


def _keep_log_as_it_is(file: Path, stack: ExitStack) -> None:
    """The last connection to close folds a crash's log into the file, unless it is read-only."""
    sqlite_files.refuse_orphaned_wal(file)
    if file.exists() and os.path.exists(f"{os.path.realpath(file)}-wal"):
        address = f"{file.absolute().as_uri()}?mode=ro"
        last = sqlite3.connect(address, uri=True, check_same_thread=False)
        stack.enter_context(closing(last)).execute("PRAGMA schema_version").fetchall()


def _revision(db: Database) -> str | None:
    if db.is_sqlite and not db.file.exists():
        return None
    with db.read() as connection:
        is_set_up = inspect(connection).has_table("alembic_version")
    try:
        return existing_revision(db) if is_set_up else None
    except NewerSchema as newer:
        if not can_serve_on(db, newer.revision):
            raise
        return newer.revision


def _first_look(db: Database, revision: str | None) -> Stored:
    if revision is None:
        return Stored("none")
    with db.read() as connection:
        size = "SELECT pg_database_size(current_database())"
        return Stored(
            "older" if revision < REVISIONS[-1] else "current",
            keys=tuple(keys.public_keys(connection)),
            # By its place, since older versions had another name for the column.
            last_beat=connection.exec_driver_sql("SELECT * FROM heartbeat").one()[1] or "",
            seen_at=now(),
            is_resting=revision >= REVISIONS[-1]
            and rests.read(fetch_on(connection)).may_be_watched(now()),
            has_games=connection.scalar(select(games.c.id).limit(1)) is not None,
            size=db.file.stat().st_size
            if db.is_sqlite
            else connection.exec_driver_sql(size).scalar_one(),
        )


def _check_sqlite(db: Database, visit: Visit) -> Iterator[Finding]:
    if visit.settings.workers > 1 and sqlite_files.has_wal_race(sqlite3.sqlite_version_info):
        yield Finding(
            "warn",
            f"SQLite {sqlite3.sqlite_version} can, very rarely, corrupt a file that several workers write to.",
            "Set workers to 1, or use SQLite 3.51.3 or later, or Postgres.",
        )
    if not db.file.exists():
        return
    if not os.access(db.file, os.W_OK):
        yield Finding("fail", "This user can't write to it.", "Run this as the server's user.")
    if db.file.stat().st_mode & 0o004 and db.file.parent.stat().st_mode & 0o001:
        advice = f"Run `chmod 600 {db.file}*`."
        yield Finding("warn", "Other users can read it, and so see every hand.", advice)


def _check_postgres(connection: Connection, visit: Visit) -> Iterator[Finding]:
    def value(sql: str) -> object:
        return connection.exec_driver_sql(f"SELECT {sql}").scalar()

    def setting(name: str) -> str:
        return str(value(f"current_setting('{name}')"))

    if value("pg_is_in_recovery()") or setting("default_transaction_read_only") == "on":
        advice = "Point database_url at the primary, with default_transaction_read_only off."
        yield Finding("fail", "It is read-only, so no ask can be stored.", advice)
    if visit.stored.schema != "current" and not value(
        "has_schema_privilege(current_schema(), 'CREATE')"
    ):
        advice = "Make this user its owner: ALTER DATABASE ... OWNER TO ..."
        yield Finding("fail", "This user may not create tables in it.", advice)
    if setting("fsync") == "off":
        text = "fsync is off, so a power cut can corrupt it and lose acknowledged asks."
        yield Finding("fail", text, "Set fsync = on in postgresql.conf, and reload Postgres.")
    if setting("full_page_writes") == "off":
        text = "full_page_writes is off, so on most file systems a power cut can corrupt it."
        yield Finding("warn", text, "Set full_page_writes = on, unless its disk is on ZFS.")
    commit = value("reset_val FROM pg_settings WHERE name = 'synchronous_commit'")
    if commit == "off":
        yield Finding(
            "note", "synchronous_commit is off, so gofish turns it on for its own writes."
        )
    if setting("synchronous_standby_names"):
        if commit == "local":
            text = "synchronous_commit is local, so a failover can lose acknowledged asks."
            yield Finding("warn", text, "Set synchronous_commit = on.")
        elif not value("count(*) FROM pg_stat_replication"):
            yield Finding(
                "fail",
                "Every commit waits for a synchronous standby, and none is connected.",
                "Start the standby, or empty synchronous_standby_names and reload Postgres.",
            )
    allowed = int(setting("max_connections")) - int(setting("superuser_reserved_connections"))
    if (wanted := visit.settings.workers * (POOL_SIZE + 1)) > allowed and not is_pooled(connection):
        yield Finding(
            "warn",
            f"{counted(visit.settings.workers, 'worker')} may open {wanted} connections, and it allows {allowed}.",
            "Use fewer workers, raise max_connections, or put PgBouncer in front.",
        )


def _check_guards(db: Database) -> Iterator[Finding]:
    with db.read() as connection:
        guarded = set(connection.exec_driver_sql(_GUARDED[connection.dialect.name]).scalars())
    if bare := [table for table in ("events", "games") if table not in guarded]:
        yield Finding(
            "warn",
            f"No trigger refuses changes to the rows of {listed(bare)}.",
            "`gofish db backup`, then `gofish db restore` into an empty database, brings it back.",
        )
