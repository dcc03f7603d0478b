import json
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.training import networks
from benchmarks.training.__main__ import main
from benchmarks.training.learning import Learner
from benchmarks.training.playing import practise
from gofish_server.bots.network import load_network, score_asks


def test_a_trained_file_gives_the_expert_the_scores_that_the_trainer_saw(tmp_path):
    file = tmp_path / "new.json"
    arguments = [str(file), "--seats", "3", "--rounds", "2", "--games", "2"]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0 and "round 2: won" in result.output
    policy = networks.read(file)
    (game,) = practise(policy, [3], ["any"])
    position, asks = game.positions[0].tolist(), game.asks[: game.offered[0]]
    scores = score_asks(json.loads(file.read_text()), position, asks[:, : -len(position)].tolist())
    assert scores == pytest.approx(networks.forward(policy, asks)[:, 0], abs=1e-4)


def test_it_learns_to_favour_what_is_rewarded():
    random = np.random.default_rng(0)
    inputs = len(load_network("two_seats")[0][0]) - 1
    policy = networks.untrained([inputs, 8, 1], random)

    def decisions(game):
        """Each as a game of its own, which pays for the ask with the highest first feature."""
        for n, asks in enumerate(np.split(game.asks, game.offered.cumsum()[:-1])):
            parts = {
                name: getattr(game, name)[n : n + 1]
                for name in ("offered", "chosen", "positions", "ranks")
            }
            yield replace(
                game, asks=asks, reward=float(asks[game.chosen[n], 0] == max(asks[:, 0])), **parts
            )

    learner, earned = None, []
    for round_ in range(10):
        games = practise(policy, [2], [f"{round_} {game}" for game in range(10)])
        games = [each for game in games for each in decisions(game)]
        earned.append(np.mean([game.reward for game in games]))
        learner = learner or Learner(policy, games[0], random)
        learner.learn(games, rate=0.05)
        policy = learner.policy.weights
    assert earned[-1] > earned[0] + 0.2


def test_a_file_for_other_features_is_refused_and_kept(tmp_path):
    (file := tmp_path / "old.json").write_text("[[[1.0,0.0]]]")
    result = CliRunner().invoke(main, [str(file)])
    assert result.exit_code == 1 and "is not for the" in result.output
    assert file.read_text() == "[[[1.0,0.0]]]"


def test_practice_needs_no_installed_weights(monkeypatch):
    """After a change of features, those no longer fit."""
    inputs = len(load_network("two_seats")[0][0]) - 1
    monkeypatch.delattr("gofish_server.bots.expert.load_network")
    policy = networks.untrained([inputs, 8, 1], np.random.default_rng(0))
    games = practise(policy, [2], [str(seed) for seed in range(30)])
    assert {game.against_simple for game in games} == {True, False}
