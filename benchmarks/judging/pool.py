"""The expert against each kind of player that it trained on, in the fast simulator."""

import click
import numpy as np

from benchmarks.training.opponents import Kind
from benchmarks.training.playing import deal, play
from gofish_server.bots.learned.network import family, load_network
from gofish_server.engine import PRESETS

_BATCH = 2000


@click.command(context_settings={"show_default": True})
@click.option("--seats", type=click.IntRange(2, 6), default=2)
@click.option("--rules", type=click.Choice(list(PRESETS)), default="standard")
@click.option("--games", type=click.IntRange(1), default=10_000)
@click.option("--seed", type=click.IntRange(0), default=1)
@click.argument("rivals", nargs=-1, type=click.Choice(Kind, case_sensitive=False))
def main(seats: int, rules: str, games: int, seed: int, rivals: tuple[Kind, ...]) -> None:
    """Print its share of the wins against a table of each of RIVALS, or of every kind."""
    expert = {Kind.PAST_SELF: load_network(family(PRESETS[rules], seats), "player")}
    for rival in rivals or [kind for kind in Kind if kind < Kind.PAST_SELF]:
        random, won = np.random.default_rng(seed), 0.0
        for first in range(0, games, _BATCH):
            each = np.arange(min(_BATCH, games - first))
            tables, own = deal(PRESETS[rules], seats, len(each), random), (first + each) % seats
            kinds = np.full((len(each), seats), rival)
            kinds[each, own] = Kind.PAST_SELF
            play(tables, kinds, own, expert, random)
            won += tables.wins()[each, own].sum()
        click.echo(f"{rival.name.lower():<10} {won / games:.1%}")


if __name__ == "__main__":
    main()
