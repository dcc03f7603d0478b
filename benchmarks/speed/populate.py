"""Filling a database with finished games, much faster than HTTP could."""

from contextlib import closing
from dataclasses import asdict
from multiprocessing import Pool
from random import Random

from gofish_server.app import prepare
from gofish_server.engine import Rules
from gofish_server.log.deal import commitment_to
from gofish_server.log.events import Json, canonical
from gofish_server.log.fold import record
from gofish_server.log.match import Match
from gofish_server.service.creating import Plan, new_row
from gofish_server.service.credentials import digest
from gofish_server.settings import Settings
from gofish_server.store import projections, tables
from gofish_server.store.bulk import insert_rows
from gofish_server.store.database import Database

from .processes import Storage

GAMES_PER_PAIR = 20
_BATCH = 500
_AT = "2026-01-01T00:00:00.000Z"


def token_of(player: int) -> str:
    return f"gf_bench{player}"


def _batch(first: int) -> dict[str, list[Json]]:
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
        row, random = new_row(Plan(2)), Random(number)
        match = Match(row.id, row.secret)
        terms = {"rules": Rules().to_json(), "turn_seconds": None, "on_timeout": "auto_ask"}
        record(
            match,
            "created",
            _AT,
            version=1,
            host=f"p{pair[0]}",
            seats=2,
            commitment=commitment_to(row.secret),
            **terms,
        )
        record(match, "joined", _AT, player=f"p{pair[1]}", entropy=random.randbytes(16).hex())
        record(match, "started", _AT)
        while match.game and match.turn is not None:
            rank = random.choice(match.game.legal_ranks())
            record(
                match, "asked", _AT, seat=match.turn, target=1 - match.turn, rank=rank, by="player"
            )
        record(match, "finished", _AT)
        rows["games"].append(asdict(row))
        rows["events"] += [
            e.to_json() | {"game_id": row.id, "data": canonical(e.data)} for e in match.events
        ]
        rows["game_states"].append(projections.state_row(match, row.visibility))
        rows["memberships"] += projections.membership_rows(match)
    return rows


def populate(where: Storage, games: int) -> int:
    """Returns the database's size in bytes."""
    prepare(Settings(data_dir=where.folder, database_url=where.url))
    with Pool() as pool, closing(Database(where.url)) as db:
        for rows in pool.imap(_batch, range(0, games, _BATCH)):
            with db.write() as connection:
                for name, batch in rows.items():
                    insert_rows(connection, tables.metadata.tables[name], batch)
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
