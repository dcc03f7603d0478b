"""Routes for players."""

from apiflask import APIBlueprint

from ..log.events import Json
from ..service import accounts, listing
from ..service.notifications import webhooks
from ..service.problems import Unauthorized
from ..store.players import Caller
from . import answers, inputs
from .request import address, context
from .routing import route

routes = APIBlueprint("players", __name__)


@route(
    routes,
    "POST /players",
    rate="signups_per_hour",
    auth=None,
    body=inputs.NewPlayer,
    answer=answers.SignedUp,
    status=201,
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


@route(routes, "PATCH /me", body=inputs.Rename, answer=answers.Player)
def rename_me(caller: Caller, body: inputs.Rename) -> Json:
    """Change my name"""
    accounts.rename(context(), caller.id, body.name)
    return {"id": caller.id, "name": body.name}


@route(routes, "DELETE /me")
def delete_me(caller: Caller) -> None:
    """Delete my account

    This resigns my running games and erases my name, tokens and webhook.
    """
    accounts.delete(context(), caller)


@route(routes, "GET /me/tokens", answer=answers.Tokens)
def list_tokens(caller: Caller) -> Json:
    """My devices"""
    return {"tokens": accounts.devices(context(), caller)}


@route(routes, "DELETE /me/tokens/<id:token_id>")
def revoke_token(token_id: str, caller: Caller) -> None:
    """Sign a device out, and end its streams"""
    accounts.revoke(context(), caller, token_id)


@route(routes, "POST /me/links", body=inputs.Nothing, answer=answers.Link, status=201)
def create_link(caller: Caller, body: inputs.Nothing) -> Json:
    """A link that signs in one more device, within ten minutes"""
    return accounts.new_link(context(), caller.id)


@route(
    routes, "POST /me/recovery-code", body=inputs.Nothing, answer=answers.RecoveryCode, status=201
)
def replace_recovery_code(caller: Caller, body: inputs.Nothing) -> Json:
    """Replace my recovery code"""
    return {"recovery_code": accounts.new_recovery_code(context().db, caller.id)}


@route(
    routes,
    "POST /tokens",
    auth=None,
    body=inputs.SignIn,
    answer=answers.SignedIn,
    status=201,
    problems=[401],
)
def sign_in(body: inputs.SignIn) -> Json:
    """Sign in with a device link or a recovery code"""
    ctx = context()
    ctx.limits.require_unspent("signins_per_hour", address())
    try:
        return accounts.sign_in(ctx, body.code, body.device or "")
    except Unauthorized:
        # Only wrong codes count: a whole class may sign in from one address.
        ctx.limits.count("signins_per_hour", address())
        raise


@route(routes, "GET /me/webhook", answer=answers.Webhook, problems=[404])
def get_webhook(caller: Caller) -> Json:
    """My webhook"""
    return webhooks.current(context(), caller.id)


@route(
    routes,
    "PUT /me/webhook",
    rate="analyses_per_minute",
    body=inputs.NewWebhook,
    answer=answers.Webhook,
)
def set_webhook(caller: Caller, body: inputs.NewWebhook) -> Json:
    """Set where my notifications go"""
    return webhooks.register(context(), caller.id, body.url.strip(), body.format)


@route(routes, "DELETE /me/webhook")
def remove_webhook(caller: Caller) -> None:
    """Stop my notifications"""
    webhooks.remove(context(), caller.id)


@route(
    routes,
    "POST /me/webhook/test",
    rate="analyses_per_minute",
    body=inputs.Nothing,
    answer=answers.TestResult,
    problems=[404],
)
def test_webhook(caller: Caller, body: inputs.Nothing) -> Json:
    """Send a test now, and say how it went"""
    return webhooks.send_test(context(), caller.id)
