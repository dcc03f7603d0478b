"""How the server fares with ten times the games, and a player with a hundred times the past."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from random import Random
from statistics import median

from tests.support.postgres import Postgres

from .games import CLIENTS, on_gofish, scripts, shared_out
from .load import connect, drive, exchange, request, spread
from .populate import GAMES_PER_PAIR, REGULAR, VETERAN, id_of, token_of
from .processes import gofish
from .stored import size_of, stored

SERVED = (10_000, 100_000)
_ROUNDS = 7
_PLAYERS = 40
# Each finds about a page, or else nothing, for both players.
_FILTERS = {
    "opponent": "opponent={}",
    "rules": "rules=standard",
    "rules never played": "rules=pairs",
    "dates": "since=2025-02-01&until=2025-11-01",
    "result": "result=won",
    "all at once": "opponent={}&rules=standard&result=won&since=2025-01-01",
}


def serving(postgres: Postgres | None) -> Iterator[str]:
    few, many = SERVED
    with ExitStack() as stack:
        places = {games: stack.enter_context(stored(postgres, games)) for games in SERVED}
        yield f"bytes a game, indexes and players included: {size_of(places[many]) / many:,.0f}"
        ports = {games: stack.enter_context(gofish(where)).port for games, where in places.items()}
        times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        for round_ in range(_ROUNDS + 1):
            played = scripts(CLIENTS)
            for games in SERVED[:: 1 if round_ % 2 else -1]:
                port = ports[games]
                asks = shared_out([on_gofish(port, each) for each in played])
                found = _reads(port, games, round_) | {"ask": drive(port, asks).median_ms}
                for name, milliseconds in found.items():
                    times[name][games].append(milliseconds)
        for name, by_size in times.items():
            yield f"{name} at {many:,} games against {few:,}: {_compared(by_size[many], by_size[few])}"
        yield from _past_games(ports[many])


def _reads(port: int, games: int, round_: int) -> dict[str, float]:
    players = Random(round_).sample(range(2 * games // GAMES_PER_PAIR), _PLAYERS)
    inboxes = [request("GET", "/me/games", token_of(player)) for player in players]
    listing = drive(port, [inboxes]).median_ms
    # Another of each player's games in each round, so that it is seldom cached.
    with connect(port) as connection:
        ids = [exchange(connection, inbox)["games"][round_]["id"] for inbox in inboxes]
    resumes = [
        request("GET", f"/games/{id_}", token_of(player))
        for id_, player in zip(ids, players, strict=True)
    ]
    return {"inbox": listing, "resume": drive(port, [resumes]).median_ms}


def _past_games(port: int) -> Iterator[str]:
    yield "past games of a player with 10,000 against one with 100, by"
    for name, query in _FILTERS.items():
        pages = [
            request("GET", f"/me/games?{query.format(id_of(player + 1))}", token_of(player))
            for player in (VETERAN, REGULAR)
        ]
        with connect(port) as connection:
            lengths = " and ".join(str(len(exchange(connection, page)["games"])) for page in pages)
        rounds = [
            [drive(port, [[page] * 5]).median_ms for page in pages] for _ in range(_ROUNDS + 1)
        ]
        yield f"  {name}: {_compared(*zip(*rounds, strict=True))}, listing {lengths}"


def _compared(large: Sequence[float], small: Sequence[float]) -> str:
    large, small = large[1:], small[1:]  # The first round warms up.
    ratios = [one / other for one, other in zip(large, small, strict=True)]
    return f"{spread(ratios)} times; {median(large):.2f} and {median(small):.2f} ms"
