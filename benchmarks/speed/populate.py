"""Filling a database with finished, rated games, much faster than playing each would.

A few hundred are played. The others are those again, with their own ids, players, times and chain.
"""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from operator import itemgetter
from random import Random

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, MetaData, Table

from gofish_server.core.credentials import digest
from gofish_server.core.keys import ensure_key
from gofish_server.eventstore.migrate import open_database, upgrade
from gofish_server.eventstore.revisions import REVISIONS
from gofish_server.games import projections
from gofish_server.games.creation import new_row
from gofish_server.match.chain import link
from gofish_server.match.commands import Create, Facts, Join
from gofish_server.match.decisions import decide
from gofish_server.match.events import Asked, Finished, Json
from gofish_server.match.fold import record
from gofish_server.match.state import Match

from .processes import Storage

GAMES_PER_PAIR = 20
# The host of every tenth game, and of every thousandth. Each has one opponent, the next number.
VETERAN, REGULAR = 1_000_000, 1_000_002

_PLAYED = 499
_BATCH = 200
_FIRST_DAY = datetime(2025, 1, 1, tzinfo=UTC)
# An event takes a minute, so about a dozen games are going at once.
_MINUTES_APART = 5
_HOST, _GUEST = "the-host", "the-guest"


def token_of(player: int) -> str:
    return f"gf_bench{player}"


def id_of(player: int) -> str:
    return f"p{digest(str(player))[:13]}"


def populate(where: Storage, games: int) -> None:
    """With the schema of 1.0.0, so that the same games serve to measure migrating."""
    with open_database(where.url, partial(upgrade, revision=REVISIONS[0])) as db:
        with db.write() as connection:
            schema = MetaData()
            schema.reflect(connection)
            if not db.is_sqlite:  # Checking each row's foreign keys would be most of the work.
                connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
            for name, rows in _rows(games):
                _load(connection, schema.tables[name], rows)
        ensure_key(db, where.folder / "signing.key", _time(0))


@cache
def _time(minute: int) -> str:
    return f"{_FIRST_DAY + timedelta(minutes=minute):%Y-%m-%dT%H:%M}:00.000Z"


@cache
def _played(number: int) -> Match:
    row, random = new_row("private"), Random(number)
    match = decide(Match(row.id, row.secret), Create(_HOST, seats=2, rated=True), Facts(_time(0)))
    match = decide(match, Join(_GUEST, random.randbytes(16).hex()), Facts(_time(1)))
    while match.game and match.turn is not None:
        rank = random.choice(match.game.legal_ranks())
        record(match, _time(match.seq), Asked.draft(match.turn, 1 - match.turn, rank))
    record(match, _time(match.seq), Finished.draft())
    return match


def _rows(games: int) -> Iterator[tuple[str, list[Json]]]:
    """Batches with their table's name, parents first."""
    pairs = games // GAMES_PER_PAIR
    people, since = [*range(2 * pairs), *range(VETERAN, REGULAR + 2)], {"created_at": _time(0)}
    yield "players", [{"id": id_of(n), "name": "Player"} | since for n in people]
    tokens = [{"id": f"t{n}", "hash": digest(token_of(n)), "player_id": id_of(n)} for n in people]
    yield "tokens", [token | {"label": ""} | since for token in tokens]
    for first in range(0, games, _BATCH):
        rows: dict[str, list[Json]] = {
            name: [] for name in ("games", "events", "game_states", "memberships")
        }
        for number in range(first, min(first + _BATCH, games)):
            _add_game(rows, number, _host(number, pairs))
        yield from rows.items()


def _host(number: int, pairs: int) -> int:
    if number % 10 == 9:
        return VETERAN
    return REGULAR if number % 1000 == 0 else 2 * ((number - number // 10) % pairs)


def _add_game(rows: dict[str, list[Json]], number: int, host: int) -> None:
    model = _played(number % _PLAYED)
    row = replace(new_row("private"), secret=model.secret or "")
    first, second = id_of(host), id_of(host + 1)
    times = [_time(number * _MINUTES_APART + minute) for minute in range(model.seq)]
    swaps = {model.id: row.id} | dict(zip(map(_time, range(model.seq)), times, strict=True))

    def recast(text: str) -> str:
        return swaps.get(text) or text.replace(_HOST, first).replace(_GUEST, second)

    def recast_row(given: Json) -> Json:
        return {name: recast(v) if isinstance(v, str) else v for name, v in given.items()}

    head, events = row.id, rows["events"]
    for event in model.events:
        seq, type_, at = event.seq, event.data.type, swaps[event.at]
        data = event.text if type_ == Asked.type else recast(event.text)
        head = link(head, seq, type_, at, data)
        events.append(
            {"game_id": row.id, "seq": seq, "type": type_, "at": at, "data": data, "hash": head}
        )
    state, members = _projected(number % _PLAYED)
    rows["games"].append(asdict(row))
    rows["game_states"].append(recast_row(state))
    rows["memberships"] += map(recast_row, members)


@cache
def _projected(number: int) -> tuple[Json, list[Json]]:
    model = _played(number)
    return projections.state_row(model, "private"), projections.membership_rows(model)


def _load(connection: Connection, table: Table, rows: Sequence[Json]) -> None:
    """Only the columns that the table has."""
    names = [name for name in rows[0] if name in table.c]
    target, values = f"{table.name} ({', '.join(names)})", [*map(itemgetter(*names), rows)]
    cursor = connection.connection.cursor()
    if connection.dialect.name == "sqlite":
        cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(names))})", values)
        return
    with cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for row in values:
            copy.write_row(row)
