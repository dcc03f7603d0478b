"""Routes for players."""

from apiflask import APIBlueprint

from ..log.events import Json
from ..service import accounts, listing
from ..store.players import Caller
from . import answers, inputs
from .request import context
from .routing import route

routes = APIBlueprint("players", __name__)


@route(
    routes, "POST /players", auth=None, body=inputs.NewPlayer, answer=answers.SignedUp, status=201
)
def sign_up(body: inputs.NewPlayer) -> Json:
    """Sign up

    The token and the recovery code are shown only here.
    """
    return accounts.sign_up(context(), body.name, body.device or "")


@route(routes, "GET /me", answer=answers.Player)
def get_me(caller: Caller) -> Json:
    """Who I am"""
    return {"id": caller.id, "name": caller.name}


@route(routes, "GET /me/games", query=inputs.InboxQuery, answer=answers.Inbox)
def list_my_games(caller: Caller, query: inputs.InboxQuery) -> Json:
    """My games, my turn and nearest deadline first"""
    return listing.inbox(context(), caller.id, query.turn == "mine", query.status, query.cursor)
