"""The stages of training, each of which takes up the files that the one before left."""

import shutil
from collections.abc import Collection
from concurrent.futures import Executor
from functools import partial
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import click
import numpy as np

from gofish_server.bots.learned.network import Network

from .schooling import COURSES, polish, train_judge, train_player


def train(
    families: Collection[str], folder: Path, seed: int, length: float, pool: Executor
) -> None:
    """Only finished weights reach `folder`, so a run that is stopped changes nothing."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        drafts = Path(temporary)
        list(pool.map(partial(_learn, drafts, seed, length), families))
        for name in families:
            if COURSES[name].polishing:
                _polish(drafts, seed, length, name, pool)
        for draft in drafts.iterdir():
            shutil.copyfile(draft, folder / draft.name)


def _learn(folder: Path, seed: int, length: float, name: str) -> None:
    course = COURSES[name]
    player = train_player(name, ceil(course.rounds * length), seed, _report)
    _write(folder / f"{name}_player.npz", player)
    judge = train_judge(name, player, ceil(course.judging * length), seed)
    _write(folder / f"{name}_judge.npz", judge)


def _polish(folder: Path, seed: int, length: float, name: str, pool: Executor) -> None:
    path, rounds = folder / f"{name}_player.npz", ceil(COURSES[name].polishing * length)
    player = _read(path)
    one, other = pool.map(partial(polish, name, player, rounds, seed, _report), range(2))
    _write(path, {layer: (one[layer] + other[layer]) / 2 for layer in player})


def _read(path: Path) -> Network:
    with np.load(path) as layers:
        return {layer: layers[layer].astype("f4") for layer in layers}


def _report(line: str) -> None:
    click.echo(f"{line} ({process_time():.0f} s of this process)")


def _write(path: Path, network: Network) -> None:
    layers: dict[str, Any] = {name: layer.astype("f2") for name, layer in network.items()}
    np.savez(path, **layers)
