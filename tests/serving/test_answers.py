"""The worker writes the answer to a POST itself, unless the connection is about to close."""

import json
import socket
from http.client import HTTPResponse

import pytest
from flask import Blueprint

from gofish_server.api import create_api


def answer_to(connection, head, body=b""):
    connection.sendall(f"{head}\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
    answer = HTTPResponse(connection)
    answer.begin()
    return answer, answer.read()


def test_answers_are_framed_as_gunicorns_own_are(servers):
    with socket.create_connection(("127.0.0.1", servers.start().port), 30) as connection:
        sign_up, name = "POST /api/v1/players HTTP/1.1", '{"name": "Zoë"}'.encode()
        ours, body = answer_to(connection, sign_up, name)
        assert (ours.status, json.loads(body)["name"]) == (201, "Zoë")
        token = f"\r\nAuthorization: Bearer {json.loads(body)['token']}"

        # A body that nobody reads, a cookie, and a client that waits for leave to send.
        assert answer_to(connection, "POST /nowhere HTTP/1.1", b"x" * 5000)[0].status == 404
        session, _ = answer_to(connection, f"POST /api/v1/session HTTP/1.1{token}")
        assert "HttpOnly" in session.headers["Set-Cookie"]
        assert answer_to(connection, f"{sign_up}\r\nExpect: 100-continue", name)[0].status == 201

        theirs, _ = answer_to(connection, f"{sign_up}\r\nConnection: close", name)
        assert set(theirs.headers) - set(ours.headers) == {"Server", "Connection"}
        assert len(ours.headers) == len(theirs.headers) - 2
        assert connection.recv(1) == b""


def test_a_request_hook_is_refused_rather_than_ignored(lite):
    guarded = Blueprint("guarded", __name__)
    guarded.before_request(lambda: None)
    with pytest.raises(TypeError, match="request hook"):
        create_api(lite.ctx, [guarded], identify=None)
