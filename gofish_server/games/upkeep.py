"""Checking every stored game, and recreating the projections from the log. Safe while serving."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, select, union

from ..core.background import place_events
from ..core.commits import Change
from ..core.context import Context
from ..eventstore import log, order
from ..eventstore.database import Database, fetch_on
from ..eventstore.projections import (
    Projection,
    advance,
    go_back_for_awards,
    progress,
    restart,
    take_in,
)
from ..eventstore.tables import games, left_out
from ..match.autoplay import play_on
from ..match.events import Finished
from ..match.faults import BrokenLog, TooNew
from ..support.pacing import paced
from ..support.problems import SetupError
from . import heads, marks, projections
from .loader import (
    RECENT_REPLAYS,
    CutShort,
    examine_rows,
    is_marked_wrongly,
    load_afresh,
    mark_lost,
    update_mark,
)
from .tables import damage_marks, game_states, memberships

# Long enough for a server to take SQLite's write lock.
_TURN_SECONDS = 0.003

_MARKED = select(damage_marks.c.game_id).where(damage_marks.c.seq.is_not(None))
_LEFT_OUT_UNMARKED = select(left_out.c.game_id).where(left_out.c.game_id.not_in(_MARKED)).distinct()


@dataclass(frozen=True, slots=True)
class Finding:
    game_id: str
    fault: BrokenLog | TooNew | None = None
    stale_projection: bool = False


def check(db: Database) -> Iterator[Finding]:
    """One finding a game. Damaged games are marked, and mended ones released."""
    for page in log.pages_of_games(db):
        for finding, mark_is_wrong in _check_games(db, page):
            if mark_is_wrong:
                load_afresh(db, finding.game_id)
            yield finding
    yield from (_examine(db, game_id) for game_id in _lost_games(db))


def rebuild(ctx: Context) -> Iterator[Finding]:
    """Every game's own rows, and every projection. Yields each game once it is done.

    Finished games are taken in the global order, so that one replay serves all who need it.
    """
    db = ctx.db
    for page in log.pages_of_games(db, without=Finished.type):
        yield from _rebuild_games(db, page)
    yield from (_examine(db, game_id) for game_id in _lost_games(db))
    order.enqueue_strays(db)
    for page in _rebuild_projections(ctx, ctx.wiring.projections):
        yield from _rebuild_games(db, page)


def rebuild_only(ctx: Context, chosen: Sequence[Projection]) -> Iterator[Finding]:
    """Yields each finished game, and then the fault of each that they left out or are waiting at."""
    for page in _rebuild_projections(ctx, chosen):
        yield from map(Finding, page)
    theirs = left_out.c.projection.in_([projection.NAME for projection in chosen])
    with ctx.db.read() as connection:
        ids = set(connection.scalars(select(left_out.c.game_id).where(theirs)))
    for projection in chosen:
        ids.update(_next_games(ctx.db, projection))
    yield from (_examine(ctx.db, game_id) for game_id in sorted(ids))


def _rebuild_projections(ctx: Context, chosen: Sequence[Projection]) -> Iterator[list[str]]:
    """Side by side, from the first event. Yields each page of finished games before they take it.

    A server that runs meanwhile shares the work, and may finish it.
    """
    place_events(ctx)
    for projection in chosen:
        restart(ctx.db, projection)
    with ctx.db.read() as connection:
        end = order.last_position(connection)
    for page, position in order.pages_of_endings(ctx.db, end, RECENT_REPLAYS):
        yield page
        for projection in chosen:
            with suppress(TooNew):  # It waits there for a later version.
                _advance_to(ctx.db, projection, position)


def review_left_out(ctx: Context) -> None:
    """A job. A game that a projection left out is marked as damaged or, once mended, taken in."""
    for (game_id,) in ctx.db.fetch(_LEFT_OUT_UNMARKED, {}):
        if not _examine(ctx.db, game_id).fault:
            with ctx.db.write() as connection:
                take_in(connection, game_id)


def review_awards(ctx: Context) -> None:
    """A job, for a rolling upgrade."""
    for projection in ctx.wiring.projections:
        go_back_for_awards(ctx.db, projection)


def accept_loss(ctx: Context, game_id: str) -> None:
    """Let a game go on from the events that are left, or forget one that is wholly gone."""
    wholly_gone = game_id in _lost_games(ctx.db)
    with ctx.db.write() as connection:
        if wholly_gone:
            order.forget(connection, game_id, after=0)
            projections.drop(connection, game_id)
            marks.forget(connection, game_id)
            return
        game, head = examine_rows(fetch_on(connection), game_id)
        if game.damage is None:
            return
        if not isinstance(game.damage, CutShort):
            raise SetupError(
                f"Game {game_id} has not just lost its last events: it is damaged at {game.damage}. "
                "Put its rows back from a backup."
            )
        order.forget(connection, game_id, after=game.match.seq)
        match, now = game.match.copy(), ctx.now()
        play_on(match, game.row.bot_seed, now, paced)
        ctx.write(
            connection, [Change(game.row, game.match, match, now, was_stopped=game.overruled)]
        )
        projections.replace(connection, match, game.row.visibility)
        update_mark(connection, game, head)  # So that there is a mark to date the release.
        marks.release(connection, game_id)


def _advance_to(db: Database, projection: Projection, position: int) -> None:
    while (now := progress(db, projection)).position < position:
        moved = advance(db, projection, now._replace(last_position=position))
        # Deleting has no reading in between, during which a server could take the write lock.
        if now.resetting or not moved:
            time.sleep(_TURN_SECONDS)


def _next_games(db: Database, projection: Projection) -> list[str]:
    now = progress(db, projection)
    entries, _ = order.read(db, now.position, RECENT_REPLAYS, types=projection.TYPES)
    return [entry.game_id for entry in entries]


def _examine(db: Database, game_id: str) -> Finding:
    """It leaves the game marked if it is damaged, and released if it is not."""
    if heads.head(db.fetch, game_id) is None:
        return Finding(game_id, mark_lost(db, game_id))
    try:
        return Finding(game_id, load_afresh(db, game_id).damage)
    except TooNew as error:
        return Finding(game_id, error)


def _check_games(db: Database, page: Sequence[str]) -> list[tuple[Finding, bool]]:
    """Each with whether its mark is wrong. One whose own row is gone is for `_lost_games`."""
    with db.snapshot() as connection:
        present = connection.scalars(select(games.c.id).where(games.c.id.in_(page))).all()
        return [_check_game(connection, game_id) for game_id in sorted(present)]


def _check_game(connection: Connection, game_id: str) -> tuple[Finding, bool]:
    try:
        game, head = examine_rows(fetch_on(connection), game_id)
    except TooNew as error:
        return Finding(game_id, error), False
    stale = not game.damage and not projections.agree(connection, game.match, game.row.visibility)
    return Finding(game_id, game.damage, stale), is_marked_wrongly(game, head)


def _rebuild_games(db: Database, page: Sequence[str]) -> Iterator[Finding]:
    """They are replayed with no lock held, and only what turns out to be wrong is written."""
    for finding, mark_is_wrong in _check_games(db, page):
        is_wrong = finding.fault or finding.stale_projection or mark_is_wrong
        yield _rebuild_game(db, finding.game_id) if is_wrong else finding


def _rebuild_game(db: Database, game_id: str) -> Finding:
    its_state = select(game_states.c.game_id).filter_by(game_id=game_id)
    try:
        with db.snapshot() as connection:
            game, head = examine_rows(fetch_on(connection), game_id)
        with db.write() as connection:
            connection.execute(its_state.with_for_update())  # Appends to the game now wait.
            if heads.head(fetch_on(connection), game_id) != head:  # It has just been played.
                game, head = examine_rows(fetch_on(connection), game_id)
            if is_marked_wrongly(game, head):
                update_mark(connection, game, head)
            # A damaged game keeps the rows it has: they know more than its sound part does.
            if game.match.events and not (game.damage and projections.exists(connection, game_id)):
                projections.replace(connection, game.match, game.row.visibility)
    except TooNew as error:
        return Finding(game_id, error)
    return Finding(game_id, game.damage)


def _lost_games(db: Database) -> list[str]:
    """Those that a projection or a mark remembers, but whose own row is gone."""
    orphans = [
        select(table.c.game_id).where(~select(games).where(games.c.id == table.c.game_id).exists())
        for table in (game_states, memberships, damage_marks)
    ]
    with db.read() as connection:
        return sorted(connection.scalars(union(*orphans)))
