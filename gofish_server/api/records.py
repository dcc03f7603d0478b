"""A route that tells a record from a file, which may come from any server."""

from apiflask import APIBlueprint
from flask import Response

from ..service.keys import public_keys
from ..service.uploads import MAX_UPLOAD_BYTES, tell_record
from . import evidence, inputs
from .request import address, context, whole_body
from .routing import encoded_response, route

routes = APIBlueprint("records", __name__)

_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}},
    }
}


@route(
    routes,
    "POST /records/replay",
    rate="analyses_per_minute",
    auth=None,
    query=inputs.SeatQuery,
    answer=evidence.RecordReplay,
    problems=[400, 403, 408, 413],
    openapi=_BODY,
)
def replay_record(query: inputs.SeatQuery) -> Response:
    """Check a record and give its frames

    Nothing is stored. A record may be up to 16 MB. `verdict` is `valid` only if this server signed it.
    """
    ctx, raw = context(), whole_body(MAX_UPLOAD_BYTES)
    return encoded_response(
        ctx.db.runtime.compute(address(), tell_record, raw, public_keys(ctx), query.as_)
    )
