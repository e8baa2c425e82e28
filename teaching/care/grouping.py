"""Groups messages by meaning."""

from collections.abc import Sequence

import numpy as np

from language.encoder import Vector

# The mean cosine between two groups' messages from which they count as one question.
SAME_MEANING = 0.55


def group_by_meaning(vectors: Vector, counts: Sequence[int]) -> list[list[int]]:
    """Average-linkage clusters of rows: the most frequent first, each led by its most typical."""
    cosines = vectors @ vectors.T
    nearness = cosines.copy()
    np.fill_diagonal(nearness, -np.inf)
    groups = {row: [row] for row in range(len(vectors))}
    while len(groups) > 1:
        kept, merged = divmod(int(nearness.argmax()), len(vectors))
        if nearness[kept, merged] < SAME_MEANING:
            break
        sizes = [len(groups[kept]), len(groups[merged])]
        nearness[kept] = nearness[:, kept] = np.average(nearness[[kept, merged]], 0, sizes)
        nearness[merged] = nearness[:, merged] = -np.inf
        groups[kept] += groups.pop(merged)

    def in_order(rows: list[int]) -> list[int]:
        return sorted(
            rows, key=lambda row: (-counts[row], -round(cosines[row, rows].sum(), 4), row)
        )

    return sorted(map(in_order, groups.values()), key=lambda rows: -sum(counts[r] for r in rows))
