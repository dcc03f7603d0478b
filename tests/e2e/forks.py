"""`gofish serve`, forked from a process that has done the imports, which are most of a start.

The rest is as ever: the command, its checks and migrations, gunicorn's master and its workers.
"""

import atexit
import gc
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from functools import cache
from importlib import import_module
from signal import SIGTERM

_PRELOADED = [
    *("gofish_server.cli", "gofish_server.serving.launch", "gofish_server.serving.node"),
    *("gunicorn.app.base", "gunicorn.workers.ggevent", "alembic.command", "psycopg"),
    *("sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite"),
]
_one_at_a_time = threading.Lock()


class Forked:
    """As much of `subprocess.Popen` as the tests use, with a session of its own."""

    def __init__(self, arguments, env, log):
        self.returncode = None
        self.pid = _ask_parent(arguments=arguments, env=env, log=str(log))

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask_parent(poll=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        give_up = time.monotonic() + timeout
        while self.poll() is None:
            assert time.monotonic() < give_up, "the server never ended"
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(SIGTERM)


@cache
def _parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    parent = subprocess.Popen([sys.executable, "-P", __file__], **pipes)
    atexit.register(parent.communicate)
    return parent


def _ask_parent(**request):
    with _one_at_a_time:
        print(json.dumps(request), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


def _answer_requests():
    from gevent import monkey

    # As in a worker, the app is imported after the patching. gunicorn's master needs the real fork.
    monkey.patch_all(os=False, signal=False, subprocess=False)
    gc.disable()
    for name in _PRELOADED:
        import_module(name)
    import_module("gofish_server.support.confusables").skeleton("Warm")  # Loads Unicode's tables.
    gc.freeze()
    gc.enable()
    for request in map(json.loads, sys.stdin):
        if pid := request.get("poll"):
            ended, status = os.waitpid(pid, os.WNOHANG)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None), flush=True)
        elif os.fork() == 0:
            try:
                _serve(**request)
            except SystemExit as end:
                os._exit(end.code or 0)
            finally:
                traceback.print_exc()
                os._exit(1)


def _serve(arguments, env, log):
    os.setsid()
    print(os.getpid(), flush=True)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    os.chdir(os.path.dirname(log))
    os.environ.clear()
    os.environ.update(env)
    import_module("gofish_server.cli").main(arguments)


if __name__ == "__main__":
    # Metrics choose at import whether processes share them. Each master then names its own folder.
    with tempfile.TemporaryDirectory() as os.environ["PROMETHEUS_MULTIPROC_DIR"]:
        _answer_requests()
