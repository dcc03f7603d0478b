"""The follower that rates players, game by game in the global order, with openskill's Plackett-Luce."""

from functools import cache
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select

from ...core.context import Context
from ...match.events import Finished
from ...store import followers
from ...store.order import Placed
from ...store.tables import events
from ..games.happenings import Voided
from ..games.storage.tables import voids
from .scoresheets import scoresheet
from .tables import rating_steps

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

NAME = "ratings"
TYPES = (Finished.type,)

# Stated here, so that a library's new defaults can't change a rebuild.
FIRST_MU, _FIRST_SIGMA = 25.0, 25 / 3
_FIRST_RATING, _POINTS_A_MU = 1500, 20

_COUNTS = select(events.c.seq).where(
    events.c.game_id == bindparam("game"),
    events.c.seq == 1,
    events.c.data.contains('"rated":true'),
    ~select(voids).where(voids.c.game_id == bindparam("game")).exists(),
)
_ADD = insert(rating_steps)
_step = rating_steps.c
_LATEST = select(rating_steps).where(_step.player_id == bindparam("player"))
_LATEST = _LATEST.order_by(_step.position.desc()).limit(1)


def rating(mu: float) -> int:
    return round(_FIRST_RATING + _POINTS_A_MU * (mu - FIRST_MU))


def latest(connection: Connection, player: str) -> Row[Any] | None:
    return connection.execute(_LATEST, {"player": player}).first()


def apply(connection: Connection, placed: Placed) -> None:
    if not connection.scalar(_COUNTS, {"game": placed.game_id}):
        return
    if (sheet := scoresheet(connection, placed.game_id, count_asks=False)) is None:
        return
    scores, model = sheet[1], _model()
    before = [latest(connection, score.player or "") for score in scores]
    teams = [[model.rating(step.mu, step.sigma) if step else model.rating()] for step in before]
    ranks = [float(sum(other.merit > score.merit for other in scores)) for score in scores]
    game = {"position": placed.position, "game_id": placed.game_id, "at": placed.event.at}
    rows = [
        game
        | {"player_id": score.player, "games": step.games + 1 if step else 1}
        | {"mu": after.mu, "sigma": after.sigma}
        for score, step, (after,) in zip(scores, before, model.rate(teams, ranks), strict=True)
    ]
    connection.execute(_ADD, rows)


def reset(connection: Connection) -> None:
    connection.execute(delete(rating_steps))


def take_back(ctx: Context, voided: Voided) -> None:
    """Every later rating may rest on that game, so the follower goes over them again."""
    connection = voided.connection
    if voided.match.terms.rated:
        followers.hold(connection, NAME)
        if position := connection.scalar(select(_step.position).filter_by(game_id=voided.match.id)):
            connection.execute(delete(rating_steps).where(_step.position >= position))
            followers.rewind(connection, NAME, position - 1)


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # Luck decides most of a game, so one result says less than the library supposes.
    return PlackettLuce(FIRST_MU, _FIRST_SIGMA, beta=2 * _FIRST_SIGMA, kappa=0.0001, tau=0.1)
