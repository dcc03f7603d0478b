"""A stock Firefox, which Playwright can't drive, through its own Marionette protocol."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress

import pytest

from tests.support.server import eventually

RIGHT_ARROW = "\ue014"
# With no DNS it can reach nothing but the test's own server.
_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class Refused(Exception):
    pass


class Firefox:
    def __init__(self, folder):
        self.program = shutil.which("firefox-esr") or shutil.which("firefox")
        if self.program is None:
            pytest.skip("install Firefox (Debian: apt install firefox-esr) to run this")
        self.profile = folder / "firefox"

    def __enter__(self):
        self.profile.mkdir()
        lines = [
            f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items()
        ]
        (self.profile / "user.js").write_text("\n".join(lines))
        self.process = subprocess.Popen(
            [self.program, "--headless", "--marionette", "--no-remote", "--profile", self.profile],
            env=os.environ | {"HOME": str(self.profile)},
            start_new_session=True,
        )
        try:
            note = self.profile / "MarionetteActivePort"
            port = int(eventually(lambda: note.exists() and note.read_text(), 90))
            with socket.create_connection(("127.0.0.1", port), timeout=90) as connection:
                self.stream = connection.makefile("rwb")
            self._receive()
            self._call("NewSession")
        except BaseException:
            self._kill()
            raise
        return self

    def __exit__(self, *_):
        self.stream.close()
        self._kill()

    def _kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def _call(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, answer = self._receive()
        if error:
            raise Refused(error["message"])
        return answer and answer.get("value")

    def _on(self, using, selector, command, **arguments):
        """Tries until the element is there: a page may still be loading, or drawing it again."""

        def done():
            with suppress(Refused):
                (element,) = self._call("FindElement", using=using, value=selector).values()
                self._call(command, id=element, **arguments)
                return True

        eventually(done)

    def goto(self, url):
        self._call("Navigate", url=url)

    def reload(self):
        self._call("Refresh")

    def url(self):
        return self._call("GetCurrentURL")

    def click(self, selector):
        self._on("css selector", selector, "ElementClick")

    def press(self, words):
        self._on("xpath", f'//*[self::a or self::button][text()="{words}"]', "ElementClick")

    def type(self, selector, text):
        self._on("css selector", selector, "ElementSendKeys", text=text)

    def see(self, words):
        self._on("xpath", f'//main[contains(., "{words}")]', "GetElementTagName")
