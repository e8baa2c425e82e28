"""Matches a pack's regular expressions on a message whose numbers have all become figures.

The line that they see has a space after each piece: "half past 7 on the 21 th ". An ordinal in
words is "21 nth", and "/", "-" or "," between two figures is a piece too.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from language.pack import Pack
from language.quantities import numbers_in
from language.text import Text

MOST_WORDS = 300
_PART = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True)
class Shape:
    """A match: the name of the rule, its named groups and its span of words."""

    rule: str
    groups: dict[str, str]
    start: int
    end: int

    def number(self, name: str, default: int = 0) -> int:
        return int(self.groups.get(name, default))


def _pieces(text: Text, pack: Pack) -> Iterator[tuple[str, int, int]]:
    words = text.words[:MOST_WORDS]
    numbers = {number.start: number for number in numbers_in(text, pack)}
    ordinals, endings = pack.data("dates.ordinals"), pack.data("grammar.ordinal_endings")
    at = 0
    while at < len(words):
        word, end = words[at], at + 1
        after_figure = at > 0 and words[at - 1][0].isdecimal()
        following = words[end] if end < len(words) else ""
        if word[0].isdecimal():
            gap = text.gap_before(at).strip().replace("\u2013", "-")
            if after_figure and gap in ("/", "-", ","):
                yield gap, at, at
            word = word.replace(",", " , ")
        elif after_figure and word in endings:
            word = "th"
        elif word in ordinals:
            word = f"{ordinals[word]} nth"
        elif at in numbers and numbers[at].value in (20, 30) and following in ordinals:
            word, end = f"{numbers[at].value + ordinals[following]} nth", end + 1
        elif at in numbers:
            word, end = str(numbers[at].value), numbers[at].end
        for piece in word.split():
            yield piece, at, end
        at = end


@lru_cache(maxsize=64)
def _line(text: Text, language: str) -> tuple[str, tuple[tuple[str, int, int], ...]]:
    pieces = tuple(_pieces(text, Pack(language)))
    return "".join(f"{piece} " for piece, _, _ in pieces), pieces


@cache
def _rules(key: str, language: str) -> list[tuple[str, re.Pattern[str]]]:
    pack = Pack(language)
    parts = pack.data(f"{key.partition('.')[0]}.parts")

    def filled(source: str) -> str:
        return _PART.sub(lambda part: f"(?:{filled(parts[part[1]])})", source)

    return [
        (name, re.compile(rf"(?<!\S)(?:{filled(source)})"))
        for name, sources in pack.data(key).items()
        for source in sources
    ]


def shapes_in(text: Text, pack: Pack, key: str, without: str = "") -> list[Shape]:
    """Where the rules under `key` match, in order. Of two that overlap, the longer stays.

    A group named `span` narrows a match to itself, so that a rule can ask for a cue before it.
    """
    line, pieces = _line(text, pack.language)
    found = []
    for name, expression in _rules(key, pack.language):
        if name == without:
            continue
        for match in expression.finditer(line):
            groups = {group: value.strip() for group, value in match.groupdict().items() if value}
            first, last = (line.count(" ", 0, at) for at in match.span("span" in groups and "span"))
            found.append(Shape(name, groups, pieces[first][1], pieces[last - 1][2]))
    kept: list[Shape] = []
    for shape in sorted(found, key=lambda shape: shape.start - shape.end):
        if all(shape.end <= other.start or other.end <= shape.start for other in kept):
            kept.append(shape)
    return sorted(kept, key=lambda shape: shape.start)
