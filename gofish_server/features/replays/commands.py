"""`gofish verify` and `gofish replay`, which need no server, database or settings."""

import json
import re
from collections.abc import Callable
from typing import BinaryIO, NoReturn, TypeVar

import click

from ...match.events import Json
from ...match.sight import StillHidden, revealed_deal, sight_for, widest_sight
from ...match.state import Match
from ...proof import findings
from ...proof.records import MAX_RECORD_BYTES, Record, Unreadable, read_receipt, read_record
from ...proof.verdicts import Report
from ...proof.verdicts import verify as verify_record
from ...shell import say
from ...telling.names import Names, distinct, seat_names
from ...telling.views import frames
from .review import review, worded

T = TypeVar("T")

_EXIT = {"valid": 0, "invalid": 1, "unreadable": 2, "consistent": 3}


def _give_up(file: BinaryIO, what: str, error: Exception) -> NoReturn:
    name = click.format_filename(str(getattr(file, "name", "<stdin>")))
    say(f"{name} is not a {what} that this version can read: {error}.", err=True)
    raise SystemExit(_EXIT["unreadable"])


def _read(file: BinaryIO, what: str, reader: Callable[[bytes], T]) -> T:
    try:
        return reader(file.read(MAX_RECORD_BYTES + 1))
    except (Unreadable, OSError) as error:
        _give_up(file, what, error)


def _checked(
    file: BinaryIO, keys: tuple[str, ...] = (), kept: Json | None = None
) -> tuple[Record, Report]:
    record = _read(file, "record", read_record)
    try:
        return record, verify_record(record, keys, kept)
    except Unreadable as error:
        _give_up(file, "record", error)


def _keys(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    keys = tuple(key.strip().strip('"').lower() for key in given)
    if not all(re.fullmatch("[0-9a-f]{64}", key) for key in keys):
        raise click.BadParameter("a key is 64 hex digits, as listed at /api/v1/server.")
    return keys


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--key",
    "keys",
    metavar="HEX",
    multiple=True,
    callback=_keys,
    help="A public key to trust. Repeatable.",
)
@click.option("--receipt", type=click.File("rb"), help="A receipt that you kept from the game.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as one JSON object.")
def verify(file: BinaryIO, keys: tuple[str, ...], receipt: BinaryIO | None, as_json: bool) -> None:
    """Check a record offline. FILE may be - for standard input.

    Exits 0 if it is a finished game, valid and signed by --key; 1 if it is not valid; 2 if it is not
    a record that this version can read; 3 if it is consistent, but unfinished or without --key.
    """
    record, report = _checked(
        file, keys, _read(receipt, "receipt", read_receipt) if receipt else None
    )
    found = findings.as_json(record, report)
    for line in [json.dumps(found)] if as_json else findings.as_lines(found):
        say(line)
    raise SystemExit(_EXIT[report.verdict])


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--as", "--seat", "as_", metavar="SEAT", help="A seat's number or name, or all.  [default: all]"
)
def replay(file: BinaryIO, as_: str | None) -> None:
    """Tell a record turn by turn, and then its lessons. FILE may be - for standard input."""
    record, report = _checked(file)
    if report.verdict == "invalid":
        say(f"NOT VALID: {report.problem}.")
        raise SystemExit(_EXIT["invalid"])
    match = report.match
    who = distinct(seat_names(match.seats, record.players))
    try:
        sight = sight_for(match, None, _seat(as_, who)) if as_ else widest_sight(match, None)
    except StillHidden:
        say("The game is unfinished, so only its public story can be told.")
        sight = widest_sight(match, None)
    for frame in frames(match, record.players, sight):
        say(f"{frame['seq']:>4}  {frame['text']}")
        for seat, hand in _hands_to_show(frame):
            say(f"        {who[seat]} holds {' '.join(hand) or 'no cards'}")
    if match.status == "finished":
        _say_lessons(match, record.players, who, None if sight.everything else sight.seat)
    if match.status == "finished" and (seed := revealed_deal(match)["seed"]):
        say(f"To play this deal again, create a game with the seed {seed}")


def _say_lessons(match: Match, names: Names, who: list[str], viewer: int | None) -> None:
    """All of one seat's, or the first of each person's."""
    people = [seat for seat, occupant in enumerate(match.seats) if not occupant.bot]
    for seat in people if viewer is None else [viewer]:
        reviewed = review(match.id, match.secret, match.events, seat)
        lessons = worded(reviewed, match, names, viewer)["lessons"]
        say(f"Lessons for {who[seat]}:" if lessons else f"No moment stood out for {who[seat]}.")
        for lesson in lessons[:1] if viewer is None else lessons:
            say(f"{lesson['seq']:>4}  {lesson['title']}. {lesson['text']}")


def _seat(typed: str, who: list[str]) -> int | str:
    for seat, name in enumerate(who):
        if typed == str(seat) or typed.casefold() == name.casefold() != "all":
            return seat
    if typed == "all":
        return typed
    raise click.BadParameter(
        f"give a name, a seat from 0 to {len(who) - 1}, or all.", param_hint="--as"
    )


def _hands_to_show(frame: Json) -> list[tuple[int, list[str]]]:
    """The visible hands that this event changed."""
    changed = {draw["seat"] for draw in frame["drawn"]}
    if frame["given"]:
        changed |= {frame["event"]["data"]["seat"], frame["event"]["data"]["target"]}
    hands = {seat["seat"]: seat["hand"] for seat in frame["seats"] if "hand" in seat}
    if frame["you"]:
        hands[frame["you"]["seat"]] = frame["you"]["hand"]
    return [(seat, hand) for seat, hand in sorted(hands.items()) if seat in changed]
