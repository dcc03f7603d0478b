"""The route for a review."""

from ...api.request import context
from ...api.routing import api_routes, route
from ...core.actor import Actor
from ...match.events import Json
from .review_service import review_of
from .review_shapes import Review, ReviewQuery

reviews = api_routes("reviews", "Proof")


@route(
    reviews,
    "GET /games/<id:game_id>/review",
    auth="optional",
    query=ReviewQuery,
    answer=Review,
    problems=[403, 409],
)
def get_review(game_id: str, actor: Actor, query: ReviewQuery) -> Json:
    """A finished game from one seat: its lessons, its chance of winning, and a grade for each ask"""
    return review_of(context(), actor, game_id, query.as_)
