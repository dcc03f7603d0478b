"""The one place where the parts are wired together."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from .errors import SetupError
from .log.times import stamp
from .service.cache import GameCache
from .service.context import Clock, Context
from .service.keys import ensure_key, read_key
from .service.limits import Limits
from .service.notifications.transport import Resolver, system_resolver
from .service.pulse import Pulse
from .settings import Settings
from .store.appender import Appender
from .store.database import Database, Runtime, Unavailable
from .store.migrate import upgrade
from .store.watcher import Watcher

if TYPE_CHECKING:
    from flask import Flask


def system_clock() -> datetime:
    return datetime.now(UTC)


@contextmanager
def open_database(
    settings: Settings, schema: Callable[[Database], object] = upgrade
) -> Iterator[Database]:
    """The database, once `schema` has made or checked its tables."""
    with closing(Database(settings.database)) as db:
        try:
            schema(db)
            yield db
        except Unavailable as error:
            raise SetupError(f"Can't use the database {db.name}: {error}") from None


def prepare(settings: Settings) -> None:
    """Make or check the schema and the signing key. Call it before `open_context`."""
    with open_database(settings) as db:
        ensure_key(db, settings.key_path, stamp(system_clock()))


def open_context(
    settings: Settings,
    clock: Clock = system_clock,
    runtime: Runtime | None = None,
    resolve: Resolver = system_resolver,
) -> Context:
    """This doesn't touch the database, so a worker can start while that is away."""
    db = Database(settings.database, runtime)
    watcher = Watcher(db)
    return Context(
        settings=settings,
        db=db,
        appender=Appender(watcher),
        cache=GameCache(settings.cached_games),
        signer=read_key(settings.key_path),
        watcher=watcher,
        limits=Limits(settings, lambda: clock().timestamp()),
        pulse=Pulse(db, lambda: stamp(clock())),
        clock=clock,
        resolve=resolve,
    )


def create_app(ctx: Context) -> "Flask":
    # Imported here, since most commands answer no request and these take half of the start-up.
    from .api import create_api
    from .web import pages

    app = create_api(ctx)
    app.register_blueprint(pages)
    return app
