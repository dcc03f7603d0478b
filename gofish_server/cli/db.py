"""`gofish db`: looking after the database."""

from typing import TYPE_CHECKING

import click

from ..log.times import counted, stamp
from .checking import check_games, report_damage
from .common import existing_database, progress, say, with_settings
from .transfer import backup, copy, restore

if TYPE_CHECKING:
    from ..settings import Settings


@click.group(commands=[backup, restore, copy])
def db() -> None:
    """Look after the database."""


@db.command()
@with_settings
def upgrade(settings: "Settings") -> None:
    """Create the schema, or bring it up to date."""
    from ..app import open_database

    with open_database(settings) as database:
        say(f"The database {database.name} is up to date.")


@db.command()
@with_settings
def check(settings: "Settings") -> None:
    """Verify every game and projection. Safe while serving; exits 1 if anything is wrong."""
    with existing_database(settings) as database:
        check_games(database)


@db.command()
@click.option(
    "--accept-loss",
    "losses",
    metavar="GAME",
    multiple=True,
    help="Let a game whose last events are lost go on without them. Repeatable.",
)
@with_settings
def rebuild(settings: "Settings", losses: tuple[str, ...]) -> None:
    """Recreate the projections from the log. Damaged games stay stopped."""
    from ..app import system_clock
    from ..service import rebuilding
    from ..store.scan import count_games

    games = damaged = 0
    with existing_database(settings) as database:
        for game_id in losses:
            rebuilding.accept_loss(database, game_id, stamp(system_clock()))
        for found in progress(rebuilding.rebuild(database), count_games(database), "Rebuilding"):
            games += 1
            if found.damage:
                damaged += 1
                report_damage(found)
    say(f"Rebuilt {counted(games - damaged, 'game')}; {damaged} damaged.")
    if damaged:
        raise SystemExit(1)
