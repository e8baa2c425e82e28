"""How common words and pairs of words are in everyday English: a tiny language model."""

import math
import zlib
from collections.abc import Sequence
from itertools import pairwise

from language.heads import weights

WORD_BUCKETS = 2**17
PAIR_BUCKETS = 2**19
START = "^"
COMMON_COUNT = 8
_DISCOUNT = 0.75
_BACK_OFF = 0.4


def bucket(words: str, buckets: int) -> int:
    return zlib.crc32(words.encode(errors="replace")) % buckets


def count_of(word: str) -> int:
    return int(weights("fluency")["words"][bucket(word, WORD_BUCKETS)])


def is_common(word: str) -> bool:
    return count_of(word) >= COMMON_COUNT


def order_gain(words: Sequence[str]) -> float:
    """A word's mean log-likelihood after its predecessor, less that of the word alone.

    The subtraction keeps a rare word, such as the name of a dish, from counting as bad English.
    """
    stored, gains = weights("fluency"), []
    for before, word in pairwise((START, *words)):
        together = int(stored["pairs"][bucket(f"{before} {word}", PAIR_BUCKETS)])
        if is_common(before) and is_common(word):
            expected = count_of(before) * count_of(word) / int(stored["total"])
            gains.append(math.log(max(together - _DISCOUNT, 0) / expected + _BACK_OFF))
    return sum(gains) / len(gains) if gains else 0.0
