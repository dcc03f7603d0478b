"""Options and output that commands share."""

import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ..text import printable

if TYPE_CHECKING:
    from ..settings import Settings
    from ..store.database import Database

T = TypeVar("T")


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Pass the command `settings`, made from every source and from any flag named after one."""

    @click.option("--config", type=Path, metavar="FILE", help="A TOML settings file.")
    @click.option(
        "--data-dir", type=Path, metavar="DIR", help="Holds the key and the default database."
    )
    @click.option("--database-url", metavar="URL", help="sqlite:///... or postgresql://...")
    @wraps(command)
    def run(config: Path | None, **arguments: Any) -> None:
        from ..settings import Settings, load_settings, stray_variables

        flags = {name: arguments.pop(name) for name in Settings.model_fields if name in arguments}
        settings = load_settings(config, **flags)
        for warning in stray_variables():
            say(f"Warning: {warning}", err=True)
        command(settings=settings, **arguments)

    return run


def existing_database(settings: "Settings") -> AbstractContextManager["Database"]:
    from ..app import open_database
    from ..store.migrate import require_current

    return open_database(settings, require_current)


def showable(text: str) -> str:
    """Text in which nothing can act on the terminal, or fail in its encoding."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return printable(text).encode(encoding, "backslashreplace").decode(encoding)


def say(line: str = "", err: bool = False) -> None:
    click.echo(showable(line), err=err)


def progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """A progress bar on standard error, when that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(
        items, label, total, console=console, transient=True, disable=not console.is_terminal
    )
