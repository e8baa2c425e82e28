"""Fills an output item's placeholders: `<result>`, `<city>`, `<city.population>`, `<bot.phone>`."""

import re
from dataclasses import dataclass, replace

from dialogue.catalogue import NO_ROWS, Rows
from dialogue.cognition.measuring import GetValue
from dialogue.cognition.memory import Held, Items, Value, WorkingMemory, is_empty, is_private
from dialogue.wording import MOST_LISTED, Page, item_pages
from language.text import plural

PLACEHOLDER = re.compile(r"<([^\W\d]\w*)(?:\.([^<>\n]+))?>")
PLURAL = "plural"
_FILLED = "\0"
"""Marks where a value starts. No stored text can hold it."""
_BOT_DETAILS = ("name", "phone", "address")


class UnknownValue(Exception):
    """The wording needs a value that is unknown, or private."""


@dataclass(frozen=True)
class Worded:
    text: str
    items: tuple[str, ...]
    pages: tuple[Page, ...]


def _look_up(memory: WorkingMemory, name: str, tag: str | None) -> Held | None:
    if name == "bot" and tag in _BOT_DETAILS:
        return Value(getattr(memory.snapshot.settings, tag) or None)
    if name not in memory.variables and name not in memory.context:
        return None
    held = memory.get(name)
    if tag is None:
        return held
    if tag == PLURAL and isinstance(held, Value) and isinstance(held.value, str):
        return replace(held, value=plural(held.value))
    if not isinstance(held, Items) or not memory.snapshot.tag(tag):
        return Value(None)
    return GetValue(source=name, tag=tag).run(memory).result


def _named_rows(memory: WorkingMemory, held: Held) -> Rows:
    if isinstance(held, Items):
        return held.rows
    if held.tag and held.tag.type == "pointer":
        return memory.snapshot.items.rows(memory.members(held))
    return held.of if held.tag and (held.tag.key == "name" or len(held.of) == 1) else NO_ROWS


def _with_articles(memory: WorkingMemory, text: str) -> str:
    """ "A <price> hotel" can become "an expensive hotel"."""
    rule = memory.snapshot.pack.data("grammar.indefinite_article")

    def article(found: re.Match[str]) -> str:
        is_long = re.match(rule["long_before"], text[found.end() :], re.IGNORECASE)
        return f"{rule['long' if is_long else 'short']} "

    before_a_value = rf"(?<!\S)(?:{rule['short']}|{rule['long']}) {_FILLED}"
    return re.sub(before_a_value, article, text).replace(_FILLED, "")


def word(wording: str, memory: WorkingMemory, slots: tuple[str, ...] = ()) -> Worded:
    """Items alone on a line become a paged list. A placeholder that names nothing stays text."""
    keys: dict[str, None] = {}
    echoed: dict[str, None] = {}
    pages: list[Page] = []

    def fill(found: re.Match[str]) -> str:
        held = _look_up(memory, found[1], found[2])
        if held is None:
            return found[0]
        if is_private(held) or (isinstance(held, Value) and is_empty(held)):
            raise UnknownValue(found[0])
        if isinstance(held, Items) and len(held.rows) and found[0] in wording.splitlines():
            first, *pages[:] = item_pages(memory.snapshot, held.rows)
            keys.update(dict.fromkeys(first.items))
            return first.text
        named = memory.members(Items(_named_rows(memory, held)[:MOST_LISTED]))
        (echoed if found[1] in slots and not found[2] else keys).update(dict.fromkeys(named))
        return memory.text_of(held, most=MOST_LISTED)

    text = _with_articles(memory, PLACEHOLDER.sub(lambda found: _FILLED + fill(found), wording))
    return Worded(text, tuple(keys or echoed), tuple(pages))
