"""The reasons for rulings on pairings. They are read, reported and removed as any ruling's words are."""

import re
from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta
from sqlalchemy import Connection, Row, Subquery, Text, cast, func, insert, select, union_all

from ...accounts.tables import players
from ...core.actor import Actor
from ...eventstore.bulk import upsert
from ...games.public import MOST_RULINGS, hidden_statements, rulings, speech
from ...support.language import t
from ...support.problems import limit_reached
from ...support.text import Quote
from ...telling.names import player_name
from .state import League, Pairing
from .tables import pairing_rulings, pairings

_own, _of_game = pairing_rulings.c, rulings.c
_ID = re.compile(r"(\w+)i([0-9]{1,4})")


class Reason(TypedDict):
    """For the latest ruling that decided a pairing, or opened it again."""

    id: Annotated[str, Meta(description="The `message` to report it by")]
    arbiter: Annotated[str | None, Meta(description="Null for the operator")]
    name: str
    at: str
    text: str | None
    hidden: Literal["withheld", "removed"] | None


def add(connection: Connection, pairing: Pairing, actor: Actor, text: str, now: str) -> None:
    earlier = connection.scalar(select(func.count()).where(_own.pairing_id == pairing.row.id)) or 0
    if earlier >= MOST_RULINGS:
        raise limit_reached("rulings_per_game", MOST_RULINGS, "This pairing has had that many.")
    place = {"pairing_id": pairing.row.id, "number": earlier + 1}
    connection.execute(
        insert(pairing_rulings), place | {"arbiter_id": actor.me, "at": now, "text": text}
    )


def is_latest(connection: Connection, pairing: Pairing, actor: Actor, text: str) -> bool:
    said = _said(pairing.row.league_id).c
    its = select(said.arbiter_id, said.text).where(said.pairing == pairing.row.id)
    latest = connection.execute(its.order_by(said.at.desc(), said.number.desc()).limit(1))
    return latest.first() == (actor.me, text)


def of_league(
    connection: Connection, league: League, actor: Actor, judges: bool
) -> dict[str, Reason]:
    """By pairing. A player has only those of their own."""
    mine = [each.row.id for each in league.pairings if actor.player in each.players]
    if not (judges or mine):
        return {}
    said = _said(league.row.id)
    id_ = said.c.about + "i" + cast(said.c.number, Text)
    struck = select(hidden_statements).filter_by(game_id=said.c.about, id=id_).exists()
    reaches = speech.ruling_reaches(said.c.arbiter_id, actor.me)
    query = (
        select(
            said, id_.label("id"), players.c.name, struck.label("struck"), reaches.label("reaches")
        )
        .outerjoin_from(said, players, players.c.id == said.c.arbiter_id)
        .where(*[] if judges else [said.c.pairing.in_(mine)])
        .order_by(said.c.at, said.c.number)
    )
    return {row.pairing: _shown(row, judges) for row in connection.execute(query)}


def quote(connection: Connection, id_: str) -> Quote | None:
    row = _find(connection, id_)
    if row is None or row.name is None:
        return None
    struck = select(hidden_statements).filter_by(game_id=row.pairing_id, id=id_)
    if connection.scalar(struck):
        return None
    return Quote("ruling", None, row.arbiter_id, row.text, (row.first_id, row.second_id))


def strike(connection: Connection, id_: str) -> None:
    if row := _find(connection, id_):
        upsert(connection, hidden_statements, {"game_id": row.pairing_id, "id": id_}, keep=True)


def _find(connection: Connection, id_: str) -> Row[Any] | None:
    if not (found := _ID.fullmatch(id_)):
        return None
    query = select(pairing_rulings, players.c.name, pairings.c.first_id, pairings.c.second_id)
    query = query.join(players, players.c.id == _own.arbiter_id)
    query = query.join(pairings, pairings.c.id == _own.pairing_id)
    its = _own.pairing_id == found[1], _own.number == int(found[2])
    return connection.execute(query.where(*its)).first()


def _said(league_id: str) -> Subquery:
    """Rulings on its pairings, and those that voided or awarded their latest games."""
    ours = select(pairings.c.id.label("pairing")).filter_by(league_id=league_id)
    words = "number", "arbiter_id", "at", "text"
    own = ours.add_columns(_own.pairing_id.label("about"), *(_own[name] for name in words))
    of_games = ours.add_columns(_of_game.game_id, *(_of_game[name] for name in words))
    decides = (_of_game.void != 0) | _of_game.winners.is_not(None)
    return union_all(
        own.where(_own.pairing_id == pairings.c.id),
        of_games.where(_of_game.game_id == pairings.c.game_id, decides),
    ).subquery()


def _shown(row: Row[Any], judges: bool) -> Reason:
    arbiter = row.arbiter_id
    hidden: Literal["withheld", "removed"] | None = None
    if arbiter and (row.struck or row.name is None):
        hidden = "removed"
    elif arbiter and not (judges or row.reaches):
        hidden = "withheld"
    return {
        "id": row.id,
        "arbiter": arbiter,
        "name": player_name({arbiter: row.name}, arbiter) if arbiter else t("The operator"),
        "at": row.at,
        "text": None if hidden else row.text,
        "hidden": hidden,
    }
