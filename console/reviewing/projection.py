"""t-SNE (van der Maaten and Hinton, 2008), exact and small: it lays out a few hundred points."""

from collections import defaultdict

import numpy as np

from language.encoder import Vector

PERPLEXITY = 15
STEPS = 220
EXAGGERATED_STEPS = 60
TWIN_GAP = 0.007
GOLDEN_ANGLE = 2.39996


def _affinities(vectors: Vector) -> Vector:
    """Each point's Gaussian is narrowed by bisection until it has the wanted perplexity."""
    size = len(vectors)
    distances = np.maximum(2 - 2 * vectors @ vectors.T, 0)
    np.fill_diagonal(distances, 1e4)
    distances -= distances.min(axis=1, keepdims=True)
    wanted = np.log(min(PERPLEXITY, max((size - 1) / 3, 1.5)))
    low, high = np.full((2, size, 1), [[[-3]], [[6]]], dtype=np.float32)
    for _ in range(14):
        middle = (low + high) / 2
        near = np.exp(-np.minimum(distances * np.exp(middle), 50))
        near /= near.sum(axis=1, keepdims=True)
        is_wide = -(near * np.log(near)).sum(axis=1, keepdims=True) > wanted
        low, high = np.where(is_wide, middle, low), np.where(is_wide, high, middle)
    return (near + near.T) / (2 * size)


def _laid_out(vectors: Vector) -> Vector:
    size = len(vectors)
    if size < 3:
        return np.array([[0.35, 0.5], [0.65, 0.5]], dtype=np.float32)[:size]
    affinities = _affinities(vectors.astype(np.float32))
    points = np.random.default_rng(0).normal(0, 1e-2, (size, 2)).astype(np.float32)
    speed = np.zeros_like(points)
    for step in range(STEPS):
        squares = (points * points).sum(axis=1)
        kernel = 1 / (1 + squares[:, None] + squares - 2 * points @ points.T)
        np.fill_diagonal(kernel, 0)
        pull = 4 if step < EXAGGERATED_STEPS else 1
        forces = (pull * affinities - kernel / kernel.sum()) * kernel
        gradient = forces.sum(axis=1, keepdims=True) * points - forces @ points
        speed = 0.8 * speed - size / pull * gradient
        points += speed
    points -= points.min(axis=0)
    return points / np.maximum(points.max(axis=0), 1e-6)


def project(vectors: Vector) -> Vector:
    """Unit vectors to points about the unit square. The same vectors give the same map.

    Equal vectors spiral around their place, so that each can be seen and clicked.
    """
    places: dict[bytes, list[int]] = defaultdict(list)
    for row, vector in enumerate(vectors):
        places[vector.tobytes()].append(row)
    centres = _laid_out(vectors[[rows[0] for rows in places.values()]])
    points = np.zeros((len(vectors), 2), dtype=np.float32)
    for centre, rows in zip(centres, places.values(), strict=True):
        turns = np.arange(len(rows))
        spiral = np.column_stack([np.cos(GOLDEN_ANGLE * turns), np.sin(GOLDEN_ANGLE * turns)])
        points[rows] = centre + TWIN_GAP * np.sqrt(turns)[:, None] * spiral
    return points
