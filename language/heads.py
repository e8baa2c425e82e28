"""Small linear classifiers over the default encoder's vector and a message's hashed words.

`python -m benchmarks.heads` rebuilds the files in `weights/`.
"""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from language.encoder import Vector
from language.text import Text

WEIGHTS = Path(__file__).parent / "weights"
MOST_WORDS = 64
_STEM_LENGTH = 5
_SIGNS = ("?", "!", "...", ":)", ":(", "😂", "❤", "😊", "😭", "😢", "😡", "🤮")

Hashes = NDArray[np.int64]


def hashed(features: Iterable[str]) -> Hashes:
    codes = {zlib.crc32(feature.encode(errors="replace")) for feature in features}
    return np.array(sorted(codes), dtype=np.int64)


def word_features(text: Text) -> list[str]:
    """Words, their beginnings, pairs of words, and the signs that words leave out."""
    words = text.words[:MOST_WORDS]
    return [
        *words,
        *(f"{word[:_STEM_LENGTH]}-" for word in words if len(word) >= _STEM_LENGTH),
        *(f"{first} {second}" for first, second in pairwise(("^", *words, "$"))),
        *(sign for sign in _SIGNS if sign in text.raw),
    ]


def word_share(count: int) -> float:
    """What each of that many features weighs, so that a long message does not shout."""
    return 1 / max(count, 1) ** 0.35


@dataclass(frozen=True)
class Head:
    labels: tuple[str, ...]
    meaning: Vector
    """A row for each dimension of the encoder, a column for each label."""
    words: Vector
    """A row for each bucket of hashed features."""
    bias: Vector

    def scores(self, vector: Vector, hashes: Hashes) -> Vector:
        """Log-odds, one for each label."""
        from_words = self.words[hashes % len(self.words)].sum(axis=0) * word_share(len(hashes))
        return vector @ self.meaning + from_words + self.bias


@cache
def weights(name: str) -> dict[str, NDArray]:
    with np.load(WEIGHTS / f"{name}.npz") as stored:
        return dict(stored)


@cache
def head(name: str) -> Head:
    stored = weights(name)
    parts = (stored[part].astype(np.float32) for part in ("meaning", "words", "bias"))
    return Head(tuple(stored["labels"].tolist()), *parts)
