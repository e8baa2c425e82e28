"""Finds numbers and ordinals, in figures or in words."""

import re
from dataclasses import dataclass

from language.pack import Pack
from language.text import Text

_GROUPED = re.compile(r"\d{1,3}(,\d{3})+(\.\d+)?")
_PLAIN = re.compile(r"\d{1,15}([.,]\d{1,15})?")


@dataclass(frozen=True)
class Quantity:
    value: float
    start: int
    end: int


def _figures(word: str) -> float | None:
    if len(word) < 30 and _GROUPED.fullmatch(word):
        return float(word.replace(",", ""))
    return float(word.replace(",", ".")) if _PLAIN.fullmatch(word) else None


def _number_at(words: tuple[str, ...], start: int, pack: Pack) -> Quantity | None:
    names, multipliers = pack.data("grammar.numbers"), pack.data("grammar.multipliers")
    value = names.get(words[start], _figures(words[start]))
    if value is None:
        return None
    end = start + 1
    is_tens = words[start] in names and value >= 20
    if is_tens and end < len(words) and 0 < names.get(words[end], 0) < 10:
        value += names[words[end]]
        end += 1
    if end < len(words) and words[end] in multipliers:
        value *= multipliers[words[end]]
        end += 1
    return Quantity(int(value) if value == int(value) else value, start, end)


def numbers_in(text: Text, pack: Pack) -> list[Quantity]:
    found: list[Quantity] = []
    for start in range(len(text.words)):
        if found and start < found[-1].end:
            continue
        if number := _number_at(text.words, start, pack):
            found.append(number)
    return found


def ordinals_in(text: Text, pack: Pack) -> list[Quantity]:
    """ "second" and "2nd" are 2; "last" is -1."""
    names, endings = pack.data("grammar.ordinals"), pack.data("grammar.ordinal_endings")
    found = []
    for start, word in enumerate(text.words):
        following = text.words[start + 1] if start + 1 < len(text.words) else ""
        if word in names:
            found.append(Quantity(names[word], start, start + 1))
        elif word.isdecimal() and len(word) < 7 and following in endings:
            found.append(Quantity(int(word), start, start + 2))
    return found
