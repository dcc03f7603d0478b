"""Find a bot by name, for the arena. This imports users' code, so no request may ever reach it."""

import os
import sys
from collections.abc import Callable
from importlib import import_module

from . import BOTS
from .observation import Bot


class ArenaError(Exception):
    """A bot can't be found or can't play. The message is one line, for people."""


def find_bot(name: str) -> Callable[[int], Bot]:
    """A built-in bot, or `module:Class` from the current folder or the import path."""
    if name in BOTS:
        return BOTS[name]
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise ArenaError(
            f"There is no bot {name!r}. Choose {', '.join(BOTS)}, or your own as module:Class."
        )
    if (folder := os.getcwd()) not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"Can't import {module_name}: {describe(error)}") from None
    found: Callable[[int], Bot] | None = getattr(module, class_name, None)
    if not callable(found):
        raise ArenaError(f"The module {module_name} has no class {class_name}.")
    return found


def describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
