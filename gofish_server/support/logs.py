"""Logs as one JSON object a line, so that no user's text can pass for a line of its own."""

import json
import logging
import os
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar

import msgspec

from .times import stamp, system_clock

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
_OURS = logging.getLogger("gofish_server")
_STANDARD_ERROR = 2


class JsonLines(logging.Formatter):
    """More fields come from `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        error = self.formatException(record.exc_info) if record.exc_info else None
        fields = {**getattr(record, "fields", {}), "error": error}
        line = _line(record.levelname.lower(), record.getMessage(), fields)
        return json.dumps(line, separators=(",", ":"))


def write_line(message: str, fields: Mapping[str, object]) -> None:
    """For every request's line, which costs less than `logging`'s record and locks would.

    Unicode's own line breaks are not escaped, so `fields` must hold no user's text.
    """
    with suppress(OSError):
        os.write(_STANDARD_ERROR, msgspec.json.encode(_line("info", message, fields)) + b"\n")


def _line(level: str, message: str, fields: Mapping[str, object]) -> dict[str, object]:
    line = {
        "at": stamp(system_clock()),
        "level": level,
        "message": message,
        "request": request_id.get(),
        **fields,
        "pid": os.getpid(),
    }
    return {name: value for name, value in line.items() if value is not None}


def configure(level: str) -> None:
    """Only our own loggers go below warnings: a library's debug lines could hold a secret."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.getLogger().handlers = logging.getLogger("gunicorn.error").handlers = [handler]
    _OURS.setLevel(level.upper())
    logging.raiseExceptions = False  # A full disk must not turn each line into a traceback.
