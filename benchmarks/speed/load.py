"""A load generator that does almost nothing itself, since it shares the cores with the server."""

import json
import selectors
import socket
import time
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any


@dataclass(frozen=True)
class Timing:
    seconds: float
    latencies: list[float]

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def median_ms(self) -> float:
        return median(self.latencies) * 1000

    @property
    def p99_ms(self) -> float:
        return sorted(self.latencies)[len(self.latencies) * 99 // 100] * 1000


def spread(values: Sequence[float], form: str = ".2f") -> str:
    """The median, and the range."""
    return f"{median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def request(method: str, path: str, token: str = "", body: object = None) -> bytes:
    text = "" if body is None else json.dumps(body)
    head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n"
    auth = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{head}{auth}Content-Length: {len(text)}\r\n\r\n{text}".encode()


def connect(port: int) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def _body(received: bytes, request_: bytes) -> bytes | None:
    """The answer's body once it is whole. Any answer but the expected one stops the benchmark."""
    head, gap, body = received.partition(b"\r\n\r\n")
    if not gap or len(body) < int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0]):
        return None
    # An ask that got 200 would be a retry, which stores nothing.
    if not head.startswith(b"HTTP/1.1 201" if b"/asks " in request_ else b"HTTP/1.1 20"):
        raise RuntimeError(f"unexpected answer: {received!r}")
    return body


def _receive(connection: socket.socket) -> bytes:
    if data := connection.recv(65536):
        return data
    raise RuntimeError("the server hung up")


def exchange(connection: socket.socket, request_: bytes) -> Any:
    connection.sendall(request_)
    received = b""
    while (body := _body(received := received + _receive(connection), request_)) is None:
        continue
    return json.loads(body)


def _following(requests: Any, answer: bytes | None) -> bytes | None:
    try:
        sent: bytes = requests.send(answer) if isinstance(requests, Generator) else next(requests)
    except StopIteration:
        return None
    return sent


def drive(port: int, clients: Sequence[Iterable[bytes]]) -> Timing:
    """Each client sends its requests in order on its own connection, the next when one is answered.

    A client that is a generator is sent each answer's body.
    """
    latencies = []
    with selectors.DefaultSelector() as selector:

        def send_next(state: dict[str, Any], answer: bytes | None = None) -> None:
            connection = state["connection"]
            if sent := _following(state["requests"], answer):
                state.update(sent=sent, received=b"", at=time.perf_counter())
                connection.sendall(sent)
            else:
                selector.unregister(connection)
                connection.close()

        states: list[dict[str, Any]] = [
            {"connection": connect(port), "requests": iter(each)} for each in clients
        ]
        began = time.perf_counter()
        for state in states:
            selector.register(state["connection"], selectors.EVENT_READ, state)
            send_next(state)
        while selector.get_map():
            if not (ready := selector.select(60)):
                raise RuntimeError("the server stopped answering")
            for key, _ in ready:
                state = key.data
                state["received"] += _receive(state["connection"])
                if (answer := _body(state["received"], state["sent"])) is not None:
                    latencies.append(time.perf_counter() - state["at"])
                    send_next(state, answer)
    return Timing(time.perf_counter() - began, latencies)
