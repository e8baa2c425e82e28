"""Matches a message to taught examples by a local kernel ridge, which needs no training step.

Among the nearest examples it solves (K + λI)w = k and sums the weights of each label. The
weights name the examples that decided, which is the explanation.
"""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from language.encoder import Vector
from language.text import words_of

NEIGHBOURS = 96
RIDGE = 0.1
SHARPNESS = 2.0
MEANING_SHARE = 0.7
SPELLING_BUCKETS = 2048


@dataclass(frozen=True)
class Similarity:
    label: int
    weight: float
    example: int
    """The label's example that is nearest to the message."""
    nearness: float


def _letter_groups(text: str) -> Vector:
    padded = f" {' '.join(words_of(text))} ".encode()
    buckets = [
        zlib.crc32(padded[start : start + size]) % SPELLING_BUCKETS
        for size in (2, 3, 4)
        for start in range(len(padded) - size + 1)
    ]
    return np.log1p(np.bincount(buckets, minlength=SPELLING_BUCKETS)).astype(np.float32)


class Matcher:
    def __init__(self, texts: Sequence[str], vectors: Vector, labels: Sequence[int]) -> None:
        self._labels = labels
        self._meanings = vectors
        counts = np.array([_letter_groups(text) for text in texts])
        rarity = np.log((1 + len(texts)) / (1 + (counts > 0).sum(axis=0))) + 1
        self._rarity = rarity.astype(np.float32)
        self._spellings = self._weighted(counts)

    def _weighted(self, counts: Vector) -> Vector:
        weighted = counts * self._rarity
        return weighted / np.maximum(np.linalg.norm(weighted, axis=-1, keepdims=True), 1e-9)

    def rank(self, text: str, vector: Vector) -> list[Similarity]:
        """The labels near the text, best first."""
        spelling = self._weighted(_letter_groups(text))
        nearness = _blend(self._meanings @ vector, self._spellings @ spelling)
        near = np.argsort(-nearness, kind="stable")[:NEIGHBOURS]
        meanings, spellings = self._meanings[near], self._spellings[near]
        among = _kernel(_blend(meanings @ meanings.T, spellings @ spellings.T))
        weights = np.linalg.solve(among + RIDGE * np.eye(len(near)), _kernel(nearness[near]))

        totals: dict[int, float] = defaultdict(float)
        nearest: dict[int, int] = {}
        for example, weight in zip(near.tolist(), weights.tolist(), strict=True):
            totals[self._labels[example]] += weight
            nearest.setdefault(self._labels[example], example)
        ranked = [
            Similarity(label, weight, nearest[label], float(nearness[nearest[label]]))
            for label, weight in totals.items()
        ]
        return sorted(ranked, key=lambda similarity: -similarity.weight)


def _blend(meaning: Vector, spelling: Vector) -> Vector:
    return MEANING_SHARE * meaning + (1 - MEANING_SHARE) * spelling


def _kernel(similarity: Vector) -> Vector:
    return np.exp(SHARPNESS * (similarity - 1))
