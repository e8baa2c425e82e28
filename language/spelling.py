"""Corrects typos toward a small vocabulary, eagerly or cautiously.

Where a missed word does more harm, as with a health condition, the eager speller corrects and
reports its guesses, to be confirmed. Where a wrong word does, the cautious one leaves it alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Set

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.text import Text, stem, words_of
from language.word_counts import is_common

SHORTEST_TYPO = 4
SHORTEST_CORRECTED = 5
SHORTEST_WITH_TWO_SLIPS = 6
SHORTEST_SURE_WITH_TWO_SLIPS = 8
SHORTEST_WITH_THREE_SLIPS = 11
LONGEST_TYPO = 30
SHORTEST_COMMON_TYPO = 9
"""A shorter everyday word stays as it is; "margarita" is long enough to be a slip."""
_DOUBLED = re.compile(r"(.)\1+")
_UNSTRESSED = re.compile(r"(?<=.)[aeiouyh]")


class _Targets:
    """The words that a typo can stand for. Its first letter is taken to be right."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in words:
            self._by_initial[word[0]].append(word)

    def near(self, word: str, most_slips: int, limit: int) -> list[tuple[str, int]]:
        known = self._by_initial.get(word[0], ())
        found = process.extract(
            word, known, scorer=OSA.distance, score_cutoff=most_slips, limit=limit
        )
        return [(target, int(slips)) for target, slips, _ in found]


class EagerSpeller:
    def __init__(self, phrases: Iterable[str], other_words: Set[str]) -> None:
        """`other_words` are real words that must not be taken for typos."""
        split = list(map(words_of, phrases))
        words = dict.fromkeys(word for phrase in split for word in phrase)
        self._whole_terms = {phrase[0] for phrase in split if len(phrase) == 1}
        self._known = {stem(word) for word in (*words, *other_words)}
        self._targets = _Targets(word for word in words if len(word) >= SHORTEST_CORRECTED)

    def _nearest(self, word: str) -> tuple[str, int] | None:
        if len(word) < SHORTEST_TYPO or not word.isalpha() or stem(word) in self._known:
            return None
        most = 1 + (len(word) >= SHORTEST_WITH_TWO_SLIPS) + (len(word) >= SHORTEST_WITH_THREE_SLIPS)
        for target, slips in self._targets.near(word, most, limit=1):
            # Two slips turn too many everyday words into the short or common ones of a phrase.
            is_distinctive = target in self._whole_terms and len(target) > SHORTEST_WITH_TWO_SLIPS
            if slips <= 1 or is_distinctive:
                return target, slips
        return None

    def corrected(self, text: Text) -> tuple[Text, frozenset[str]]:
        """The text with its typos mended, and the new words that are too far to be sure of."""
        raw, guessed = text.raw, set()
        for token in reversed(text.tokens):
            is_whole = token.end - token.start == len(token.word)
            if is_whole and (found := self._nearest(token.word)):
                word, slips = found
                raw = raw[: token.start] + word + raw[token.end :]
                if slips > 1 + (len(word) >= SHORTEST_SURE_WITH_TWO_SLIPS):
                    guessed.add(word)
        return text if raw == text.raw else Text(raw), frozenset(guessed)


def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", _UNSTRESSED.sub("", word))


def _is_typo(word: str, known: str, distance: int) -> bool:
    """One changed letter makes another short word ("beer", "beef"), but seldom a long one."""
    if _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", known):
        return True
    if is_common(word) and len(word) < SHORTEST_COMMON_TYPO:
        return False
    if word.startswith(known) or (word[:-1] == known[:-1] and word[-1] not in "aeiouy"):
        return False
    length = max(len(word), len(known))
    if distance == 1:
        is_swap = sorted(word) == sorted(known)
        return length >= 7 or (len(word) >= 5 and (is_swap or len(word) != len(known)))
    return length >= 8 and _sound(word) == _sound(known)


class CautiousSpeller:
    def __init__(self, targets: Iterable[str], also_right: Iterable[str] = ()) -> None:
        words = sorted({*targets})
        self._targets = _Targets(w for w in words if len(w) >= SHORTEST_TYPO and w.isalpha())
        self._right = {*words, *also_right}

    def mended(self, word: str) -> str:
        if word in self._right or not SHORTEST_TYPO <= len(word) <= LONGEST_TYPO:
            return word
        near = self._targets.near(word, most_slips=3, limit=4)
        return next((known for known, slips in near if _is_typo(word, known, slips)), word)
