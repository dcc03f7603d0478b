"""The follower that rates players, game by game in the global order, with openskill's Plackett-Luce."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from ...core.context import Context
from ...match.events import Finished, Json
from ...pacing import unhurried
from ...store import followers
from ...store.bulk import insert_rows
from ...store.database import Database
from ...store.followers import Batch, Outdated, Write
from ...store.order import Placed
from ...store.tables import events
from ..accounts.tables import players
from ..games.happenings import Voided
from ..games.storage.tables import voids
from .scoresheets import Score, scoresheets
from .tables import rating_steps

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

NAME = "ratings"
TYPES = (Finished.type,)

# Stated here, so that a library's new defaults can't change a rebuild.
FIRST_MU, _FIRST_SIGMA = 25.0, 25 / 3
_FIRST_RATING, _POINTS_A_MU = 1500, 20

_THAT_COUNT = select(events.c.game_id).where(
    events.c.game_id.in_(bindparam("games", expanding=True)),
    events.c.seq == 1,
    events.c.data.contains('"rated":true'),
    ~select(voids).where(voids.c.game_id == events.c.game_id).exists(),
)
# A void is for good, so the same number means the same games.
_VOIDS = select(func.count()).select_from(voids)

_step, _earlier = rating_steps.c, rating_steps.alias("earlier").c
_LAST_STEP = select(func.max(_earlier.position)).where(
    _earlier.player_id == players.c.id, _earlier.position <= bindparam("after")
)
_LATEST = (
    select(_step.player_id, _step.games, _step.mu, _step.sigma)
    .join_from(
        players,
        rating_steps,
        (_step.player_id == players.c.id) & (_step.position == _LAST_STEP.scalar_subquery()),
    )
    .where(players.c.id.in_(bindparam("players", expanding=True)))
)
_DROP = delete(rating_steps).where(
    _step.position > bindparam("after"), _step.position <= bindparam("through")
)


class _Skill(NamedTuple):
    games: int = 0
    mu: float = FIRST_MU
    sigma: float = _FIRST_SIGMA


def rating(mu: float) -> int:
    return round(_FIRST_RATING + _POINTS_A_MU * (mu - FIRST_MU))


def prepare(db: Database, batch: Batch) -> Write:
    if not batch.events:
        return lambda connection: None
    with db.read() as connection:
        voided = connection.scalar(_VOIDS)
        ids = [placed.game_id for placed in batch.events]
        counting = set(connection.scalars(_THAT_COUNT, {"games": ids}))
    rated = [placed for placed in batch.events if placed.game_id in counting]
    sheets = list(scoresheets(db, rated))
    people = {score.player or "" for _, _, scores in sheets for score in scores}
    skills = _skills(db, people, batch.after)
    rows = [row for placed, _, scores in unhurried(sheets) for row in _rate(skills, placed, scores)]

    def write(connection: Connection) -> None:
        if connection.scalar(_VOIDS) != voided:
            raise Outdated
        # After a void, the old steps stand until the new ones replace them.
        connection.execute(_DROP, {"after": batch.after, "through": batch.through})
        insert_rows(connection, rating_steps, rows)

    return write


def reset(connection: Connection) -> bool:
    return followers.delete_some(connection, rating_steps)


def take_back(ctx: Context, voided: Voided) -> None:
    """Every later rating may rest on that game, so the follower goes over them again."""
    connection = voided.connection
    if voided.match.terms.rated:
        followers.hold(connection, NAME)
        if position := connection.scalar(select(_step.position).filter_by(game_id=voided.match.id)):
            followers.rewind(connection, NAME, position - 1)


def _skills(db: Database, people: Collection[str], after: int) -> dict[str, _Skill]:
    with db.snapshot() as connection:
        followers.require_at(connection, NAME, after)
        found = connection.execute(_LATEST, {"players": list(people), "after": after})
        return {player: _Skill(*skill) for player, *skill in found}


def _rate(skills: dict[str, _Skill], placed: Placed, scores: Sequence[Score]) -> list[Json]:
    """One game's steps. It brings `skills` up to date."""
    model, people = _model(), [score.player or "" for score in scores]
    before = [skills.get(player, _Skill()) for player in people]
    teams = [[model.rating(skill.mu, skill.sigma)] for skill in before]
    ranks = [float(sum(other.merit > score.merit for other in scores)) for score in scores]
    for player, skill, (after,) in zip(people, before, model.rate(teams, ranks), strict=True):
        skills[player] = _Skill(skill.games + 1, after.mu, after.sigma)
    game = {"position": placed.position, "game_id": placed.game_id, "at": placed.event.at}
    return [game | {"player_id": player} | skills[player]._asdict() for player in people]


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # Luck decides most of a game, so one result says less than the library supposes.
    return PlackettLuce(FIRST_MU, _FIRST_SIGMA, beta=2 * _FIRST_SIGMA, kappa=0.0001, tau=0.1)
