"""The operator's commands: audits, disputes, records and the signing key."""

import json
from typing import TYPE_CHECKING

import click

from ..log.times import stamp
from ..text import prose
from .common import existing_database, say, with_settings

if TYPE_CHECKING:
    from ..settings import Settings


@click.command()
@click.argument("game")
@click.argument("seq", type=int)
@click.option("--json", "as_json", is_flag=True, help="Print the audit as the API gives it.")
@with_settings
def audit(settings: "Settings", game: str, seq: int, as_json: bool) -> None:
    """Explain one event with the full evidence, even while the game runs."""
    from ..service.auditing import examine, verdict_on

    with existing_database(settings) as db:
        found = verdict_on(db, *examine(db, game, None), seq)
    if as_json:
        say(json.dumps(found))
    else:
        say(f"Seq {seq} is {found['verdict']}.")
        for point in found["points"]:
            say(f"  {point}")
        for hand in found["hands"]:
            say(f"Seat {hand['seat']} before: {' '.join(hand['before'])}")
            say(f"Seat {hand['seat']} after:  {' '.join(hand['after'])}")
        for refusal in found["refusals"]:
            say(
                "Refused at {at}: seat {seat} asked seat {target} for {rank} ({code})".format(
                    **refusal
                )
            )
    if found["verdict"] != "valid":
        raise SystemExit(1)


@click.command()
@click.argument("game")
@with_settings
def export(settings: "Settings", game: str) -> None:
    """Print a game's signed record."""
    from ..log.records import write_record
    from ..service.keys import checked_key
    from ..service.loading import load_afresh
    from ..service.problems import damaged

    with existing_database(settings) as db:
        signer, loaded = checked_key(db, settings.key_path), load_afresh(db, game)
    if loaded.damage:
        raise damaged(loaded.damage)
    say(json.dumps(write_record(loaded.match, loaded.names, signer)))


@click.group()
def disputes() -> None:
    """See disputes, and rule on them."""


@disputes.command("list")
@click.option("--open", "open_only", is_flag=True, help="Only those with no ruling yet.")
@with_settings
def list_disputes(settings: "Settings", open_only: bool) -> None:
    """List disputes, oldest first."""
    from ..store.disputes import of_server

    with existing_database(settings) as db, db.read() as connection:
        rows = of_server(connection, open_only)
    for row in rows:
        say("{id}  game {game_id}  seq {seq}  {verdict}  {created_at}".format(**row))
        say(f"  {row['name'] or 'A former player'}: {row['reason']}")
        if row["ruling"]:
            say(f"  Ruling: {row['ruling']}")
    if not rows:
        say("There are no disputes to show.")


@disputes.command()
@click.argument("dispute")
@click.argument("ruling", type=prose)
@with_settings
def rule(settings: "Settings", dispute: str, ruling: str) -> None:
    """Record a ruling, which the game's players see. It doesn't change the game."""
    from ..app import system_clock
    from ..store import disputes as stored

    with existing_database(settings) as db, db.write() as connection:
        if not stored.rule(connection, dispute, ruling, stamp(system_clock())):
            raise click.ClickException("There is no such dispute. See `gofish disputes list`.")
    say("The ruling is recorded.")


@click.group()
def key() -> None:
    """The key that signs receipts."""


@key.command()
@with_settings
def show(settings: "Settings") -> None:
    """Print every public key, newest first."""
    from ..store.keys import public_keys

    with existing_database(settings) as db, db.read() as connection:
        for public_key in public_keys(connection):
            say(public_key)


@key.command()
@with_settings
def rotate(settings: "Settings") -> None:
    """Make a new key. Old public keys stay listed, so old receipts stay good."""
    from ..app import system_clock
    from ..service import keys

    with existing_database(settings) as db:
        signer = keys.rotate(db, settings.key_path, stamp(system_clock()))
    say(f"The new key is {signer.public_key}")
    say(f"Copy {settings.key_path} to any other nodes, then restart each node.")
