"""A game as the actor may see it: what its log shows, and what is kept beside the log."""

from typing import Annotated

from msgspec import Meta

from ..core.actor import Actor
from ..core.context import Context
from ..match import fold
from ..match.phases import require_seq
from ..match.sight import sight_of
from ..match.terms import Visibility
from ..support.pacing import paced
from ..telling.packs import Pack
from ..telling.views import MatchView, view
from . import deadlines, packs, queries, uptime
from .loader import Loaded


class View(MatchView):
    clock_waits: Annotated[
        bool,
        Meta(
            description="The seat to play was away at the deal, or was kept waiting by one who was. "
            "When it next fetches a view, `deadline` may come nearer"
        ),
    ]
    visibility: Visibility
    invite: Annotated[str | None, Meta(description="Only for those with a seat")]
    void: Annotated[
        bool, Meta(description="By a ruling. One that was unfinished shows as cancelled")
    ]
    awarded: Annotated[
        list[int] | None,
        Meta(description="The winners by a ruling, which outranks `result`. It stops a game too"),
    ]
    rematch: str | None
    paused: Annotated[bool, Meta(description="Its league has stopped its clock")]
    pack: Annotated[Pack | None, Meta(description="Null for plain cards, as when it is deleted")]


def view_of(
    ctx: Context, actor: Actor, game: Loaded, at: int | None = None, as_: int | str | None = None
) -> View:
    sight, match, rematch = sight_of(game.match, actor.player, as_), game.match, None
    if match.status == "finished" or game.overruled:
        with ctx.db.read() as connection:
            rematch = queries.live_rematch(connection, match.id)
    seated = match.seat_of(actor.player) is not None
    if at is not None:
        require_seq(match, at)
        match = fold.rewind(match, at, paced)
    pack = packs.of_game(ctx, actor, match)
    shown = view(match, game.names, sight, pack)
    if match.holidays and at is None:
        for seat in shown["seats"]:  # A holiday that runs its course ends with no event.
            if (seat["away_until"] or "") <= ctx.now():
                seat["away_until"] = None
    waits = False
    if not game.overruled:
        deadlines.note_arrival(ctx, game.match, actor.player)
        if at is None:
            shown["deadline"], waits = deadlines.true_deadline(ctx, match)
    if game.called_off and at is None:
        shown |= {"status": "cancelled", "turn": None, "deadline": None}
        if you := shown["you"]:
            you["legal"] = {"ranks": [], "targets": []}
    paused = bool(at is None and not match.ended and uptime.held_since(ctx.db.fetch, match))
    return {
        **shown,
        "pack": pack,
        "paused": paused,
        "clock_waits": waits,
        "deadline": None if paused else shown["deadline"],
        "void": game.void,
        "awarded": list(game.awarded) if game.awarded else None,
        "visibility": game.row.visibility,
        "invite": game.row.invite if seated else None,
        "rematch": rematch if seated else None,
    }
