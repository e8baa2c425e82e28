"""Corrects misheard names by how they sound (double metaphone). Needs the `models` extra."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import fuzz

from language.text import Text, name_key, words_of
from language.word_counts import is_common

MOST_WORDS = 4
LEAST_LETTERS = 4
LEAST_LIKENESS = 55
# Everyday words are seldom a mistake, so they must be longer and closer to count as one.
EVERYDAY_LIKENESS = 65
EVERYDAY_SOUNDS = 4


def _sounds(letters: str) -> set[str]:
    from metaphone import doublemetaphone

    return set(filter(None, doublemetaphone(letters)))


class SoundIndex:
    """Whole names, and the words in them that are not everyday English."""

    def __init__(self, names: Iterable[str]) -> None:
        names = set(names)
        words = {word for name in names for word in name.split() if word.isalpha()}
        names |= {word for word in words if not is_common(word.lower())}
        self._known = set(map(name_key, names))
        self._by_sound: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for name in sorted(names):
            letters = "".join(words_of(name))
            for sound in _sounds(letters) if letters.isalpha() else ():
                self._by_sound[sound].append((letters, name))

    def _meant(self, words: tuple[str, ...]) -> tuple[float, str]:
        letters, is_everyday = "".join(words), all(map(is_common, words))
        if len(letters) < LEAST_LETTERS or not letters.isalpha() or (is_everyday and not words[1:]):
            return 0, ""
        sounds = [s for s in _sounds(letters) if not is_everyday or len(s) >= EVERYDAY_SOUNDS]
        alike = [entry for sound in sounds for entry in self._by_sound.get(sound, ())]
        best = max(((fuzz.ratio(letters, spelt), name) for spelt, name in alike), default=(0, ""))
        return (
            best if best[0] >= (EVERYDAY_LIKENESS if is_everyday else LEAST_LIKENESS) else (0, "")
        )

    def corrected(self, heard: str) -> str:
        """The likest stretches of words are settled first, so a name that was heard right stays."""
        text, found = Text(heard), []
        for start in range(len(text.words)):
            for end in range(start + 1, min(start + MOST_WORDS, len(text.words)) + 1):
                if " ".join(text.stems[start:end]) in self._known:
                    found.append((101.0, start, end, text.original(start, end)))
                elif (meant := self._meant(text.words[start:end]))[1]:
                    found.append((meant[0], start, end, meant[1]))
        kept: list[tuple[int, int, str]] = []
        for _, start, end, name in sorted(found, reverse=True):
            first, last = text.tokens[start].start, text.tokens[end - 1].end
            if all(last <= before or after <= first for before, after, _ in kept):
                kept.append((first, last, name))
        for first, last, name in sorted(kept, reverse=True):
            heard = heard[:first] + name + heard[last:]
        return heard
