from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.judging import calibration
from benchmarks.training import learning, schooling, stages
from benchmarks.training.opponents import Kind, scripted
from benchmarks.training.playing import chances_of, deal, play
from gofish_server.bots import SimpleBot
from gofish_server.bots.learned.network import load_network, think
from gofish_server.bots.learned.tables import Tables
from gofish_server.bots.tracking import RANK_INDEX, Tracker
from gofish_server.engine import Deck, Game, Rules
from tests.bots.positions import positions


@pytest.mark.slow
def test_the_same_seed_trains_the_same_files_in_the_shape_of_those_shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(schooling, "GAMES_A_ROUND", 4)
    for folder in ("one", "two"):
        with ThreadPoolExecutor(1) as pool:
            stages.train(["two_seats"], tmp_path / folder, 0, 0.001, pool)
    for role in ("player", "judge"):
        one, two = (tmp_path / folder / f"two_seats_{role}.npz" for folder in ("one", "two"))
        assert one.read_bytes() == two.read_bytes()
        with np.load(one) as made:
            for name in schooling.COURSES:
                shipped = load_network(name, role)
                assert {k: made[k].shape for k in made} == {k: v.shape for k, v in shipped.items()}


def test_a_run_that_is_stopped_leaves_no_half_trained_weights(tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(schooling, "GAMES_A_ROUND", 2)
    monkeypatch.setattr(stages, "train_judge", stop)
    with pytest.raises(KeyboardInterrupt), ThreadPoolExecutor(1) as pool:
        stages.train(["two_seats"], tmp_path, 0, 0.001, pool)
    assert not list(tmp_path.iterdir())


def test_the_slopes_are_those_of_the_loss():
    random, shipped = np.random.default_rng(0), load_network("more_seats", "player")
    tables, viewers = deal(Rules(), 3, 2, random), np.zeros(2, int)
    kinds = np.array([[Kind.LEARNER, Kind.SIMPLE, Kind.RECKONER]] * 2)
    moments = play(tables, kinds, viewers, {Kind.LEARNER: shipped}, random)
    (lesson,) = learning.in_parts(learning.in_hindsight(moments, tables, viewers, 0.1), random)
    network = {name: layer.astype("f8") for name, layer in shipped.items()}

    def loss(network):
        thought = think(network, lesson.seen)
        chances = chances_of(thought.scores.astype("f8"))
        ratio = chances[np.arange(len(chances)), lesson.chosen] / lesson.chance
        likelihood = lesson.win * np.log(thought.win) + (1 - lesson.win) * np.log(1 - thought.win)
        return (
            0.5 * (chances * np.log(chances)).sum()
            - ratio @ lesson.gain
            - learning._WIN_WEIGHT * likelihood.sum()
            + learning._BOOKS_WEIGHT / 2 * ((thought.books - lesson.books) ** 2).sum()
        )

    for name, slope in learning.slopes(network, lesson, 0.5).items():
        size = np.linalg.norm(slope)
        up, down = (loss(network | {name: network[name] + h * slope / size}) for h in (1e-3, -1e-3))
        assert (up - down) / 2e-3 == pytest.approx(size, rel=0.05), name


def test_the_pools_simple_player_asks_as_the_simple_bot_does():
    for seen in list(positions(Game(Deck.from_seed("dab"), 3)))[5:50:11]:
        tables = Tables.seen(seen, Tracker().hands(seen), seen.seat).copies(np.zeros(600, int))
        kinds = np.full(600, Kind.SIMPLE)
        copied = Counter(scripted(tables, np.arange(600), kinds, np.random.default_rng(0)).tolist())
        real = Counter(map(SimpleBot(0).choose, [seen] * 600))
        for ask in seen.legal:
            number = RANK_INDEX[ask.rank] * 2 + (ask.target - seen.seat - 1) % 3
            assert abs(copied[number] - real[ask]) < 50


def test_calibration_prints_a_line_for_each_tenth_that_it_met():
    said = CliRunner().invoke(calibration.main, ["--games", "3"], catch_exceptions=False).output
    assert said.count("(too few)") == said.count("\n") - 1 > 2
