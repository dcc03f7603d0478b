"""A player's complaint about another, or about one of their messages."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from ...core.actor import Actor
from ...core.context import Context
from ...core.credentials import new_id
from ...core.cursors import page_by_time
from ...match.events import Json
from ...problems import Invalid, NotFound, limit_reached, no_such_player
from ...telling.names import player_name
from ..accounts import storage as players
from ..accounts.happenings import Erased
from ..accounts.service import require_account
from ..games.happenings import Quote
from ..games.loader import load_for
from .tables import reports

MOST_OPEN = 50  # From one player.
PAGE = 50

_report = reports.c


def make(ctx: Context, actor: Actor, player: str | None, message: str | None, reason: str) -> Json:
    """Reporting the same thing again, while that is open, adds nothing."""
    game_id = None
    if message:
        said = quoted(ctx, message)
        load_for(ctx, actor, said["game"]).match.own_seat(actor.me)
        player, game_id = said["player"], said["game"]
    if player in (None, actor.me):
        raise Invalid("invalid_field", "Give another `player`, or a `message` of theirs.")
    about = {"reporter_id": actor.me, "player_id": player, "message_id": message or ""}
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        if not players.find(connection, player or ""):
            raise no_such_player()
        query = select(reports).where(_report.reporter_id == actor.me, _report.closed_at.is_(None))
        mine = connection.execute(query).mappings().all()
        for earlier in mine:
            if all(earlier[name] == value for name, value in about.items()):
                return {"id": earlier["id"]}
        if len(mine) >= MOST_OPEN:
            raise limit_reached("open_reports", MOST_OPEN, "Wait for an arbiter to read yours.")
        row = {"id": new_id(), "game_id": game_id, "reason": reason, "created_at": ctx.now()}
        connection.execute(insert(reports), about | row)
    return {"id": row["id"]}


def open_ones(ctx: Context, actor: Actor, cursor: str | None) -> Json:
    """Oldest first. An arbiter is not shown who has reported them."""
    actor.require_arbiter()
    query = select(reports).where(
        _report.closed_at.is_(None), _report.player_id != (actor.player or "")
    )
    with ctx.db.read() as connection:
        rows, next_ = page_by_time(
            connection, query, (_report.created_at, _report.id), cursor, PAGE
        )
        names = players.names(connection, {p for r in rows for p in (r.player_id, r.reporter_id)})
    ctx.announce(wanted := Quote([row.message_id for row in rows], {}))
    shown = [
        {
            "id": row.id,
            "player": {"id": row.player_id, "name": player_name(names, row.player_id)},
            "reporter": {"id": row.reporter_id, "name": player_name(names, row.reporter_id)},
            "reason": row.reason,
            "message": row.message_id or None,
            "text": wanted.found.get(row.message_id, {}).get("text"),
            "created_at": row.created_at,
        }
        for row in rows
    ]
    return {"reports": shown, "next": next_}


def quoted(ctx: Context, message: str) -> Json:
    ctx.announce(wanted := Quote([message], {}))
    if message not in wanted.found:
        raise NotFound("message_not_found", "There is no such message. It may have been removed.")
    return wanted.found[message]


def close(connection: Connection, player: str, now: str, which: ColumnElement[bool]) -> int:
    still_open = _report.player_id == player, _report.closed_at.is_(None), which
    return connection.execute(update(reports).where(*still_open).values(closed_at=now)).rowcount


def erase(ctx: Context, erased: Erased) -> None:
    theirs = (_report.player_id == erased.player) | (_report.reporter_id == erased.player)
    erased.connection.execute(delete(reports).where(theirs))
