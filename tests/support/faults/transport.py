"""What the clients of a fault run meet."""

import threading
import time
from collections import Counter
from itertools import count
from typing import NamedTuple

import httpx


class Refusal(NamedTuple):
    """An ask was refused at some moment between these two."""

    sent: float
    answered: float


class Stubborn(httpx.HTTPTransport):
    """Sends a request again until it is answered, and loses answers while `dropping`."""

    def __init__(self):
        super().__init__()
        self.dropping, self.refusals = False, []
        self.tally, self._lock = Counter(), threading.Lock()

    def note(self, what):
        with self._lock:
            self.tally[what] += 1

    def handle_request(self, request):
        give_up = time.monotonic() + 120
        for attempt in count():
            assert time.monotonic() < give_up, "service never came back"
            if response := self._attempt(request, attempt):
                return response
            time.sleep(0.2)
        return None

    def _attempt(self, request, attempt):
        sent = time.time()
        try:
            response = super().handle_request(request)
            response.read()
        except httpx.ConnectError:
            return self._refused(request, sent, "connections refused")
        except httpx.TransportError:
            return self.note("connections lost")
        if response.status_code == 503:
            assert response.headers["Retry-After"]
            return self._refused(request, sent, "503 answers")
        assert response.status_code < 500, f"{response.status_code} for {request.url.path}"
        if self.dropping and request.method == "POST" and attempt == 0:
            return self.note("dropped replies")
        return response

    def _refused(self, request, sent, how):
        self.note(how)
        if request.url.path.endswith("/asks"):
            self.refusals.append(Refusal(sent, time.time()))
