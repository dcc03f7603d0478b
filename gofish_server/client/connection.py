"""Requests that ride out a restart. The API makes it safe to send one again."""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx
import msgspec

# With what to say if the answer is a proxy's own page, rather than the server's problem.
_AWAY = ("unavailable", "The server is not answering just now. Try again shortly.")
_TRY_AGAIN = {
    429: ("rate_limited", "There are too many requests from here. Try again shortly."),
    502: _AWAY,
    503: _AWAY,
    504: _AWAY,
}


class ApiError(Exception):
    """The server refused. `code` is its stable code, and the message says what to do."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code


class Unreachable(Exception):
    """The server could not be reached for as long as the client's patience lasted."""


class Connection:
    def __init__(
        self, http: httpx.Client, patience: float, on_outage: Callable[[], None] | None
    ) -> None:
        self.http = http
        self._patience = patience
        self._on_outage = on_outage
        # A server that has never answered is more likely a mistyped address than a restart.
        self._has_answered = False

    def call(self, method: str, path: str, **request: Any) -> Any:
        give_up, attempts = time.monotonic() + self._patience, 0
        while True:
            pause = min(0.1 * 2 ** min(attempts, 5), 2.0)
            try:
                response = self.http.request(method, "/api/v1" + path, **request)
            except httpx.RequestError as error:
                if not self._has_answered or time.monotonic() > give_up:
                    raise Unreachable(f"Can't reach {self.http.base_url}: {error}") from None
            else:
                self._has_answered = True
                asked_for = response.headers.get("Retry-After", "")
                pause = max(pause, int(asked_for)) if asked_for.isdecimal() else pause
                # Waiting doesn't lift a cap.
                is_cap = response.status_code == 429 and '"limit_reached"' in response.text
                if (
                    response.status_code not in _TRY_AGAIN
                    or is_cap
                    or time.monotonic() + pause > give_up
                ):
                    return _read(response)
            if attempts == 0 and self._on_outage:
                self._on_outage()
            attempts += 1
            time.sleep(pause)

    def events(self, path: str, headers: dict[str, str]) -> Iterator[Any]:
        """The `data` of a stream's events, and None each time that it opens. It opens again if cut."""
        give_up = time.monotonic() + self._patience
        while True:
            try:
                with self.http.stream("GET", "/api/v1" + path, headers=headers) as response:
                    self._has_answered = True
                    if response.is_success:
                        yield None
                        for line in response.iter_lines():
                            give_up = time.monotonic() + self._patience
                            if line.startswith("data:"):
                                yield json.loads(line[5:])
                    elif response.status_code not in _TRY_AGAIN or time.monotonic() > give_up:
                        response.read()
                        _read(response)
            except httpx.RequestError as error:
                if not self._has_answered or time.monotonic() > give_up:
                    raise Unreachable(f"Can't reach {self.http.base_url}: {error}") from None
            time.sleep(1)


def _read(response: httpx.Response) -> Any:
    if response.status_code == 204:
        return None
    try:
        body = msgspec.json.decode(response.content)
        if response.is_success:
            return body
        raise ApiError(response.status_code, body["code"], body["detail"])
    except (msgspec.DecodeError, ValueError, LookupError, TypeError):
        detail = (
            f"The answer ({response.status_code}) is not a Go Fish server's. Check the address."
        )
        problem = _TRY_AGAIN.get(response.status_code, ("not_gofish", detail))
        raise ApiError(response.status_code, *problem) from None
