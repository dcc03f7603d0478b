"""Computer players. A bot sees an `Observation` of one seat, and nothing else."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from .basic import GreedyBot, RandomBot, SimpleBot
from .chances import catch_chances
from .expert import ExpertBot
from .observation import Bot, Observation, SeenAsk, SeenRefill

BOTS: Mapping[str, Callable[..., Bot]] = MappingProxyType(
    {"random": RandomBot, "greedy": GreedyBot, "simple": SimpleBot, "expert": ExpertBot}
)

__all__ = [
    "BOTS",
    "Bot",
    "ExpertBot",
    "GreedyBot",
    "Observation",
    "RandomBot",
    "SeenAsk",
    "SeenRefill",
    "SimpleBot",
    "catch_chances",
]
