"""Spells a message as a bot was taught to. To an encoder, "warrenty" is no word at all."""

import re
from collections.abc import Set
from functools import cached_property

from language.encoder import load_encoder
from language.spelling import EagerSpeller
from language.text import Text, singular
from language.word_counts import is_common

MOST_LETTERS = 400
SHORTEST_PART = 3
LONGEST_COUNTED = 6
_WORD = re.compile(r"(?<![\w'’])[A-Za-z]{4,30}(?![\w'’])")
_PAIR = re.compile(r"\b([A-Za-z]{2,15})[ -](?=([A-Za-z]{2,15})\b)")


def _is_english(word: str) -> bool:
    """The word counts are hashed, so a few typos pass for common. Only short words need them."""
    is_short = len(word) <= LONGEST_COUNTED
    forms = (word, singular(word))
    return any(load_encoder().knows(form) or (is_short and is_common(form)) for form in forms)


class Respeller:
    def __init__(self, taught: Set[str]) -> None:
        self._taught = {*taught, *map(singular, taught)}

    @cached_property
    def _speller(self) -> EagerSpeller:
        return EagerSpeller(sorted(self._taught), frozenset())

    def respelt(self, text: str) -> str:
        start = _WORD.sub(self._mended, _PAIR.sub(self._joined, text[:MOST_LETTERS]))
        return start + text[MOST_LETTERS:]

    def _is_taught(self, word: str) -> bool:
        return singular(word.lower()) in self._taught

    def _joined(self, pair: re.Match[str]) -> str:
        """ "Wheel chair", if "wheelchair" was taught and its halves were not."""
        first, second = pair.groups()
        is_one_word = self._is_taught(first + second) and not is_common((first + second).lower())
        is_two = self._is_taught(first) and self._is_taught(second)
        return first if is_one_word and not is_two else pair[0]

    def _mended(self, found: re.Match[str]) -> str:
        """A real word stays, however like a taught one it is: "horse" is not "house"."""
        word = found[0].lower()
        if self._is_taught(word) or _is_english(word):
            return found[0]
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if word[:cut] in self._taught and self._is_taught(word[cut:]):
                return f"{found[0][:cut]} {found[0][cut:]}"
        meant = self._speller.corrected(Text(word))[0].raw
        return found[0] if meant == word else found[0][0] + meant[1:]
