"""Vectors of guests' words. They stay in memory, because stored vectors outlive a guest's data."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from knowledge.models import Bot
from language.encoder import Vector, load_encoder


class StillReading(Exception):
    """Too many texts were new. Those that were read are remembered, so ask again."""

    def __init__(self, done: int, of: int) -> None:
        self.done, self.of = done, of


@lru_cache(maxsize=10_000)
def _vector(encoder: str, text: str) -> Vector:
    return load_encoder(encoder).encode(text)


def vectors_of(bot: Bot, texts: Sequence[str], most_new: int | None = None) -> Vector:
    """A row for each text. `most_new` bounds the wait of a page."""
    rows, misses = list[Vector](), _vector.cache_info().misses
    for text in texts:
        if most_new is not None and _vector.cache_info().misses - misses >= most_new:
            raise StillReading(len(rows), len(texts))
        rows.append(_vector(bot.encoder, text))
    return np.array(rows)
