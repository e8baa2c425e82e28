"""The form that PyXMas gives a message: a `<name>value</name>` line for each part."""

import re
from collections.abc import Mapping

from dialogue.definitions import Json
from language.text import small_number

TYPE = "pyxmas.protocol.messages.type"
DEPTH = "pyxmas.protocol.messages.depth"
REFUSAL = "Refusal"
"""The type of the answer to an illegal or unreadable message. The dialogue stays where it was."""
_LINE = re.compile(r"\s*<(\w+)>(.*)</\1>\s*")
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def pack(message: Json, depth: int) -> tuple[str, dict[str, str]]:
    """The body and the metadata. Nothing is escaped, so each value is kept to one line."""
    parts = {
        name: " ".join(_NOT_IN_XML.sub(" ", value).split())
        for name, value in message.items()
        if name != "type" and (value or name == "query")
    }
    body = "\n".join(f"<{name}>{parts[name]}</{name}>" for name in sorted(parts))
    return body, {TYPE: f"{message['type']}Message", DEPTH: str(depth)}


def unpack(body: str | None, metadata: Mapping[str, str]) -> tuple[Json, int]:
    """The message's parts with its type, and its depth."""
    lines = filter(None, map(_LINE.fullmatch, (body or "").splitlines()))
    parts = {line[1]: line[2] for line in lines}
    kind = metadata.get(TYPE, "").removesuffix("Message")
    return parts | {"type": kind}, small_number(metadata.get(DEPTH, "")) or 0
