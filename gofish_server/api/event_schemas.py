"""Each type of event's `data` in the OpenAPI document, from the classes that read the log."""

import json
from typing import get_args

import msgspec

from ..match.events import AnyData, Json

# Answers have models called Asked, Bot and so on too.
_PREFIX = "Logged"
_EVENTS = ("Event", "FeedEvent")


def type_events(schemas: Json) -> None:
    """Tie each `data` to its `type`. A type from a later version is still an event."""
    kinds = get_args(AnyData)
    refs, parts = msgspec.json.schema_components(
        kinds, ref_template=f"#/components/schemas/{_PREFIX}{{name}}"
    )
    # Only Python's `$` needs that guard, and not every tool can read it.
    parts = json.loads(json.dumps(parts).replace(r"(?!\\n)", ""))
    schemas |= {_PREFIX + name: part | {"title": _PREFIX + name} for name, part in parts.items()}
    cases = [
        {"title": kind.type, "properties": {"type": {"const": kind.type}, "data": ref}}
        for kind, ref in zip(kinds, refs, strict=True)
    ]
    unknown = {"type": {"not": {"enum": [kind.type for kind in kinds]}}}
    for name in schemas.keys() & _EVENTS:
        schemas[name]["oneOf"] = [*cases, {"title": "a later version's", "properties": unknown}]
