"""Matches a message to taught examples by a local kernel ridge, which needs no training step.

Among the nearest examples it solves (K + λI)w = k and sums the weights of each label. The
weights name the examples that decided, which is the explanation.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from language.encoder import Encoder, Vector
from language.scale import scale_of
from language.text import words_of

NEIGHBOURS = 96
RIDGE = 0.05
SHARPNESS = 2.0
MEANING_SHARE = 0.8
SPELLING_BUCKETS = 2048
MOST_LETTERS = 400
LEFT_OUT = -1

Numbers = NDArray[np.intp]


@dataclass(frozen=True)
class Similarity:
    label: int
    weight: float
    examples: tuple[int, ...]
    """The label's examples that are near the message, nearest first."""
    meaning: float
    """Of the nearest example, on the scale that all encoders share."""
    spelling: float


@dataclass(frozen=True, eq=False)
class _Spelling:
    """The groups of two to four letters in a text, hashed into buckets."""

    buckets: NDArray[np.uint16]
    counts: NDArray[np.float16]


def _spelling(text: str) -> _Spelling:
    padded = f" {' '.join(words_of(text[:MOST_LETTERS]))} ".encode()
    hashes = [
        zlib.crc32(padded[start : start + size]) % SPELLING_BUCKETS
        for size in (2, 3, 4)
        for start in range(len(padded) - size + 1)
    ]
    buckets, counts = np.unique(hashes, return_counts=True)
    return _Spelling(buckets.astype(np.uint16), np.log1p(counts).astype(np.float16))


class Matcher:
    def __init__(
        self,
        texts: Sequence[str],
        labels: Sequence[int],
        encoder: Encoder,
        earlier: "Matcher | None" = None,
    ) -> None:
        """Only texts that the earlier matcher lacks are read and encoded."""
        self._labels = labels
        self._scale = scale_of(encoder, "sentence")
        self._row_of = {text: row for row, text in enumerate(texts)}
        known = earlier._row_of if earlier else {}
        new = [text for text in self._row_of if text not in known]
        fresh = dict(zip(new, encoder.encode_known(new), strict=True))
        self.vectors: Vector = np.array(
            [earlier.vectors[known[t]] if earlier and t in known else fresh[t] for t in texts]
        )
        self._spellings: list[_Spelling] = [
            earlier._spellings[known[t]] if earlier and t in known else _spelling(t) for t in texts
        ]
        buckets = np.concatenate([spelling.buckets for spelling in self._spellings])
        texts_with = np.bincount(buckets, minlength=SPELLING_BUCKETS)
        self._rarity = (np.log((1 + len(texts)) / (1 + texts_with)) + 1).astype(np.float32)

    def _weighted(self, spellings: Sequence[_Spelling]) -> Vector:
        """Unit tf-idf vectors. They are spread out only for a few texts at a time."""
        rows = np.repeat(np.arange(len(spellings)), [len(s.buckets) for s in spellings])
        buckets = np.concatenate([s.buckets for s in spellings])
        values = np.concatenate([s.counts for s in spellings]) * self._rarity[buckets]
        lengths = np.sqrt(np.bincount(rows, values**2))
        weighted = np.zeros((len(spellings), SPELLING_BUCKETS), dtype=np.float32)
        weighted[rows, buckets] = values / lengths[rows]
        return weighted

    def rank(self, readings: Sequence[tuple[str, Vector]], reading_of: Numbers) -> list[Similarity]:
        """The labels near a message, best first.

        `readings` are forms of the message with their vectors. `reading_of` says which of them
        each example is compared with, or that it is LEFT_OUT.
        """
        rows = np.flatnonzero(reading_of != LEFT_OUT)
        if not len(rows):
            return []
        cosines = np.array([self.vectors @ vector for _, vector in readings])[
            reading_of[rows], rows
        ]
        best = np.argsort(-cosines, kind="stable")[:NEIGHBOURS]
        near, cosines = rows[best], cosines[best]

        vectors = self.vectors[near]
        spellings = self._weighted([self._spellings[row] for row in near])
        asked = self._weighted([_spelling(text) for text, _ in readings])
        spelled = (asked @ spellings.T)[reading_of[near], np.arange(len(near))]
        among = self._kernel(vectors @ vectors.T, spellings @ spellings.T)
        nearness = self._kernel(cosines, spelled)
        weights = np.linalg.solve(among + RIDGE * np.eye(len(near)), nearness).tolist()

        places: dict[int, list[int]] = defaultdict(list)
        for place in np.argsort(-nearness, kind="stable").tolist():
            places[self._labels[near[place]]].append(place)
        meanings, examples = self._scale.levelled(cosines).tolist(), near.tolist()
        ranked = [
            Similarity(
                label,
                sum(weights[place] for place in own),
                tuple(examples[place] for place in own),
                meanings[own[0]],
                float(spelled[own[0]]),
            )
            for label, own in places.items()
        ]
        return sorted(ranked, key=lambda similarity: -similarity.weight)

    def relatedness(self, example: int, others: slice) -> float:
        return float(self._scale.stretched(self.vectors[others] @ self.vectors[example]).max())

    def centre(self, examples: slice, vector: Vector) -> tuple[float, float]:
        """How near a vector is to the middle of some examples, and how tightly they lie."""
        middle = self.vectors[examples].mean(axis=0)
        near, spread = self._scale.stretched(np.array([middle @ vector, middle @ middle]))
        tightness = math.sqrt(max(spread, 0.01))
        return float(self._scale.evened(near / tightness)), tightness

    def _kernel(self, cosines: Vector, spelled: Vector) -> Vector:
        blend = MEANING_SHARE * self._scale.stretched(cosines) + (1 - MEANING_SHARE) * spelled
        return np.exp(SHARPNESS * (blend - 1))
