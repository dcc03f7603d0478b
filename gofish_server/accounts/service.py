"""Players, and their codes."""

from contextlib import suppress

from sqlalchemy import Connection

from ..core.actor import Actor
from ..core.context import Context
from ..core.credentials import code_hash, digest, new_code, new_id, random_text
from ..core.hooks import Erased
from ..eventstore.database import Unavailable
from ..support.catalogues import ENGLISH
from ..support.language import reader
from ..support.phrases import spoken_span
from ..support.problems import Forbidden, WrongState, no_such_player
from ..support.times import seconds_between, shift
from . import activity, blocks, devices, former_names, hosts, invitations, storage
from .devices import Player, SignedIn
from .invitations import Link
from .storage import bad_token, require_account

LINK_SECONDS = 10 * 60
MAILED_CODE_SECONDS = 30 * 60


class SignedUp(SignedIn):
    recovery_code: str


class FoundPlayer(Player):
    created_at: str


def sign_up(
    ctx: Context,
    name: str,
    device: str = "",
    invite: str | None = None,
    room: invitations.Room | None = None,
    retry_secret: str | None = None,
) -> SignedUp:
    """`invite` is an invitation's code or, with `room`, the invite of that game or league.

    A retry gets the same account, or a lost answer would use up the invitation.
    """
    actor, code, now = Actor(new_id(), name), new_code(6), ctx.now()
    retry = devices.retry_hash(retry_secret, f"sign up {name}")
    with ctx.db.write() as connection:
        if again := devices.answer_again(connection, retry, now):
            storage.change(connection, again["id"], recovery_hash=code_hash(code))
            return {**again, "recovery_code": code}
        storage.add(connection, actor.me, name, code_hash(code), now)
        storage.change(connection, actor.me, browser_language=reader.get().language)
        if room:
            invitations.take_place(connection, room, actor.me)
        elif hosts.signup(ctx.settings, connection) == "invited":
            invitations.spend(connection, invite, now)
        _, token = devices.issue_token(connection, actor.me, device, now, retry=retry)
        activity.note(ctx, connection, actor, actor.me, "signed_up", device)
    return {**devices.as_player(actor), "token": token, "recovery_code": code}


def authenticate(ctx: Context, token: str, address: str = "") -> Actor:
    if (found := storage.by_token(ctx.db.fetch_shared, digest(token))) is None:
        raise bad_token()
    return Actor(*found, address=address)


def rename(ctx: Context, actor: Actor, name: str) -> None:
    actor.require_unmanaged()
    actor.require_unsuspended()
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        me = storage.find(connection, actor.me)
        if me and me.name_locked_until > ctx.now():
            wait = spoken_span(seconds_between(ctx.now(), me.name_locked_until))
            detail = f"An arbiter chose this name. You can change it in about {wait}."
            raise Forbidden("name_locked", detail)
        if me and me.name != name:
            former_names.keep(connection, actor.me, me.name, ctx.now())
        storage.change(connection, actor.me, name=name)


def choose(ctx: Context, actor: Actor, **choices: str | None) -> None:
    """A character or a language, which even a pupil may."""
    with ctx.db.write() as connection:
        if not storage.change(connection, actor.me, **choices):
            raise bad_token()


def note_browser_language(ctx: Context, actor: Actor, language: str) -> None:
    with ctx.db.read() as connection:
        me = storage.find(connection, actor.me)
    if me and (me.browser_language or ENGLISH) != language:
        with suppress(Unavailable), ctx.db.write() as connection:
            storage.change(connection, actor.me, browser_language=language)


def search(
    ctx: Context, actor: Actor, part_of_name: str, most: int | None = None
) -> list[FoundPlayer]:
    actor.require_arbiter()
    with ctx.db.read() as connection:
        rows = storage.search(connection, part_of_name, most)
    return [
        FoundPlayer(
            id=row.id,
            name=row.name,
            created_at=row.created_at,
            role=row.role,
            suspended=bool(row.suspended),
            managed=bool(row.manager_id),
        )
        for row in rows
    ]


def set_role(ctx: Context, actor: Actor, player: str, role: str) -> None:
    with ctx.db.write() as connection:
        if not actor.is_operator:
            hosts.require_host(connection, actor)
        if (found := storage.find(connection, player)) is None:
            raise no_such_player()
        if found.role != role:
            is_unfit = role == "arbiter" and (found.manager_id or found.suspended)
            if not actor.is_operator and (
                is_unfit or player == actor.player or found.role == "reader"
            ):
                detail = "The host can't change their own role or a reader's, or promote a pupil or a suspended player."
                raise WrongState("role_is_fixed", detail)
            hosts.note_role(connection, player, role)
            storage.change(connection, player, role=role)
            activity.note(ctx, connection, actor, player, "role_changed", role)


def new_link(ctx: Context, actor: Actor, site: str) -> Link:
    """A code that signs in one more device. It replaces any earlier one."""
    actor.require_unmanaged()
    code, expires_at = new_code(4), shift(ctx.now(), LINK_SECONDS)
    with ctx.db.write() as connection:
        require_account(connection, actor.me)
        storage.set_link(connection, actor.me, code_hash(code), expires_at)
    # A browser never sends the fragment, so the code reaches no log.
    return {"code": code, "url": f"{site}/link#{code}", "expires_at": expires_at}


def new_mailed_code(connection: Connection, player: str, now: str) -> str:
    """A code that signs in once, for a link that goes to the player's confirmed address."""
    code = random_text(32)
    expires_at = shift(now, MAILED_CODE_SECONDS)
    storage.add_mailed_code(connection, player, code_hash(code), now, expires_at)
    return code


def new_recovery_code(ctx: Context, actor: Actor, player: str) -> str:
    if player == actor.player:
        actor.require_unmanaged()
        devices.count_change(ctx, actor)
    else:
        actor.require_operator()
    code = new_code(6)
    kind = "recovery_code_made_by_operator" if actor.is_operator else "recovery_code_replaced"
    with ctx.db.write() as connection:
        if not storage.change(connection, player, recovery_hash=code_hash(code)):
            raise no_such_player()
        activity.note(ctx, connection, actor, player, kind)
    return code


def erase(ctx: Context, actor: Actor) -> None:
    with ctx.watcher.announcing() as (connection, versions):
        gone = dict.fromkeys(("name", "recovery_hash", "language", "browser_language", "character"))
        storage.change(connection, actor.me, role="player", **gone)
        storage.drop_codes(connection, actor.me)
        tokens = storage.tokens_of(connection, actor.me)
        versions |= storage.revoke(connection, [token.id for token in tokens])
        blocks.erase(connection, actor.me)
        activity.erase(connection, actor.me)
        ctx.announce(Erased(connection, actor.me))
