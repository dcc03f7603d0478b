"""Recreating the projections from the log, and giving up on events that are lost. Safe while serving."""

from collections.abc import Iterator

from sqlalchemy import Connection

from ..errors import SetupError
from ..store import appender, damage, projections, scan
from ..store.database import Database, fetch_on
from .autoplay import play_on
from .checking import Finding, mark_lost_games
from .loading import CutShort, examine_rows, is_marked_wrongly, update_mark


def rebuild(db: Database) -> Iterator[Finding]:
    """Yields each game once it is done. No mark of damage is cleared unless its log is whole."""
    for page in scan.pages_of_games(db):
        with db.write() as connection:
            scan.hold_states(connection, page)
            done = [_rebuild_game(connection, row.id) for row in page]
        yield from done
    yield from mark_lost_games(db)


def accept_loss(db: Database, game_id: str, now: str) -> None:
    """Let a game go on from the events that are left, or forget one that is wholly gone."""
    wholly_gone = game_id in scan.lost_games(db)
    with db.write() as connection:
        if wholly_gone:
            projections.drop(connection, game_id)
            damage.forget(connection, game_id)
            return
        game, head = examine_rows(fetch_on(connection), game_id)
        if game.damage is None:
            return
        if not isinstance(game.damage, CutShort):
            raise SetupError(
                f"Game {game_id} has not just lost its last events: it is damaged at {game.damage}. "
                "Put its rows back from a backup."
            )
        match, kept = game.match, game.match.seq
        play_on(match, game.row.bot_seed, now)
        appender.write(connection, [appender.Change(game.row, match, kept)])
        projections.replace(connection, match, game.row.visibility)
        update_mark(connection, game, head)  # So that there is a mark to date the release.
        damage.release(connection, game_id)


def _rebuild_game(connection: Connection, game_id: str) -> Finding:
    game, head = examine_rows(fetch_on(connection), game_id)
    if is_marked_wrongly(game, head):
        update_mark(connection, game, head)
    # A damaged game keeps the rows it has: they know more than its sound part does.
    if game.match.events and not (game.damage and projections.exists(connection, game_id)):
        projections.replace(connection, game.match, game.row.visibility)
    return Finding(game_id, game.damage)
