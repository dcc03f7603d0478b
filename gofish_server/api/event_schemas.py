"""Each type of event's `data` in the OpenAPI document, from the classes that read the log."""

from typing import get_args

import msgspec

from ..match.events import AnyData, Json

# Answers have models called Asked, Bot and so on too.
_PREFIX = "Logged"
_EVENTS = ("Event", "FeedEvent")


def type_events(schemas: Json) -> None:
    """With `if` rather than `oneOf`, so that a type from a later version is still an event."""
    kinds = get_args(AnyData)
    refs, parts = msgspec.json.schema_components(
        kinds, ref_template=f"#/components/schemas/{_PREFIX}{{name}}"
    )
    schemas |= {_PREFIX + name: part | {"title": _PREFIX + name} for name, part in parts.items()}
    cases = [
        {
            "if": {"properties": {"type": {"const": kind.type}}},
            "then": {"properties": {"data": ref}},
        }
        for kind, ref in zip(kinds, refs, strict=True)
    ]
    for name in schemas.keys() & _EVENTS:
        schemas[name]["allOf"] = cases
