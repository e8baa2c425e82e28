"""Corrects typos toward a small vocabulary, and says which corrections were only guesses."""

from collections import defaultdict
from collections.abc import Iterable, Set

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.text import Text, stem, words_of

SHORTEST_TYPO = 4
SHORTEST_CORRECTED = 5
SHORTEST_WITH_TWO_SLIPS = 6
SHORTEST_SURE_WITH_TWO_SLIPS = 8
SHORTEST_WITH_THREE_SLIPS = 11


class Speller:
    def __init__(self, phrases: Iterable[str], other_words: Set[str]) -> None:
        """`other_words` are real words that must not be taken for typos."""
        split = list(map(words_of, phrases))
        words = dict.fromkeys(word for phrase in split for word in phrase)
        self._whole_terms = {phrase[0] for phrase in split if len(phrase) == 1}
        self._known = {stem(word) for word in (*words, *other_words)}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in words:
            if len(word) >= SHORTEST_CORRECTED:
                self._by_initial[word[0]].append(word)

    def _nearest(self, word: str) -> tuple[str, int] | None:
        if len(word) < SHORTEST_TYPO or not word.isalpha() or stem(word) in self._known:
            return None
        most = 1 + (len(word) >= SHORTEST_WITH_TWO_SLIPS) + (len(word) >= SHORTEST_WITH_THREE_SLIPS)
        candidates = self._by_initial.get(word[0], ())
        found = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=most)
        if found is None:
            return None
        # Two slips turn too many everyday words into the short or common ones of a phrase.
        is_distinctive = found[0] in self._whole_terms and len(found[0]) > SHORTEST_WITH_TWO_SLIPS
        if found[1] > 1 and not is_distinctive:
            return None
        return found[0], int(found[1])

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
