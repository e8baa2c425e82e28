"""Fits a head of `language.heads` by logistic regression, and stores it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from language.encoder import Vector
from language.heads import WEIGHTS, Hashes, word_share


def design(
    vectors: Vector, hashes: Sequence[Hashes], buckets: int, meaning_scale: float
) -> sparse.csr_matrix:
    """A row for each text. A larger scale penalises the vector's weights less than the words'."""
    rows = np.repeat(np.arange(len(hashes)), [len(codes) for codes in hashes])
    shares = np.concatenate([np.full(len(codes), word_share(len(codes))) for codes in hashes])
    columns = np.concatenate(hashes) % buckets
    words = sparse.csr_matrix((shares, (rows, columns)), shape=(len(hashes), buckets))
    return sparse.hstack([vectors * meaning_scale, words], format="csr", dtype=np.float32)


def telling_words(rows: sparse.csr_matrix, truth: NDArray, dimensions: int) -> NDArray:
    """A scale for each column, so that a word that tells much alone is penalised less."""
    present, prior = rows[:, dimensions:] > 0, truth.mean()
    with_label = np.asarray(present[truth].sum(axis=0))[0] / prior
    without = np.asarray(present[~truth].sum(axis=0))[0] / (1 - prior)
    ratios = np.abs(np.log((with_label + 10) / (without + 10)))
    return np.concatenate([np.ones(dimensions), 0.5 + ratios]).astype(np.float32)


def best_threshold(scores: NDArray, truth: NDArray) -> float:
    """The cut with the highest F1, smoothed so that a few lucky cases do not choose it."""
    cuts = np.linspace(-4, 3, 71)
    chosen = scores[:, None] > cuts
    f1 = 2 * (chosen & truth[:, None]).sum(axis=0) / (chosen.sum(axis=0) + truth.sum())
    return float(cuts[np.convolve(f1, np.ones(5), "same").argmax()])


def store(
    name: str,
    labels: Sequence[str],
    weights: NDArray,
    bias: NDArray,
    dimensions: int,
    meaning_scale: float,
    **more: NDArray,
) -> Path:
    """`weights` has a row for each column of the design. Rounding lets the file compress."""
    path = WEIGHTS / f"{name}.npz"
    np.savez_compressed(
        path,
        labels=np.array(labels),
        meaning=(weights[:dimensions] * meaning_scale).astype(np.float16),
        words=(np.round(weights[dimensions:] * 32) / 32).astype(np.float16),
        bias=bias.astype(np.float32),
        **more,
    )
    return path
