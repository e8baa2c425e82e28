"""Word patterns: `(this|that)`, `[optional]`, `<named gap>` and `*` for any words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from language.text import Text, words_of

_PIECE = re.compile(r"<[A-Za-z_]\w*>|[()\[\]|*]|[^()\[\]|*<]+|<")
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "*": r"(?:\S+ )*?"}
# Each gap multiplies the ways to split a message, so patterns with many read short ones only.
_MOST_WORDS_BY_GAPS = (5000, 5000, 400, 80)
_MOST_WORDS = 40


class PatternError(ValueError):
    pass


@dataclass(frozen=True)
class Heard:
    """Where a pattern matched, and where its named gaps lie."""

    text: Text
    start: int
    end: int
    gaps: Mapping[str, tuple[int, int]]

    def __getitem__(self, name: str) -> str:
        """A gap's words as typed; empty if the gap was optional and left out."""
        return self.text.original(*self.gaps.get(name, (0, 0)))


@dataclass(frozen=True)
class Pattern:
    expression: re.Pattern[str]
    most_words: int
    openers: frozenset[str]
    """The words that a match can start with. Empty if it can start with any."""

    def match(self, text: Text) -> Heard | None:
        """The whole text."""
        if len(text.words) > self.most_words:
            return None
        found = self.expression.fullmatch(text.spaced)
        return _heard(text, found) if found else None

    def find_all(self, text: Text) -> Iterator[Heard]:
        if len(text.words) <= self.most_words:
            for found in self.expression.finditer(text.spaced):
                if found.end() > found.start():
                    yield _heard(text, found)


def _heard(text: Text, found: re.Match[str]) -> Heard:
    def span(group: str | int) -> tuple[int, int]:
        start, end = found.span(group)
        return text.spaced.count(" ", 0, start), text.spaced.count(" ", 0, end)

    gaps = {name: span(name) for name, value in found.groupdict().items() if value}
    return Heard(text, *span(0), gaps)


def _translate(piece: str) -> str:
    if piece in _SYNTAX:
        return _SYNTAX[piece]
    if piece.startswith("<") and piece.endswith(">"):
        return rf"(?P<{piece[1:-1]}>(?:\S+ )+?)"
    return "".join(f"{re.escape(word)} " for word in words_of(piece))


def _openers(pieces: list[str]) -> frozenset[str]:
    openers, at_start = set(), True
    # For each open bracket: whether it opened at the start, and whether a branch ended there.
    groups = [(True, False)]
    for piece in pieces:
        if piece in ("(", "["):
            groups.append((at_start, False))
        elif piece == "|":
            opened, ended = groups.pop()
            groups.append((opened, ended or at_start))
            at_start = opened
        elif piece in (")", "]"):
            opened, ended = groups.pop()
            at_start = opened if piece == "]" else ended or at_start
        elif at_start and _is_gap(piece):
            return frozenset()
        elif at_start and (words := words_of(piece)):
            openers.add(words[0])
            at_start = False
    return frozenset() if at_start or groups[0][1] else frozenset(openers)


def _is_gap(piece: str) -> bool:
    return piece == "*" or (piece.startswith("<") and piece.endswith(">"))


@lru_cache(maxsize=10_000)
def compile_pattern(source: str) -> Pattern:
    pieces = _PIECE.findall(source)
    try:
        expression = re.compile(rf"(?<!\S)(?:{''.join(map(_translate, pieces))})")
        openers = _openers(pieces)
    except (re.error, IndexError) as error:
        raise PatternError(
            f"the pattern {source!r} has unpaired brackets, or names a gap twice"
        ) from error
    gaps = sum(map(_is_gap, pieces))
    most_words = _MOST_WORDS_BY_GAPS[gaps] if gaps < len(_MOST_WORDS_BY_GAPS) else _MOST_WORDS
    return Pattern(expression, most_words, openers)


@lru_cache(maxsize=1000)
def expansions(source: str) -> tuple[str, ...]:
    """Every wording of a pattern that has no gaps."""
    group = re.search(r"[(\[]([^()\[\]]*)[)\]]", source)
    if group is None:
        return tuple(filter(None, (" ".join(part.split()) for part in source.split("|"))))
    options = group[1].split("|") + [""] * group[0].startswith("[")
    filled = (f"{source[: group.start()]} {option} {source[group.end() :]}" for option in options)
    return tuple(dict.fromkeys(wording for text in filled for wording in expansions(text)))
