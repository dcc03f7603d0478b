import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from gofish_server.bots import Observation
from gofish_server.bots.features import ask_features, position_features
from gofish_server.bots.tracking import estimate
from gofish_server.engine import Deck, Game

from . import networks
from .learning import Learner
from .playing import practise

_HIDDEN_UNITS = (48, 24)
_BATCHES = 20
_SHARE_OF_ROUNDS_FOR_THE_CRITIC_ALONE = 0.05


def _feature_count() -> int:
    seen = Observation.of(Game(Deck.from_seed("any")))
    cards = estimate(seen)
    return len(position_features(seen, cards) + next(ask_features(seen, cards, [seen.legal[0]])))


@click.command(context_settings={"show_default": True})
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seats", type=click.IntRange(2, 6), multiple=True, default=[2], help="Repeatable.")
@click.option("--rounds", type=click.IntRange(1), default=200)
@click.option("--games", type=click.IntRange(1), default=2000, help="In each round.")
@click.option("--rate", default=0.001, help="The learning rate, which falls to 0 over the rounds.")
@click.option("--seed", type=click.IntRange(0), default=0)
def main(file: Path, seats: list[int], rounds: int, games: int, rate: float, seed: int) -> None:
    """Train the network in FILE, or a new one if there is no such file. Each round saves it."""
    random, inputs = np.random.default_rng(seed), _feature_count()
    fresh = networks.untrained([inputs, *_HIDDEN_UNITS, 1], random)
    policy, learner = networks.read(file) if file.exists() else fresh, None
    if len(policy[0][0]) != inputs:
        raise click.ClickException(f"{file} is not for the {inputs} features that there are now.")
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for round_ in range(rounds):
            seeds = [f"practice {seed} {round_} {game}" for game in range(games)]
            batches = [seeds[first::_BATCHES] for first in range(_BATCHES)]
            played = [
                g for batch in pool.map(partial(practise, policy, seats), batches) for g in batch
            ]
            learner = learner or Learner(policy, played[0], random)
            ready = round_ >= rounds * _SHARE_OF_ROUNDS_FOR_THE_CRITIC_ALONE
            learner.learn(played, ready * rate * (1 - round_ / rounds))
            policy = learner.policy.weights
            networks.write(file, policy)
            won = fmean([game.won for game in played if game.against_simple] or [0])
            click.echo(f"round {round_ + 1}: won {won:.1%} against simple, while exploring")


if __name__ == "__main__":
    main()
