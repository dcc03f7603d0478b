"""Reading a request's body and credentials."""

from typing import Any

from flask import Request, current_app, request
from werkzeug.exceptions import RequestEntityTooLarge

from ..log import strict_json
from ..service import accounts
from ..service.context import Context
from ..service.loading import Visitor
from ..service.problems import Invalid, Malformed, Unauthorized
from ..store.players import Caller

MAX_BODY_BYTES = 64 * 1024


class StrictRequest(Request):
    def whole_body(self, most: int = MAX_BODY_BYTES) -> bytes:
        # One byte more, or a chunked body would be cut off at the limit without a word.
        self.max_content_length = most + 1
        try:
            body = self.get_data()
        except RequestEntityTooLarge:
            body = None
        if body is None or len(body) > most:
            raise RequestEntityTooLarge(f"The body is over {most // 1024} KB. Send less.")
        return body

    def get_json(self, *_: Any, **__: Any) -> Any:
        """Any content type is read as JSON, so that a bare `curl -d` works."""
        try:
            text = self.whole_body().decode("utf-8-sig")
            value = strict_json.parse(text) if text.strip() else {}
        except UnicodeDecodeError:
            raise Malformed("bad_json", "The body can't be read: it is not UTF-8.") from None
        except strict_json.BadJson as error:
            raise Malformed("bad_json", f"The body can't be read: {error}.") from None
        if not isinstance(value, dict):
            raise Invalid("invalid_field", "The body must be a JSON object.")
        return value


def context() -> Context:
    ctx: Context = current_app.extensions["gofish"]
    return ctx


def bearer_token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized("bad_token", "Send the token as `Authorization: Bearer <token>`.")
    return str(token.strip())


def optional_caller() -> Caller | None:
    token = bearer_token()
    return None if token is None else accounts.authenticate(context(), token)


def required_caller() -> Caller:
    caller = optional_caller()
    if caller is None:
        raise Unauthorized(
            "token_required",
            "Send `Authorization: Bearer <token>`. POST /api/v1/players gives you a token.",
        )
    return caller


def visitor(caller: Caller | None, invite: str | None) -> Visitor:
    return Visitor(caller.id if caller else None, invite)
