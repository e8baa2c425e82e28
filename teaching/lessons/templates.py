"""Turns an answer as the owner wrote it into a wording that follows the data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dialogue.catalogue import NO_ROWS, Rows, each
from dialogue.cognition.memory import Items, Value, WorkingMemory
from dialogue.definitions import Tag
from dialogue.wording import value_text
from language.mentions import Lexicon
from language.text import Text, name_key
from teaching.lessons.lesson import FOUND, VALUE
from teaching.lessons.terms import Term, all_tags, tag_names, terms_in

_BLANK = re.compile(r"[<{\[]\s*([^\W\d][\w .]*?)\s*[>}\]]")
_CLOSING = re.compile(r"^[)\]]?\.?\s*")
_SYMBOLS = "€$£¥₹"


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    placeholder: str


def is_same_number(typed: Term, value: Any) -> bool:
    """Equal as far as it was written out: 11.3 can stand for 11.25, but 11 cannot."""
    if typed.number is None or isinstance(value, bool) or not isinstance(value, int | float):
        return False
    decimals = len(f"{typed.number:f}".rstrip("0").partition(".")[2])
    has_point = decimals or "." in typed.typed
    return abs(typed.number - value) <= (0.5001 * 10 ** -(decimals or 2) if has_point else 1e-9)


def blanks_filled(memory: WorkingMemory, wording: str) -> str:
    """An owner's own blanks, such as <name> or {price}, as the skill's placeholders."""
    pack = memory.snapshot.pack

    def placeholder(found: re.Match[str]) -> str:
        name = found[1]
        if name in memory.variables and name not in (VALUE, "result"):
            return f"<{name}>"
        if name_key(name) in map(name_key, pack.data("terms.blanks_for_result")):
            return f"<{VALUE if VALUE in memory.variables else FOUND}>"
        terms = terms_in(memory.snapshot, Text(name))
        if len(terms) != 1 or FOUND not in memory.variables:
            return found[0]
        if tag := next(iter(tag_names(memory.snapshot).look_up(name)), None):
            return f"<{FOUND}>" if tag.key == "name" else f"<{FOUND}.{tag.key}>"
        return f"<{FOUND}>" if terms[0].category else found[0]

    return _BLANK.sub(placeholder, wording)


class _Finder:
    """Finds where a text quotes what the working memory holds."""

    def __init__(self, memory: WorkingMemory, wording: str) -> None:
        self.memory, self.snapshot = memory, memory.snapshot
        # Blanks are hidden, so that their names are not taken for words of the answer.
        self.text = Text(_BLANK.sub(lambda found: "\0" * len(found[0]), wording))
        self.terms = terms_in(self.snapshot, self.text)

    def _span(self, start: int, end: int, placeholder: str) -> _Span:
        return _Span(self.text.tokens[start].start, self.text.tokens[end - 1].end, placeholder)

    def items(self, rows: Rows) -> Iterator[_Span]:
        keys = set(self.memory.members(Items(rows)))
        named = [term for term in self.terms if keys & set(term.items)]
        if len(keys) == 1:
            yield from (self._span(term.start, term.end, f"<{FOUND}>") for term in named)
        elif len(named) > 1:
            yield self._list(named)
        elif named:
            yield self._span(named[0].start, named[0].end, f"<{FOUND}>")

    def _list(self, named: Sequence[Term]) -> _Span:
        """Names with a number each become a list, one to a line."""
        start, end = named[0].start, named[-1].end
        between = [t for t in self.terms if start <= t.start < end and t not in named]
        if not any(term.number is not None for term in between):
            return self._span(start, end, f"<{FOUND}>")
        last = next((t for t in self.terms if end <= t.start < end + 4 and t.number), named[-1])
        span = self._span(start, self._with_unit(last, None)[1], f"\n<{FOUND}>\n")
        closing = _CLOSING.match(self.text.raw[span.end :])
        return _Span(span.start, span.end + (closing.end() if closing else 0), span.placeholder)

    def _with_unit(self, term: Term, tag: Tag | None) -> tuple[int, int]:
        """The placeholder brings its own currency or unit, so the owner's goes."""
        start, end = term.start, term.end
        shown = value_text(self.snapshot, 0, tag).strip("0. ") if tag else _SYMBOLS
        units = {name_key(tag.unit), *Text(tag.unit).words} if tag and tag.unit else set()
        for other in self.terms if shown else ():
            is_money = other.role == "currency" and (tag is None or tag.type == "money")
            if other.end == term.start and is_money:
                start = other.start
            elif other.start == term.end and (is_money or name_key(other.typed) in units):
                end = other.end
        return start, end

    def value(self, value: Any, tag: Tag | None, placeholder: str) -> Iterator[_Span]:
        if isinstance(value, int | float):
            for term in self.terms:
                if is_same_number(term, value):
                    yield self._span(*self._with_unit(term, tag), placeholder)
                    return
        names = [value_text(self.snapshot, m, tag) for m in each(value) if isinstance(m, str)]
        found = Lexicon((name, name) for name in names).longest_in(self.text)
        if names and len({mention.meanings[0] for mention in found}) == len(set(names)):
            last = found[-1] if len(names) > 1 else found[0]
            yield self._span(found[0].start, last.end, placeholder)


def _spans(memory: WorkingMemory, wording: str) -> Iterator[_Span]:
    """The surest first: a later span gives way to an earlier one that it overlaps."""
    finder, snapshot = _Finder(memory, wording), memory.snapshot
    found, value = memory.variables.get(FOUND), memory.variables.get(VALUE)
    rows = found.rows if isinstance(found, Items) else NO_ROWS
    yield from finder.items(rows)
    if isinstance(value, Value) and not (value.tag and value.tag.private):
        yield from finder.value(value.value, value.tag, f"<{VALUE}>")
    tags = [tag for tag in all_tags(snapshot) if not tag.private and 0 < len(rows) <= 10]
    for tag in sorted(tags, key=lambda tag: tag.type != "money"):
        values = {snapshot.items.column(tag.key).values[row] for row in rows}
        if len(values) == 1:
            yield from finder.value(values.pop(), tag, f"<{FOUND}.{tag.key}>")


def following_the_data(memory: WorkingMemory, wording: str) -> str:
    """ "Try the Marinara, only 7.50" becomes "Try the <found>, only <found.price>"."""
    kept: list[_Span] = []
    for span in _spans(memory, wording):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    for span in sorted(kept, key=lambda span: -span.start):
        before = wording[: span.start]
        if span.placeholder.startswith("\n"):
            before = before.rstrip(" \n•-*")
        wording = f"{before}{span.placeholder}{wording[span.end :]}"
    found = memory.variables.get(FOUND)
    if wording == f"<{FOUND}>" and isinstance(found, Items) and len(found.rows) == 1:
        return f"<{FOUND}.name>"  # alone on its line, an item would become a list with a price
    return blanks_filled(memory, wording.strip())
