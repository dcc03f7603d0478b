"""Routes for players."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

from ...accounts import activity, blocks, devices, hosts, invitations, service
from ...accounts.activity import Activity
from ...accounts.blocks import Players
from ...accounts.characters import Character
from ...accounts.devices import IssuedToken, SignedIn, Token
from ...accounts.invitations import MOST_USES, Link
from ...accounts.service import SignedUp
from ...api.fields import Body, Id, Name, Nothing, Paged
from ...api.request import address, context
from ...api.routing import api_routes, route
from ...api.site import site
from ...core.actor import Actor
from ...support.catalogues import languages
from ...support.problems import Invalid
from ..leagues.membership import room_in_league
from ..lobbies.creation import room_in_game
from ..lobbies.departures import leave_everything, part_ways
from . import ways_back
from .ways_back import Me

routes = api_routes("players", "Players")


RetrySecret = Annotated[
    str | None,
    Field(
        min_length=32,
        max_length=200,
        description="Random text, to keep secret. If the answer is lost, send the same request "
        "within 30 minutes: it gets a new token, in place of the first",
    ),
]


class NewPlayer(Body):
    name: Name
    device: Name | None = Field(None, description="A label for this token")
    invite: str | None = Field(None, max_length=500, description="Where sign-up is by invitation")
    invited_to: Id | None = Field(None, description="The game's id, if `invite` is a game's")
    retry_secret: RetrySecret = None


class AccountChange(Body):
    name: Name = Field(default_factory=str)
    character: Character | None = None
    language: str | None = Field(
        None,
        max_length=35,
        description="One of the server's `languages`, or null to follow the browser",
    )


class SignIn(Body):
    code: str = Field(
        max_length=500, description="A recovery code, or a device's or a mailed link, or its code"
    )
    device: Name | None = Field(None, description="A label for this token")
    end_other_sessions: bool = False
    retry_secret: RetrySecret = None


class CodeCheck(Body):
    code: str = Field(max_length=500)
    saved: bool = Field(False, description="I have it somewhere safe, so it is a way back")


class NewInvitation(Body):
    uses: int = Field(1, ge=1, le=MOST_USES)


class NewToken(Body):
    scope: Literal["play"]
    device: Name | None = Field(None, description="A label for this token")


class RecoveryCode(TypedDict):
    recovery_code: str


class Tokens(TypedDict):
    tokens: list[Token]


@route(
    routes,
    "POST /players",
    rate="signups_per_hour",
    auth=None,
    body=NewPlayer,
    status=201,
    problems=[403],
)
def sign_up(body: NewPlayer) -> SignedUp:
    """Sign up

    The token and the recovery code are shown only here.
    """
    ctx, to, room = context(), body.invited_to, None
    if to and body.invite and hosts.is_closed(ctx):
        room = room_in_game(ctx, to, body.invite) or room_in_league(ctx, to, body.invite)
    return service.sign_up(ctx, body.name, body.device or "", body.invite, room, body.retry_secret)


@route(routes, "GET /me", for_play=True)
def get_me(actor: Actor) -> Me:
    """Who I am"""
    return ways_back.about_me(context(), actor)


@route(routes, "PATCH /me", body=AccountChange)
def rename_me(actor: Actor, body: AccountChange) -> Me:
    """Change my name, character or language"""
    if not body.model_fields_set:
        raise Invalid("invalid_field", "Give `name`, `character` or `language`.")
    language = body.language and {it.lower(): it for it in languages()}.get(body.language.lower())
    if body.language is not None and not language:
        raise Invalid(
            "invalid_field", f"`language` should be null or one of {', '.join(languages())}."
        )
    if body.name:
        service.rename(context(), actor, body.name)
        actor = actor._replace(name=body.name)
    choices = {"character": body.character, "language": language}
    if given := {name: choices[name] for name in body.model_fields_set & choices.keys()}:
        service.choose(context(), actor, **given)
    return ways_back.about_me(context(), actor)


@route(routes, "DELETE /me")
def delete_me(actor: Actor) -> None:
    """Delete my account

    This resigns my running games and erases my name, tokens, messages and addresses.
    """
    # Games first, so that after a crash the player still has a token to try again with.
    leave_everything(context(), actor)
    service.erase(context(), actor)
    leave_everything(context(), actor)  # Another device may have joined a game meanwhile.


@route(routes, "GET /me/tokens")
def list_tokens(actor: Actor) -> Tokens:
    """My devices"""
    return {"tokens": devices.of_player(context(), actor)}


@route(routes, "POST /me/tokens", body=NewToken, status=201)
def create_token(actor: Actor, body: NewToken) -> IssuedToken:
    """A token for a bot or a script, which can play but can't change my account"""
    return devices.new_play_token(context(), actor, body.device or "")


@route(routes, "DELETE /me/tokens/<id:token_id>")
def revoke_token(token_id: str, actor: Actor) -> None:
    """Sign a device out, and end its streams"""
    devices.revoke(context(), actor, token_id)


@route(routes, "DELETE /me/tokens")
def revoke_other_tokens(actor: Actor) -> None:
    """Sign out every device but this one"""
    devices.revoke_others(context(), actor)


@route(routes, "GET /me/activity", query=Paged)
def get_activity(actor: Actor, query: Paged) -> Activity:
    """My account's history, newest first"""
    return activity.of_player(context(), actor, actor.me, query.cursor)


@route(routes, "POST /invitations", body=NewInvitation, status=201)
def create_invitation(actor: Actor, body: NewInvitation) -> Link:
    """A link that lets people sign up, for 14 days (arbiter)"""
    return invitations.make(context(), actor, body.uses, site())


@route(routes, "POST /me/links", body=Nothing, status=201)
def create_link(actor: Actor, body: Nothing) -> Link:
    """A link that signs in one more device, within ten minutes"""
    return service.new_link(context(), actor, site())


@route(routes, "POST /me/recovery-code", body=Nothing, status=201)
def replace_recovery_code(actor: Actor, body: Nothing) -> RecoveryCode:
    """Replace my recovery code"""
    return {"recovery_code": service.new_recovery_code(context(), actor, actor.me)}


@route(routes, "POST /me/recovery-code/check", body=CodeCheck)
def check_recovery_code(actor: Actor, body: CodeCheck) -> None:
    """Check my recovery code, and maybe say that it is saved

    Any other code is 422 `bad_code`.
    """
    ways_back.check_code(context(), actor, body.code, body.saved)


@route(
    routes,
    "POST /tokens",
    auth=None,
    counted=False,  # Others at the address must not keep a right code from signing in.
    body=SignIn,
    status=201,
    problems=[401],
)
def sign_in(body: SignIn) -> SignedIn:
    """Sign in with a link or a recovery code"""
    stranger = Actor(address=address())
    return devices.sign_in(
        context(),
        stranger,
        body.code,
        body.device or "",
        body.end_other_sessions,
        body.retry_secret,
    )


@route(routes, "GET /me/blocks")
def list_blocks(actor: Actor) -> Players:
    """Those whom I block"""
    return blocks.of_player(context(), actor)


@route(routes, "PUT /me/blocks/<id:player_id>", problems=[422])
def block_player(player_id: str, actor: Actor) -> None:
    """Block a player

    They can't join my games, challenge me or write to me. Running games go on.
    """
    blocks.block(context(), actor, player_id)
    part_ways(context(), actor, player_id)


@route(routes, "DELETE /me/blocks/<id:player_id>")
def unblock_player(player_id: str, actor: Actor) -> None:
    """Stop blocking a player"""
    blocks.unblock(context(), actor, player_id)
