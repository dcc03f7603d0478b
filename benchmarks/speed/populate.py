"""Filling a database with finished games, much faster than HTTP could."""

from dataclasses import asdict
from functools import partial
from multiprocessing import Pool
from random import Random

from sqlalchemy import MetaData

from gofish_server.core.credentials import digest
from gofish_server.core.keys import ensure_key
from gofish_server.features.games.creation import new_row
from gofish_server.features.games.storage import projections
from gofish_server.match.commands import Create, Facts, Join
from gofish_server.match.decisions import decide
from gofish_server.match.events import Asked, Finished, Json
from gofish_server.match.fold import record
from gofish_server.match.state import Match
from gofish_server.store import order
from gofish_server.store.bulk import insert_rows
from gofish_server.store.migrate import REVISIONS, open_database, upgrade

from .processes import Storage

GAMES_PER_PAIR = 20
_BATCH = 500
_AT = "2026-01-01T00:00:00.000Z"


def token_of(player: int) -> str:
    return f"gf_bench{player}"


def _batch(rated: bool, first: int) -> dict[str, list[Json]]:
    """Rows by table, parents first. Two players share each 20 games."""
    rows: dict[str, list[Json]] = {
        name: [] for name in ("players", "tokens", "games", "events", "game_states", "memberships")
    }
    for number in range(first, first + _BATCH):
        pair = [2 * (number // GAMES_PER_PAIR) + seat for seat in (0, 1)]
        for player in pair if number % GAMES_PER_PAIR == 0 else []:
            rows["players"].append({"id": f"p{player}", "name": "Player", "created_at": _AT})
            token = {
                "id": f"t{player}",
                "hash": digest(token_of(player)),
                "player_id": f"p{player}",
            }
            rows["tokens"].append(token | {"label": "", "created_at": _AT})
        row, random = new_row("private"), Random(number)
        match = decide(
            Match(row.id, row.secret), Create(f"p{pair[0]}", seats=2, rated=rated), Facts(_AT)
        )
        match = decide(match, Join(f"p{pair[1]}", random.randbytes(16).hex()), Facts(_AT))
        while match.game and match.turn is not None:
            rank = random.choice(match.game.legal_ranks())
            record(match, _AT, Asked.draft(match.turn, 1 - match.turn, rank))
        record(match, _AT, Finished.draft())
        rows["games"].append(asdict(row))
        rows["events"] += [e.to_json() | {"game_id": row.id, "data": e.text} for e in match.events]
        rows["game_states"].append(projections.state_row(match, row.visibility))
        rows["memberships"] += projections.membership_rows(match)
    rows["unplaced_events"] = [{"game_id": e["game_id"], "seq": e["seq"]} for e in rows["events"]]
    return rows


def populate(where: Storage, games: int, revision: str = REVISIONS[-1], rated: bool = False) -> int:
    """Returns the database's size in bytes. An older `revision` gets only the columns that it has."""
    with Pool() as pool, open_database(where.url, partial(upgrade, revision=revision)) as db:
        schema = MetaData()
        with db.read() as connection:
            schema.reflect(connection)
        for rows in pool.imap(partial(_batch, rated), range(0, games, _BATCH)):
            with db.write() as connection:
                for name, batch in rows.items():
                    if (table := schema.tables.get(name)) is not None:
                        known = [column for column in batch[0] if column in table.c]
                        insert_rows(
                            connection, table, [{c: row[c] for c in known} for row in batch]
                        )
            while "event_order" in schema.tables and order.place(db):
                continue
        ensure_key(db, where.folder / "signing.key", _AT)
        with db.read() as connection:
            if db.is_sqlite:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                return db.file.stat().st_size
            # What autovacuum would have done over the years, rather than during the measurement.
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
            return int(
                connection.exec_driver_sql(
                    "SELECT pg_database_size(current_database())"
                ).scalar_one()
            )
