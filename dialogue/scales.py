"""The order of a tag's values: numbers, or words such as mild, medium and hot."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from dialogue.definitions import Item, Scalar, Tag
from dialogue.snapshot import Snapshot

MOST_STEPS = 12


def ranks(snapshot: Snapshot, tag: Tag) -> Mapping[Scalar, int]:
    """For a text tag whose values are mostly like cheap, moderate and expensive, or ££."""
    values = snapshot.items.column(tag.key).rows_by_value if tag.type == "text" else {}
    if len(values) > MOST_STEPS:
        return {}
    known, signs = (snapshot.pack.data(f"catalogue_words.{name}") for name in ("ranks", "signs"))
    found = {
        value: len(word) if word and not word.strip(signs) else known.get(word)
        for value in values
        for word in [str(value).lower()]
    }
    ranked = {value: rank for value, rank in found.items() if rank is not None}
    return ranked if len(ranked) > len(found) / 2 else {}


def has_order(snapshot: Snapshot, tag: Tag) -> bool:
    return tag.is_numeric or bool(ranks(snapshot, tag))


def magnitudes(snapshot: Snapshot, tag: Tag) -> NDArray[np.float64]:
    """Each row's number or rank, and NaN where it has none."""
    column = snapshot.items.column(tag.key)
    if tag.is_numeric:
        return column.numbers

    def build() -> NDArray[np.float64]:
        found = np.full(len(column.values), np.nan)
        for value, rank in ranks(snapshot, tag).items():
            found[column.rows_by_value[value]] = rank
        return found

    return snapshot.remember((magnitudes, tag.key), [Item.kind, Tag.kind], build)
