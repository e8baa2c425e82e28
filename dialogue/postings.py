"""An inverted index in two arrays, so that building it makes no object a key."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

K = TypeVar("K", bound=Hashable)


class Postings(Mapping[K, NDArray[np.intp]]):
    """For each key, in the order that they first occur, the ascending rows that have it."""

    def __init__(self, keys_by_row: Sequence[Collection[K]]) -> None:
        keys, size = list(chain.from_iterable(keys_by_row)), max(len(keys_by_row), 1)
        self._places = dict(zip(dict.fromkeys(keys), count()))
        places = np.fromiter(map(self._places.__getitem__, keys), np.intp, len(keys))
        lengths = np.fromiter(map(len, keys_by_row), np.intp, len(keys_by_row))
        pairs = np.sort(places * size + np.repeat(np.arange(len(keys_by_row)), lengths))
        pairs = pairs[np.diff(pairs, prepend=-1) > 0]
        self._rows = pairs % size
        self._starts = np.searchsorted(pairs, np.arange(len(self._places) + 1) * size)

    def __getitem__(self, key: K) -> NDArray[np.intp]:
        place = self._places[key]
        return self._rows[self._starts[place] : self._starts[place + 1]]

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[K]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
