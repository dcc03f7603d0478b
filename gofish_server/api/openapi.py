"""What APIFlask leaves out of the OpenAPI document: problems, security, optional bodies and payloads."""

import json
import re
from typing import Any

from ..match.events import Json
from .event_schemas import type_events
from .notice_schemas import describe_notices
from .problems import ProblemDetails

DESCRIPTION = (
    "Play Go Fish slowly, with proof. Get a token from `POST /api/v1/players` and send it as "
    "`Authorization: Bearer <token>`. Errors are RFC 9457 problems with a stable `code`."
)

_ID = {"type": "string", "pattern": "^[a-z0-9]{1,40}$"}
_SEQ = {"type": "integer", "minimum": 1, "maximum": 999_999_999}
_PROBLEMS = {
    400: "The body is not readable JSON",
    401: "The token or code is missing, unknown or revoked",
    403: "Not yours to do or see",
    404: "No such thing, or a private game without its invite",
    408: "The body came too slowly",
    409: "Not possible in the present state",
    413: "The body is too large",
    422: "A field is wrong, or the rules refuse it",
    429: "Over a limit; see Retry-After",
    503: "The database is away, or the server busy or too old for this game; retry after Retry-After",
}


def complete(spec: Any) -> Json:
    # APIFlask copies a nested model once for each parent, as "Parent.Model". One of each will do.
    text = re.sub(r'("|#/components/schemas/)[A-Z]\w+\.(?=[A-Z]\w+")', r"\1", json.dumps(spec))
    document: Json = json.loads(text)
    document["tags"] = list(
        {tag["name"]: tag for tag in document["tags"]}.values()
    )  # Features share some.
    components = document["components"]
    components["schemas"]["Problem"] = ProblemDetails.model_json_schema()
    content = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    components["responses"] = {
        str(status): {"description": why, "content": content} for status, why in _PROBLEMS.items()
    }
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    type_events(components["schemas"])
    describe_notices(document)
    for path in document["paths"].values():
        for operation in path.values():
            _complete_operation(operation, components["schemas"])
    return document


def _complete_operation(operation: Json, schemas: Json) -> None:
    if "requestBody" in operation:
        name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        operation["requestBody"]["required"] = "required" in schemas[name.rpartition("/")[2]]
    for parameter in operation["parameters"]:
        if parameter["in"] == "path":
            parameter["schema"] = _SEQ if parameter["name"] == "seq" else _ID
    for extra in operation.pop("x-merge", []):
        if "200" in extra.get("responses", {}):  # It has an answer, though no model of it.
            operation["responses"].pop("204", None)
        responses = operation["responses"] | extra.get("responses", {})
        parameters = operation["parameters"] + extra.get("parameters", [])
        operation |= extra | {"responses": responses, "parameters": parameters}
    if "204" in operation["responses"]:
        operation["responses"]["204"].pop("content", None)
