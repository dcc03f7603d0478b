"""Putting the server together: the context that services work with, and the routes."""

from flask import Flask

from .api import create_api
from .core.context import Clock, Context
from .core.key_files import read_key
from .core.wiring import Wiring
from .eventstore.database import Database
from .features.account import routes as account
from .features.account import sessions
from .features.account.callers import identify
from .features.channels import routes as channels
from .features.chat import routes as chat
from .features.disputes import routes as disputes
from .features.exports import routes as exports
from .features.feed import routes as feed
from .features.history import routes as history
from .features.inbox import routes as inbox
from .features.leagues import routes as leagues
from .features.lobbies import routes as lobbies
from .features.lobbies import tablets
from .features.moderation import routes as moderation
from .features.operations import host_routes
from .features.operations import routes as operations
from .features.packs import routes as packs
from .features.replays import routes as replays
from .features.watching import routes as watching
from .games import routes as games
from .support.runtime import Runtime
from .support.settings import Settings
from .support.times import system_clock
from .web import pages
from .wiring import WIRING

ROUTES = [
    *(account.routes, sessions.routes),
    *(lobbies.routes, tablets.routes, inbox.routes, games.routes, watching.routes),
    *(channels.routes, channels.webhook_routes),
    chat.routes,
    *(disputes.routes, disputes.arbiter_routes),
    history.routes,
    leagues.routes,
    moderation.routes,
    packs.routes,
    *(replays.routes, replays.uploads),
    feed.routes,
    exports.routes,
    *(operations.routes, operations.health, host_routes.routes),
    pages,
]


def open_context(
    settings: Settings,
    clock: Clock = system_clock,
    runtime: Runtime | None = None,
    wiring: Wiring = WIRING,
) -> Context:
    """On a database that has been through `prepare`."""
    ctx = Context(settings, Database(settings.database, runtime), wiring, clock)
    ctx.signer = read_key(settings.key_path)  # Now, so that no stored ask can go without a receipt.
    return ctx


def create_app(ctx: Context) -> Flask:
    return create_api(ctx, ROUTES, identify)
