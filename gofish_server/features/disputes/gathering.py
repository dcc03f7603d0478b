"""A player's disputes, replies and refused asks, for their copy of their data."""

from sqlalchemy import select

from ...core.context import Context
from ..accounts.gathering import rows
from ..accounts.happenings import Gathering
from .tables import disputes, refusals, replies


def gather(ctx: Context, wanted: Gathering) -> None:
    case, reply, ask = disputes.c, replies.c, refusals.c
    raised = select(
        case.id,
        case.game_id.label("game"),
        case.seq,
        case.reason,
        case.created_at,
        case.ruling,
        case.ruled_at,
    )
    written = select(reply.dispute_id.label("dispute"), reply.at, reply.text)
    refused = select(ask.game_id.label("game"), ask.at, ask.seq, ask.code, ask.target, ask.rank)
    theirs = {"player_id": wanted.player}
    wanted.data.update(
        disputes=rows(ctx, raised.filter_by(**theirs).order_by(case.created_at)),
        replies=rows(ctx, written.filter_by(**theirs).order_by(reply.at, reply.number)),
        refusals=rows(ctx, refused.filter_by(**theirs).order_by(ask.at, ask.number)),
    )
