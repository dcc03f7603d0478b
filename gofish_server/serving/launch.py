"""Everything that can go wrong with a set-up is found here, where it can be said in one line."""

import errno
import os
import socket
import time
from importlib.util import find_spec

from ..support.problems import SetupError
from ..support.settings import Settings
from . import https
from .checkup import Checkup, Step

# The workers of a server that was just killed take up to a second to let go of the port.
_PORT_PATIENCE_SECONDS = 2


def launch(settings: Settings, before_upgrade: Step) -> None:
    if find_spec("gunicorn") is None:
        raise SetupError("Serving needs gunicorn, which doesn't run on Windows. Use WSL there.")
    if settings.domain:
        _require_https_possible(settings)
    # Closed while migrating, so that a proxy turns to another node instead of queueing here.
    _listen(settings.listen_host, settings.port).close()
    checkup = Checkup(settings, before_upgrade)
    # gevent would keep, for each open stream, the stack that spawned it.
    os.environ["GEVENT_TRACK_GREENLET_TREE"] = "0"
    os.environ["GEVENT_THREADPOOL_SIZE"] = "100"  # A name that never resolves holds one thread.
    from .master import Server  # gevent reads those as it is imported.

    sqlite_file = checkup.wait()
    listener = _listen(settings.listen_host, settings.port)
    settings = settings.model_copy(update={"port": listener.getsockname()[1]})
    if settings.domain:
        https.start(settings)
    Server(settings, listener.detach(), sqlite_file).run()


def _require_https_possible(settings: Settings) -> None:
    """Caddy would share a port with another Caddy, in silence."""
    https.find_caddy()
    advice = (
        "HTTPS needs it. Stop the web server that has it, as by `sudo systemctl disable --now caddy`, "
        "or put Go Fish behind that one: see docs/operating.md."
    )
    for port in settings.https_port, settings.http_port:
        try:
            _listen(settings.https_host, port, advice).close()
        except SetupError as error:
            if not isinstance(error.__context__, PermissionError):  # Caddy may be allowed more.
                raise


def _listen(host: str, port: int, if_in_use: str = "Choose another with --port.") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up = time.monotonic() + _PORT_PATIENCE_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise SetupError(f"Can't listen on {host!a}, port {port}: {error}.") from None
            if time.monotonic() > give_up:
                raise SetupError(f"Port {port} is in use. {if_in_use}") from None
            time.sleep(0.1)
