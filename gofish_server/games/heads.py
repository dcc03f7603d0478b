"""The one query that a request makes about a game whose events are cached."""

from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import bindparam, select

from ..accounts.tables import players
from ..eventstore.database import Fetch
from ..eventstore.log import GameRow
from ..eventstore.tables import events, games
from ..match.plans import Plan, read_plan
from .overruling import overruling_of, read_overruling
from .tables import damage_marks, game_states, memberships, plans


class Head(Struct, frozen=True):
    """All that a request needs besides the events, at one moment."""

    row: GameRow
    last_hash: str | None
    # How long the log is known to have been, from the projection or a mark of damage.
    reached: int
    damaged_seq: int | None
    names: dict[str, str | None]
    plans: dict[str, Plan]
    void: bool
    awarded: tuple[int, ...] | None


_ID = bindparam("id")  # type: ignore[var-annotated]
_LAST_HASH = (
    select(events.c.hash)
    .where(events.c.game_id == _ID)
    .order_by(events.c.seq.desc())
    .suffix_with("LIMIT 1")  # `limit` would add a parameter, which `fetch` doesn't fill in.
    .scalar_subquery()
)
_MEMBER = memberships.c.player_id
_HEAD = (
    select(
        _MEMBER,
        # For a join, a young Postgres plans to read every player, and keeps that plan as they grow.
        select(players.c.name).where(players.c.id == _MEMBER).scalar_subquery(),
        plans.c.plan,
        _LAST_HASH,
        game_states.c.seq,
        damage_marks.c.reached,
        damage_marks.c.seq,
        overruling_of(_ID),
        games,
    )
    .select_from(games)
    .outerjoin(game_states, game_states.c.game_id == games.c.id)
    .outerjoin(damage_marks, damage_marks.c.game_id == games.c.id)
    .outerjoin(memberships, memberships.c.game_id == games.c.id)
    .outerjoin(plans, (plans.c.game_id == games.c.id) & (plans.c.player_id == _MEMBER))
    .where(games.c.id == _ID)
)
_NAME = select(players.c.id, players.c.name).where(players.c.id == _ID)


def head(fetch: Fetch, game_id: str) -> Head | None:
    rows = fetch(_HEAD, {"id": game_id})
    if not rows:
        return None
    last_hash, projected, marked, damaged_seq, overruling, *columns = rows[0][3:]
    reached = max([seq for seq in (projected, marked) if isinstance(seq, int)], default=0)
    return Head(
        GameRow(*columns),
        last_hash,
        reached,
        damaged_seq,
        {row[0]: row[1] for row in rows if row[0]},
        {row[0]: read_plan(row[2]) for row in rows if row[2]},
        *read_overruling(overruling),
    )


def names_of(fetch: Fetch, ids: Iterable[str]) -> dict[str, str | None]:
    return {player: name for id_ in ids for player, name in fetch(_NAME, {"id": id_})}
