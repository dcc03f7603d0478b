"""What each network practises, against whom, and for how long."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from gofish_server.bots.learned.beliefs import view_of
from gofish_server.bots.learned.features import features
from gofish_server.bots.learned.network import Network, family
from gofish_server.bots.learned.tables import Array
from gofish_server.engine import PRESETS, Rules

from .learning import Optimiser, in_hindsight, in_parts, slopes, untrained
from .opponents import Kind
from .playing import deal, play

GAMES_A_ROUND = 1024
_RATE = 0.003
_VARIETY = 0.03
_BOOK_WORTH = 0.3
_POLISHING_ZEAL = 0.35
_HOUSE_RULES = 0.15  # The share of rounds that are played under random switches.
_MIXED_TABLES = 0.2
_PAST_SELVES = 8
_STALL_LIMIT = 30  # A few dawdling games would hold up the rest of their round.

RIVALS = {
    Kind.SIMPLE: 36,
    Kind.HUMAN: 6,
    Kind.CARELESS: 2,
    Kind.GUESSER: 5,
    Kind.HOPEFUL: 9,
    Kind.COLLECTOR: 11,
    Kind.RECKONER: 12,
    Kind.BLENDER: 7,
    Kind.DISCREET: 5,
    Kind.PAST_SELF: 7,
}
# A judge's viewer is one of these too, so it favours nobody.
COMPANY = dict.fromkeys(RIVALS, 1) | {Kind.SIMPLE: 2, Kind.HUMAN: 3, Kind.PAST_SELF: 2}


@dataclass(frozen=True, slots=True)
class Course:
    """Each round takes the next of `seats`. The others count rounds: of the player, of the judge,
    and of each branch in which the player is then polished."""

    preset: str
    seats: tuple[int, ...]
    rounds: int
    judging: int
    polishing: int = 0


COURSES = {
    "more_seats": Course("standard", (4, 3, 4, 5, 4, 3, 4, 6), 200, 56),
    "two_seats": Course("standard", (2,), 180, 40, 140),
    "pairs": Course("pairs", (2, 3, 2, 4, 2, 2, 5, 2, 3, 2, 6), 55, 22),
    "loose": Course("one-card", (2, 3, 4, 2, 5, 3, 6), 14, 10),
}


def train_player(name: str, rounds: int, seed: int, report: Callable[[str], None]) -> Network:
    random = np.random.default_rng([seed, *name.encode()])
    example = deal(PRESETS["standard"], 2, 1, random)
    seen = features(view_of(example, np.arange(1), example.turn), asking=True)
    return _practise(name, untrained(seen, random), rounds, 1.0, random, report)


def polish(
    name: str, player: Network, rounds: int, seed: int, report: Callable[[str], None], branch: int
) -> Network:
    """Gentler practice. The mean of several branches has less of the luck of their games in it."""
    random = np.random.default_rng([seed, 2, branch, *name.encode()])
    return _practise(name, player, rounds, _POLISHING_ZEAL, random, report)


def _practise(
    name: str,
    network: Network,
    rounds: int,
    zeal: float,
    random: np.random.Generator,
    report: Callable[[str], None],
) -> Network:
    """The learning rate, the urge to explore and the worth of a book all fall from `zeal`."""
    optimiser, past, won = Optimiser(network), [], []
    for round_ in range(rounds):
        left = zeal * (1 - round_ / rounds)
        if round_ % 10 == 0:
            past.append({layer: values.copy() for layer, values in optimiser.network.items()})
        tables = deal(*_setting(name, round_, random), GAMES_A_ROUND, random)
        kinds = seating(RIVALS, tables.sizes.shape, _MIXED_TABLES, random)
        games, viewers = np.arange(len(kinds)), random.integers(tables.seats, size=len(kinds))
        kinds[games, viewers] = Kind.LEARNER
        rival = past[random.integers(max(0, len(past) - _PAST_SELVES), len(past))]
        networks = {Kind.LEARNER: optimiser.network, Kind.PAST_SELF: rival}
        moments = play(tables, kinds, viewers, networks, random)
        lesson = in_hindsight(moments, tables, viewers, _BOOK_WORTH * (0.3 + 0.7 * left))
        for part in in_parts(lesson, random):
            slope = slopes(optimiser.network, part, _VARIETY * (0.1 + 0.9 * left))
            optimiser.step(slope, _RATE * min(1, 0.02 + 1.5 * left))
        won.append(tables.wins()[games, viewers].mean() * tables.seats)
        if len(won) == 20 or round_ == rounds - 1:
            report(f"{name}, round {round_ + 1} of {rounds}: {np.mean(won):.2f} times its share")
            won = []
    return optimiser.network


def train_judge(name: str, player: Network, rounds: int, seed: int) -> Network:
    """It starts from what the player has learned, and goes on to foresee anyone's games."""
    random, optimiser = np.random.default_rng([seed, 1, *name.encode()]), Optimiser(player)
    for round_ in range(rounds):
        tables = deal(*_setting(name, round_, random), GAMES_A_ROUND, random)
        kinds = seating(COMPANY, tables.sizes.shape, 0.5, random)
        viewers = random.integers(tables.seats, size=len(kinds))
        moments = play(tables, kinds, viewers, {Kind.PAST_SELF: player}, random, optimiser.network)
        for part in in_parts(in_hindsight(moments, tables, viewers, 0), random):
            optimiser.step(slopes(optimiser.network, part, 0), _RATE / 2 * (1 - round_ / rounds))
    return optimiser.network


def seating(
    pool: Mapping[Kind, int], shape: tuple[int, ...], mixed: float, random: np.random.Generator
) -> Array:
    """By game and seat. All but the `mixed` share of tables have one kind of player."""
    weights = np.array(list(pool.values()))
    kinds = random.choice(list(pool), shape, p=weights / weights.sum())
    return np.where(random.random((shape[0], 1)) < mixed, kinds, kinds[:, :1])


def _setting(name: str, round_: int, random: np.random.Generator) -> tuple[Rules, int]:
    course, choose = COURSES[name], Random(int(random.integers(2**32))).choice
    seats, rules = course.seats[round_ % len(course.seats)], PRESETS[course.preset]
    if random.random() < (0.5 if name == "loose" else _HOUSE_RULES):
        rules = _house_rules(choose)
        while family(rules, seats) != name:
            rules = _house_rules(choose)
    return replace(rules, stall_limit=_STALL_LIMIT), seats


def _house_rules(choose: Callable[..., object]) -> Rules:
    keeps_turn = choose([True, True, False])
    switches = {
        "hand_size": [None, None, 3, 5, 7, 8],
        "book_size": [4, 2],
        "must_hold": [True, True, False],
        "hand_over": ["all", "one"],
        "lucky_fish_keeps_turn": [keeps_turn],
        "book_keeps_turn": [keeps_turn, keeps_turn, not keeps_turn],
        "pass_to": ["left", "left", "asked"],
        "refill": [1, 1, 3, 5, 7],
        "end": ["all_books", "all_books", "all_books", "stock_empty", "first_out"],
    }
    return Rules.from_json({switch: choose(values) for switch, values in switches.items()})
