"""Do those whom the review gives a 30% chance win three games in ten?"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean

import click

from gofish_server.bots import Bot, Observation
from gofish_server.bots.entrants import find_bot
from gofish_server.bots.tracking import Tracker
from gofish_server.engine import PRESETS, Deck, Game, Rules
from gofish_server.features.replays.study import chance_for

_POOL = ("simple", "expert", "benchmarks.judging.strangers:Patient")
_SAMPLED = 0.15  # Of a game's positions, which are much like their neighbours.
_ENOUGH_GAMES = 200


def forecasts(
    makers: list[Callable[[int], Bot]], rules: Rules, random: Random
) -> Iterator[tuple[float, float]]:
    """Some of one game's chances, each for a random seat, with that seat's share of the win."""
    game, tracker = Game(Deck.shuffled(random), len(makers), rules), Tracker()
    bots, chances = [make(random.getrandbits(64)) for make in makers], []
    while game.turn is not None:
        if random.random() < _SAMPLED:
            seat = random.randrange(len(bots))
            chances.append((seat, chance_for(game, seat, tracker)))
        ask = bots[game.turn].choose(Observation.of(game))
        game.ask(game.turn, ask.target, ask.rank)
    winners = game.result.winners if game.result else ()
    return ((chance, (seat in winners) / len(winners)) for seat, chance in chances)


@click.command(context_settings={"show_default": True})
@click.option("--bot", "pool", multiple=True, default=_POOL, help="Each seat is one of these.")
@click.option("--seats", type=click.IntRange(2, 6), multiple=True, default=[2, 3, 4])
@click.option("--rules", type=click.Choice(list(PRESETS)), default="standard")
@click.option("--games", type=click.IntRange(1), default=2000)
@click.option("--seed", default="manual")
def main(pool: tuple[str, ...], seats: tuple[int, ...], rules: str, games: int, seed: str) -> None:
    """Compare the review's chance of winning with what happened, in each tenth."""
    tenths: defaultdict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number in range(games):
        random = Random(f"{seed} {number}")
        makers = [find_bot(random.choice(pool)) for _ in range(random.choice(seats))]
        for chance, won in forecasts(makers, PRESETS[rules], random):
            tenths[min(9, int(chance * 10))].append((number, chance, won))
    click.echo("Tenth       Positions  Games  Foreseen    Won    Gap")
    for tenth, cases in sorted(tenths.items()):
        numbers, chances, wins = zip(*cases, strict=True)
        foreseen, won, among = 100 * fmean(chances), 100 * fmean(wins), len(set(numbers))
        click.echo(
            f"{tenth * 10:>2} to {tenth * 10 + 10:>3}%  {len(cases):>9}  {among:>5}  {foreseen:>7.1f}%"
            f"  {won:>4.1f}%  {won - foreseen:>+5.1f}{'  (too few)' * (among < _ENOUGH_GAMES)}"
        )


if __name__ == "__main__":
    main()
