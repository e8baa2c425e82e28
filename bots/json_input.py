"""Reads the JSON that programs send, within stated limits."""

import json
from collections.abc import Iterator
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

from knowledge.files.limits import MOST_BYTES, MOST_NESTING

# Beyond this, JavaScript and a float no longer tell whole numbers apart.
LARGEST_NUMBER = 2**53
_TOO_DEEP = f"JSON can be nested {MOST_NESTING} deep at most."


def scalars_in(value: Any, depth: int = 0) -> Iterator[Any]:
    """The names of fields too."""
    if not isinstance(value, dict | list):
        yield value
        return
    if depth >= MOST_NESTING:
        raise ParseError(_TOO_DEEP)
    for member in [*value, *value.values()] if isinstance(value, dict) else value:
        yield from scalars_in(member, depth + 1)


def read_json(content: bytes | str) -> Any:
    try:
        value = json.loads(content)
    except RecursionError:
        raise ParseError(_TOO_DEEP) from None
    except ValueError as error:
        raise ParseError(f"This is not JSON that can be read: {error}") from error
    numbers = (found for found in scalars_in(value) if isinstance(found, int | float))
    if not all(abs(number) <= LARGEST_NUMBER for number in numbers):
        raise ParseError(f"A number must be finite, and no larger than {LARGEST_NUMBER}.")
    return value


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: Any = None, parser_context: Any = None) -> Any:
        content = stream.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise ParseError(f"A request can have {MOST_BYTES // 2**20} MB at most.")
        return read_json(content)
