from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import ceil
from pathlib import Path
from time import process_time
from typing import Any

import click
import numpy as np

from gofish_server.bots import learned
from gofish_server.bots.learned.network import Network

from .schooling import COURSES, polish, train_judge, train_player


def _train(folder: Path, seed: int, length: float, name: str) -> None:
    course = COURSES[name]
    player = train_player(name, ceil(course.rounds * length), seed, _report)
    _write(folder / f"{name}_player.npz", player)
    judge = train_judge(name, player, ceil(course.judging * length), seed)
    _write(folder / f"{name}_judge.npz", judge)


def _polish(folder: Path, seed: int, length: float, name: str, pool: Executor) -> None:
    path, rounds = folder / f"{name}_player.npz", ceil(COURSES[name].polishing * length)
    with np.load(path) as layers:
        player = {layer: layers[layer].astype("f4") for layer in layers}
    one, other = pool.map(partial(polish, name, player, rounds, seed, _report), range(2))
    _write(path, {layer: (one[layer] + other[layer]) / 2 for layer in player})


def _report(line: str) -> None:
    click.echo(f"{line} ({process_time():.0f} s of this process)")


def _write(path: Path, network: Network) -> None:
    layers: dict[str, Any] = {name: layer.astype("f2") for name, layer in network.items()}
    np.savez(path, **layers)


@click.command(context_settings={"show_default": True})
@click.argument("families", nargs=-1, type=click.Choice(list(COURSES)))
@click.option(
    "--to",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path(learned.__file__).with_name("weights"),
    help="The folder for the weights.",
)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option(
    "--length", type=click.FloatRange(0, min_open=True), default=1.0, help="As a multiple."
)
def main(families: tuple[str, ...], folder: Path, seed: int, length: float) -> None:
    """Train the networks of these families, or of all, from nothing."""
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(_train, folder, seed, length), families or COURSES))
        for name in families or COURSES:
            if COURSES[name].polishing:
                _polish(folder, seed, length, name, pool)


if __name__ == "__main__":
    main()
