"""Puts every encoder's cosines on one scale, so that one calibration serves them all.

Some encoders give unrelated texts a cosine of 0.05, and others 0.75. A few fixed pairs show
where an encoder puts unrelated texts, and where it puts texts that mean the same.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from language.encoder import Encoder, Vector, remembered_vector
from language.pack_files import pack_file

SAME_MEANING = 0.7


@dataclass(frozen=True)
class Scale:
    unrelated: float
    same: float

    def stretched(self, cosines: Vector) -> Vector:
        """Unrelated texts at 0. Being linear, it keeps a kernel a kernel."""
        return (cosines - self.unrelated) / (1 - self.unrelated)

    def levelled(self, cosines: Vector) -> Vector:
        """Unrelated texts at 0, a typical paraphrase at SAME_MEANING, and the same text at 1."""
        levels = np.interp(cosines, [self.unrelated, self.same, 1], [0, SAME_MEANING, 1])
        return levels.astype(np.float32)


@lru_cache(maxsize=16)
def scale_of(encoder: Encoder, unit: str) -> Scale:
    """`unit` is "sentence" or "word"."""
    pairs = pack_file("matching")["data"][f"{unit}_pairs"]
    left, right = (
        np.array([remembered_vector(encoder, text) for text in side])
        for side in zip(*pairs, strict=True)
    )
    cosines = left @ right.T
    unrelated = min(float(cosines[~np.eye(len(pairs), dtype=bool)].mean()), 0.98)
    return Scale(unrelated, float(np.clip(cosines.diagonal().mean(), unrelated + 0.005, 0.995)))
