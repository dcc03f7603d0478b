"""What a signature adds to the server's work on an ask."""

from collections.abc import Iterator
from statistics import median

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gofish_server.match.signing import ask_text
from tests.support.postgres import Postgres

from .games import CLIENTS, Prepared, Script, on_gofish, scripts
from .load import connect, drive, exchange, request
from .processes import Running, gofish, storage

_GAMES = 16 * CLIENTS
_ROUNDS = 16


def cost(postgres: Postgres | None) -> Iterator[str]:
    """Each round is one ask in every game, since a signature needs the hash of the ask before."""
    played, key = scripts(_GAMES, at_least=_ROUNDS + 1), Ed25519PrivateKey.generate()
    with storage(postgres) as where, gofish(where) as server:
        games = {k: [(s, on_gofish(server.port, s)) for s in played] for k in (None, key)}
        rounds = [
            {k: _cpu_ms(server, games[k], turn, k) for k in ((None, key), (key, None))[turn % 2]}
            for turn in range(_ROUNDS)
        ][1:]
    ratios = [each[key] / each[None] for each in rounds]
    plain, signed = (median(each[k] for each in rounds) for k in (None, key))
    yield (
        f"server CPU an ask: {signed:.2f} ms signed; {plain:.2f} ms unsigned: {median(ratios):.2f} times "
        f"(rounds: {min(ratios):.2f} to {max(ratios):.2f})"
    )


def _cpu_ms(
    server: Running, games: list[tuple[Script, Prepared]], turn: int, key: Ed25519PrivateKey | None
) -> float:
    asks = []
    with connect(server.port) as connection:
        for script, game in games:
            (seat, target, rank), view = script.asks[turn], exchange(connection, game.resume)
            body = {"target": target, "rank": rank, "seq": view["seq"]}
            if key:
                text = ask_text(game.id, view["seq"], view["hash"], seat, target, rank)
                public = key.public_key().public_bytes_raw().hex()
                body["signed"] = {"key": public, "signature": key.sign(text.encode()).hex()}
            asks.append(request("POST", f"/games/{game.id}/asks", game.tokens[seat], body))
    before = server.cpu_seconds()
    drive(server.port, [asks[first::CLIENTS] for first in range(CLIENTS)])
    return (server.cpu_seconds() - before) * 1000 / len(asks)
