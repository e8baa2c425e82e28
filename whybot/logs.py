"""Logs as JSON lines that hold no token and no message text."""

import json
import logging
import os
import traceback
from datetime import UTC, datetime

from bots.telegram.tokens import redacted


def _failure(error: BaseException) -> dict[str, object]:
    """An exception's own words can quote a guest, so only WHYBOT_DEBUG shows them."""
    frames = traceback.extract_tb(error.__traceback__)
    failure = {
        "error": type(error).__name__,
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }
    is_about_a_server = type(error).__name__ in ("OperationalError", "ModelUnavailable")
    if is_about_a_server or os.environ.get("WHYBOT_DEBUG"):
        failure["detail"] = str(error)
    return dict(failure)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info and record.exc_info[1]:
            entry |= _failure(record.exc_info[1])
        return redacted(json.dumps(entry))
