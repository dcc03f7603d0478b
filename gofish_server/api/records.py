"""A route that tells a record from a file, which may come from any server."""

from apiflask import APIBlueprint

from ..log.events import Json
from ..log.records import Unreadable, read_record
from ..log.summary import summary
from ..log.verify import verify
from ..log.view import frames
from ..service.keys import public_keys
from ..service.problems import Invalid
from ..service.viewing import sight_of
from . import evidence, inputs
from .request import context, whole_body
from .routing import route

routes = APIBlueprint("records", __name__)

MAX_UPLOAD_BYTES = 1024 * 1024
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
def replay_record(query: inputs.SeatQuery) -> Json:
    """Check a record and give its frames

    Nothing is stored. A record may be up to 1 MB. `verdict` is `valid` only if this server signed it.
    """
    try:
        record = read_record(whole_body(MAX_UPLOAD_BYTES))
        ours = [key for key in public_keys(context()) if key == record.receipt["key"]]
        report = verify(record, ours)
    except Unreadable as error:
        raise Invalid("not_a_record", f"That is not a game record: {error}.") from None
    if report.verdict == "invalid":
        raise Invalid("record_not_valid", f"This record is not valid: {report.problem}.")
    match = report.match
    sight = sight_of(match, None, query.as_ if match.status == "finished" else None)
    return {
        "verdict": report.verdict,
        "signed_here": bool(ours),
        "deal": match.terms.deal,
        "frames": frames(match, record.players, sight),
        "summary": summary(match, record.players),
    }
