"""How far two texts speak of the same things, word by word.

"Can I bring my cake?" is near "Can I bring my dog?" as a sentence, but its one telling word is not.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz, process

from language.encoder import Encoder, remembered_vector
from language.pack_files import pack_file
from language.scale import scale_of
from language.text import Text

MOST_WORDS = 12
MOST_SWAPPED = 2
FORM_WORDS = 7
STATEMENT = "statement"
TYPO_RATIO = 82
SHORTEST_TYPO = 5


@lru_cache(maxsize=8)
def plain_words(language: str) -> frozenset[str]:
    stop_words = pack_file("grammar", language)["data"]["stop_words"]
    return frozenset([*stop_words, *pack_file("matching", language)["data"]["light_words"]])


def telling_words(text: Text, language: str) -> dict[str, str]:
    """The words that carry the subject, by their stems."""
    plain = plain_words(language)
    return {
        stem: word
        for word, stem in zip(text.words, text.stems, strict=True)
        if word not in plain and stem not in plain and word.isalpha()
    }


def form_of(text: Text, language: str) -> str:
    """The kind of question, STATEMENT, or "" for a plain yes/no question, a wish or a fragment."""
    rules = pack_file("matching", language)["data"]
    words = text.words[:FORM_WORDS]
    for word, following in zip(words, (*words[1:], ""), strict=False):
        if form := rules["forms"].get(f"{word} {following}") or rules["forms"].get(word):
            return form
    is_told = words and words[0] in rules["statement_openings"] and "?" not in text.raw
    return STATEMENT if is_told and not set(words) & set(rules["wishing_words"]) else ""


def _shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    shortest = min(len(one), len(other))
    return next((at for at in range(shortest) if one[at] != other[at]), shortest)


def swapped(one: Text, other: Text) -> tuple[Text, Text] | None:
    """The few words in which two texts differ, if they are the same around them."""
    start = _shared_start(one.stems, other.stems)
    end = _shared_start(one.stems[start:][::-1], other.stems[start:][::-1])
    left, right = (text.words[start : len(text.words) - end] for text in (one, other))
    if start + end < 2 or not (0 < len(left) <= MOST_SWAPPED and 0 < len(right) <= MOST_SWAPPED):
        return None
    return Text(" ".join(left)), Text(" ".join(right))


def is_among(stem: str, stems: Collection[str]) -> bool:
    """Give or take a typo or an ending."""
    if stem in stems or len(stem) < SHORTEST_TYPO:
        return stem in stems
    if any(known.startswith(stem[:SHORTEST_TYPO]) for known in stems):
        return True
    return process.extractOne(stem, stems, scorer=fuzz.ratio, score_cutoff=TYPO_RATIO) is not None


def likeness(encoder: Encoder, words: Sequence[str], others: Sequence[str]) -> list[float]:
    """For each word, how near in meaning the nearest of the others is, from 0 to 1."""
    if not words or not others:
        return [0.0] * len(words)
    left, right = (
        np.array([remembered_vector(encoder, word) for word in side[:MOST_WORDS]])
        for side in (words, others)
    )
    return scale_of(encoder, "word").levelled((left @ right.T).max(axis=1)).tolist()


def coverage(
    encoder: Encoder, words: Mapping[str, str], known: Collection[str], others: Sequence[str]
) -> list[float]:
    """For each word: 1 if its stem is known, else its likeness to the nearest of the others."""
    new = [word for stem, word in words.items() if not is_among(stem, known)]
    return [1.0] * (len(words) - len(new)) + likeness(encoder, new, others)
