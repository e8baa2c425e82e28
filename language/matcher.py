"""Matches a message to taught examples by a local kernel ridge, which needs no training step.

Among the nearest examples it solves (K + λI)w = k and sums the weights of each label. The
weights name the examples that decided, which is the explanation.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from language.encoder import Encoder, Vector
from language.scale import scale_of
from language.text import words_of

NEIGHBOURS = 64
RIDGE = 0.1
SHARPNESS = 2.0
MEANING_SHARE = 0.7
VARIATION_KEPT = 2.0
SPELLING_BUCKETS = 2048
MOST_LETTERS = 400
MOST_RANKED = 8
LEFT_OUT = -1

Numbers = NDArray[np.intp]
Bits = NDArray[np.uint8]


class Similarity(NamedTuple):
    label: int
    weight: float
    examples: tuple[int, ...]
    """The label's examples that are near the message, nearest first."""
    meaning: float
    """Of the nearest example, on the scale that all encoders share."""
    spelling: float


def _spelling(text: str) -> Bits:
    """Which groups of two to four letters a text has, hashed to one bit each."""
    padded = f" {' '.join(words_of(text[:MOST_LETTERS]))} ".encode()
    buckets = [
        zlib.crc32(padded[start : start + size]) % SPELLING_BUCKETS
        for size in (2, 3, 4)
        for start in range(len(padded) - size + 1)
    ]
    present = np.zeros(SPELLING_BUCKETS, dtype=bool)
    present[buckets] = True
    return np.packbits(present)


def _without_variation(alike: Vector, labels: Numbers) -> Vector:
    """Plays down the ways in which examples of one label differ, such as "please" or a city.

    This is within-class covariance normalisation, worked on the similarities alone. The labels
    are those of the first rows.
    """
    count = len(labels)
    same = (labels[:, None] == labels).astype(np.float32)
    identity = np.eye(count, dtype=np.float32)
    centring = identity - same / same.sum(axis=1)
    varying = centring @ alike[:count]
    spread = varying[:, :count] @ centring + VARIATION_KEPT * identity
    return _as_cosines(alike - varying.T @ np.linalg.solve(spread, varying))


def _as_cosines(products: Vector) -> Vector:
    lengths = np.sqrt(products.diagonal())
    return products / np.outer(lengths, lengths)


class Matcher:
    def __init__(
        self,
        texts: Sequence[str],
        labels: Numbers,
        encoder: Encoder,
        earlier: "Matcher | None" = None,
    ) -> None:
        """Only texts that the earlier matcher lacks are read and encoded."""
        self.labels = labels
        self._scale = scale_of(encoder, "sentence")
        self._row_of = {text: row for row, text in enumerate(texts)}
        known = earlier._row_of if earlier else {}
        new = [text for text in self._row_of if text not in known]
        vectors = [earlier._vectors] if earlier else []
        spellings = [earlier._spellings] if earlier else []
        place = known | {text: n for n, text in enumerate(new, sum(map(len, vectors)))}
        if new:
            vectors.append(encoder.encode_known(new))
            spellings.append(np.array([_spelling(text) for text in new]))
        order = [place[text] for text in texts]
        self._vectors: Vector = np.concatenate(vectors)[order]
        self._spellings: Bits = np.concatenate(spellings)[order]
        texts_with = np.unpackbits(self._spellings, axis=1).sum(axis=0, dtype=np.uint32)
        self._rarity = (np.log((1 + len(texts)) / (1 + texts_with)) + 1).astype(np.float32)

    def rank(self, readings: Sequence[tuple[str, Vector]], reading_of: Numbers) -> list[Similarity]:
        """The labels near a message, best first.

        `readings` are forms of the message with their vectors. `reading_of` says which of them
        each example is compared with, or that it is LEFT_OUT.
        """
        rows = np.flatnonzero(reading_of != LEFT_OUT)
        if not len(rows):
            return []
        by_reading = np.array([self._vectors @ vector for _, vector in readings])
        cosines = by_reading[reading_of[rows], rows]
        best = np.argpartition(-cosines, min(NEIGHBOURS, len(rows)) - 1)[:NEIGHBOURS]
        near, cosines, count = rows[best], cosines[best], len(best)

        # The readings follow the examples, so that one matrix compares each with each.
        vectors = np.vstack([self._vectors[near], *(vector for _, vector in readings)])
        spelled = self._spelt_alike([self._spellings[near], *(_spelling(t) for t, _ in readings)])
        meant = self._scale.stretched(vectors @ vectors.T)
        alike = MEANING_SHARE * meant + (1 - MEANING_SHARE) * spelled
        kernel = np.exp(SHARPNESS * (_without_variation(alike, self.labels[near]) - 1))
        asked = (count + reading_of[near], np.arange(count))
        nearness, spelled = kernel[asked], spelled[asked]
        weights = np.linalg.solve(kernel[:count, :count] + RIDGE * np.eye(count), nearness)

        order = np.lexsort((near, -nearness))
        labels, meanings = self.labels[near[order]], self._scale.levelled(cosines)
        totals = np.bincount(labels, weights[order]).tolist()
        ranked = []
        for label in sorted(dict.fromkeys(labels.tolist()), key=lambda n: -totals[n])[:MOST_RANKED]:
            own = order[labels == label]
            meaning, spelling = float(meanings[own[0]]), float(spelled[own[0]])
            examples = tuple(near[own].tolist())
            ranked.append(Similarity(label, totals[label], examples, meaning, spelling))
        return ranked

    def relatedness(self, example: int, others: slice) -> float:
        return float(self._scale.stretched((self._vectors[others] @ self._vectors[example]).max()))

    def centrality(self, examples: slice, vector: Vector) -> float:
        """How near a vector is to the middle of some examples."""
        middle = self._vectors[examples].sum(axis=0)
        return float(self._scale.levelled(middle @ vector / np.linalg.norm(middle)))

    def _spelt_alike(self, spellings: Sequence[Bits]) -> Vector:
        """The cosine of each pair's letter groups, of which the rare ones count for more."""
        weighted = np.unpackbits(np.vstack(spellings), axis=1) * self._rarity
        return _as_cosines(weighted @ weighted.T)
