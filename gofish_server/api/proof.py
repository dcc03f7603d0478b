"""Routes for going through a game and settling a turn."""

from apiflask import APIBlueprint
from flask import Response

from ..log.events import Json
from ..log.records import write_record
from ..log.sight import widest_sight
from ..log.summary import summary
from ..log.view import frames
from ..service import auditing, disputing
from ..service.loading import Visitor, load_for, own_seat
from ..service.problems import not_seated
from ..service.review import review
from ..service.sights import require_finished, require_seen, sight_of
from ..store.players import Caller
from . import evidence, inputs
from .request import context, player_or_address, seen_hash, visitor
from .routing import also_200, encoded_response, json_response, list_response, route

routes = APIBlueprint("proof", __name__)


@route(
    routes,
    "GET /games/<id:game_id>/replay",
    auth="optional",
    query=inputs.ReplayQuery,
    answer=evidence.Frames,
    problems=[403, 409],
    openapi={"parameters": [inputs.SEEN_HASH]},
)
def get_replay(game_id: str, caller: Caller | None, query: inputs.ReplayQuery) -> Response:
    """The table after every event, in one answer"""
    who = visitor(caller, query.invite)
    game = load_for(context(), game_id, who)
    sight = sight_of(game.match, who.player, query.as_)
    require_seen(game.match, query.after, seen_hash())
    return list_response("frames", frames(game.match, game.names, sight, query.after))


@route(
    routes,
    "GET /games/<id:game_id>/summary",
    auth="optional",
    query=inputs.Watching,
    answer=evidence.Summary,
    problems=[409],
)
def get_summary(game_id: str, caller: Caller | None, query: inputs.Watching) -> Json:
    """A finished game in numbers"""
    game = load_for(context(), game_id, visitor(caller, query.invite))
    require_finished(game.match)
    return summary(game.match, game.names)


@route(
    routes,
    "GET /games/<id:game_id>/record",
    auth="optional",
    query=inputs.Watching,
    answer=evidence.Record,
    problems=[409],
)
def get_record(game_id: str, caller: Caller | None, query: inputs.Watching) -> Json:
    """The signed record, for `gofish verify`"""
    ctx = context()
    game = load_for(ctx, game_id, visitor(caller, query.invite))
    return write_record(game.match, game.names, ctx.signer)


@route(
    routes,
    "GET /games/<id:game_id>/audit/<seq:seq>",
    auth="optional",
    query=inputs.Watching,
    answer=evidence.Audit,
)
def get_audit(game_id: str, seq: int, caller: Caller | None, query: inputs.Watching) -> Json:
    """The verdict on one event

    The game is rebuilt from its stored rows. The full evidence opens when the game has finished.
    """
    db = context().db
    game, sight = auditing.examine(db, game_id, visitor(caller, query.invite))
    return auditing.verdict_on(db, game, sight, seq)


@route(
    routes,
    "POST /games/<id:game_id>/disputes",
    rate="disputes_per_hour",
    body=inputs.NewDispute,
    answer=evidence.Dispute,
    status=201,
    problems=[403, 409],
    openapi=also_200(evidence.Dispute, "A retry: this dispute was stored before"),
)
def dispute_turn(game_id: str, caller: Caller, body: inputs.NewDispute) -> Response:
    """Dispute a turn"""
    dispute, is_new = disputing.dispute(context(), game_id, caller.id, body.seq, body.reason)
    return json_response(dispute, 201 if is_new else 200)


@route(routes, "GET /games/<id:game_id>/disputes", answer=evidence.Disputes, problems=[403, 422])
def list_disputes(game_id: str, caller: Caller) -> Response:
    """A game's disputes, for its players"""
    return list_response("disputes", disputing.of_game(context(), game_id, caller.id))


@route(routes, "GET /games/<id:game_id>/refusals", answer=evidence.Refusals, problems=[403, 409])
def list_refusals(game_id: str, caller: Caller) -> Json:
    """My refused asks; everyone's once the game has finished"""
    ctx = context()
    game = load_for(ctx, game_id, Visitor(caller.id))
    own_seat(game.match, caller.id)
    return {
        "refusals": auditing.visible_refusals(ctx.db, game, widest_sight(game.match, caller.id))
    }


@route(
    routes,
    "GET /games/<id:game_id>/review",
    rate="analyses_per_minute",
    auth="optional",
    query=inputs.ReviewQuery,
    answer=evidence.Review,
    problems=[403, 409],
)
def get_review(game_id: str, caller: Caller | None, query: inputs.ReviewQuery) -> Response:
    """For each of a seat's asks in a finished game: its chance, and the expert's choice"""
    ctx, who = context(), visitor(caller, query.invite)
    match = load_for(ctx, game_id, who).match
    require_finished(match)
    seat = sight_of(match, who.player, query.as_).seat
    if seat is None:
        raise not_seated()
    work = review, match.id, match.secret, match.events, seat
    return encoded_response(ctx.db.runtime.compute(player_or_address(caller), *work))
