"""Logs as one JSON object a line, so that no user's text can pass for a line of its own."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime

from .log.times import stamp

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonLines(logging.Formatter):
    """More fields come from `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": stamp(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "pid": record.process,
            "request": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps({name: value for name, value in line.items() if value is not None})


def configure(level: str) -> None:
    """Only our own loggers go below warnings: a library's debug lines could hold a secret."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.getLogger().handlers = logging.getLogger("gunicorn.error").handlers = [handler]
    logging.getLogger(__package__).setLevel(level.upper())
    # The lines don't say where or on which thread they were made, so don't spend time finding out.
    logging._srcfile = None
    logging.logThreads = logging.logMultiprocessing = False
    logging.raiseExceptions = False  # A full disk must not turn each line into a traceback.
