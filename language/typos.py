"""Mends a typo in a known word, but leaves alone what is likelier to be another word."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.word_counts import is_common

_SHORTEST, _LONGEST = 4, 30
_SHORTEST_COMMON_TYPO = 9
"""A shorter everyday word stays as it is; "margarita" is long enough to be a slip."""
_DOUBLED = re.compile(r"(.)\1+")
_UNSTRESSED = re.compile(r"(?<=.)[aeiouyh]")


def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", _UNSTRESSED.sub("", word))


def _is_typo(word: str, known: str, distance: int) -> bool:
    """One changed letter makes another short word ("beer", "beef"), but seldom a long one."""
    if _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", known):
        return True
    if is_common(word) and len(word) < _SHORTEST_COMMON_TYPO:
        return False
    if word.startswith(known) or (word[:-1] == known[:-1] and word[-1] not in "aeiouy"):
        return False
    length = max(len(word), len(known))
    if distance == 1:
        is_swap = sorted(word) == sorted(known)
        return length >= 7 or (len(word) >= 5 and (is_swap or len(word) != len(known)))
    return length >= 8 and _sound(word) == _sound(known)


class Speller:
    def __init__(self, targets: Iterable[str], also_right: Iterable[str] = ()) -> None:
        self._right = {*targets}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._right):
            if len(word) >= _SHORTEST and word.isalpha():
                self._by_initial[word[0]].append(word)
        self._right.update(also_right)

    def mended(self, word: str) -> str:
        if word in self._right or not _SHORTEST <= len(word) <= _LONGEST:
            return word
        targets = self._by_initial.get(word[0], ())
        near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=3, limit=4)
        return next((known for known, far, _ in near if _is_typo(word, known, int(far))), word)
