"""The --rules option, which several commands take."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from ..engine import Rules

Command = TypeVar("Command", bound=Callable[..., Any])


def rules_option(default: str | None) -> Callable[[Command], Command]:
    help_ = "A preset's name, or a JSON object of switches.  [default: standard]"
    return click.option("--rules", default=default, metavar="R", callback=_read_rules, help=help_)


def _read_rules(ctx: click.Context, param: click.Parameter, typed: str | None) -> "Rules | None":
    from ..engine import InvalidSetup, Rules

    if typed is None:
        return None
    try:
        return Rules.from_json(json.loads(typed) if typed.lstrip().startswith("{") else typed)
    except InvalidSetup as error:
        raise click.BadParameter(str(error)) from None
    except (ValueError, RecursionError):
        raise click.BadParameter('that is not JSON. Write it like {"book_size": 2}.') from None
