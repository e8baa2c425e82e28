"""Data items held as columns with inverted indexes, so that a query never walks the items."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue.definitions import Item, Scalar
from dialogue.postings import Postings
from language.text import name_key, stem, words_of

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
NO_ROWS: Rows = np.array([], dtype=np.intp)
_OTHER_FIELDS = [f for f in Item.model_fields if f not in ("key", "name", "categories", "values")]
_DEFAULTS = {field: Item.model_fields[field].default for field in _OTHER_FIELDS}


@lru_cache(maxsize=20_000, typed=True)
def value_key(value: Scalar) -> Scalar:
    """Equal for values that mean the same: "Pizzas" and "pizza"."""
    return name_key(value) if isinstance(value, str) else value


def each(value: Any) -> tuple[Any, ...]:
    """The members of a list value; a single value alone; nothing for an unknown."""
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


class _ChunkKeys(dict[str, str]):
    """The stems of what stands between two spaces. Names share most of these, but for numbers."""

    def __missing__(self, chunk: str) -> str:
        if chunk.isascii() and chunk.isdecimal():
            return chunk
        return self.setdefault(chunk, " ".join(map(stem, words_of(chunk))))


class Column:
    """One tag's value for every row, None where it is unknown. Indexes are built on first use."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values

    @cached_property
    def known(self) -> Mask:
        return np.array([value is not None for value in self.values], dtype=bool)

    @cached_property
    def numbers(self) -> NDArray[np.float64]:
        """NaN where there is no number."""
        return np.array(
            [value if isinstance(value, int | float) else np.nan for value in self.values],
            dtype=np.float64,
        )

    @cached_property
    def rows_by_value(self) -> Mapping[Scalar, Rows]:
        """Values as written, in the order that they first occur."""
        return Postings(list(map(each, self.values)))

    @cached_property
    def _spellings(self) -> Mapping[Scalar, list[Scalar]]:
        spellings = defaultdict(list)
        for value in self.rows_by_value:
            spellings[value_key(value)].append(value)
        return spellings

    @cached_property
    def stems(self) -> Sequence[str]:
        """Each row's text as its stems. Kept, because two indexes of the names need them."""
        keys = _ChunkKeys()

        def stems_of(text: str) -> str:
            return " ".join(filter(None, map(keys.__getitem__, text.split()))) or text.strip()

        cells = dict.fromkeys(self.values)
        stems = {
            c: stems_of(c if isinstance(c, str) else " ".join(map(str, each(c)))) for c in cells
        }
        return list(map(stems.__getitem__, self.values))

    @cached_property
    def rows_by_stem(self) -> Mapping[str, Rows]:
        """The rows in whose text each word occurs, in order."""
        return Postings(list(map(str.split, self.stems)))

    def rows_with_all(self, stems: Iterable[str]) -> Rows:
        rarest, *others = sorted((self.rows_by_stem.get(s, NO_ROWS) for s in stems), key=len) or [
            NO_ROWS
        ]
        for rows in others if len(rarest) else ():
            rarest = rarest[np.isin(rarest, rows)]
        return rarest

    def rows_with_words(self, phrase: str) -> Rows:
        """The rows whose text has these words in a row."""
        key = str(value_key(phrase))
        rows = self.rows_with_all(key.split())
        if " " not in key or not len(rows):
            return rows
        texts = ([f" {value_key(member)} " for member in each(self.values[row])] for row in rows)
        return rows[[any(f" {key} " in text for text in cell) for cell in texts]]

    def has(self, value: Scalar) -> Mask:
        """The rows that hold the value, alone or in a list."""
        mask = np.zeros(len(self.values), dtype=bool)
        for spelling in self._spellings.get(value_key(value), ()):
            mask[self.rows_by_value[spelling]] = True
        return mask


class Catalogue(Mapping[str, Item]):
    """The items by key, in the order that they were added. `name` and `category` are columns."""

    def __init__(
        self,
        keys: Sequence[str] = (),
        columns: Mapping[str, Column] | None = None,
        other_fields: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        self.row_keys = keys
        self.columns = columns or {"name": Column([]), "category": Column([])}
        self.other_fields = other_fields or {}
        """Fields that few items set, such as aliases, by item key."""

    @cached_property
    def row_of(self) -> Mapping[str, int]:
        return {key: row for row, key in enumerate(self.row_keys)}

    @property
    def names(self) -> Sequence[str]:
        return self.columns["name"].values

    @property
    def all_rows(self) -> Rows:
        return np.arange(len(self), dtype=np.intp)

    def rows(self, keys: Iterable[str]) -> Rows:
        """The rows of those keys that still exist."""
        return np.array([self.row_of[key] for key in keys if key in self.row_of], dtype=np.intp)

    def column(self, tag: str) -> Column:
        return self.columns.get(tag) or self._unknown

    @cached_property
    def _unknown(self) -> Column:
        return Column([None] * len(self))

    def __len__(self) -> int:
        return len(self.row_keys)

    def __iter__(self) -> Iterator[str]:
        return iter(self.row_keys)

    def __contains__(self, key: object) -> bool:
        return key in self.row_of

    def __getitem__(self, key: str) -> Item:
        row = self.row_of[key]
        values = {
            tag: column.values[row]
            for tag, column in self.columns.items()
            if column.values[row] is not None
        }
        return Item.model_construct(
            key=key,
            name=values.pop("name"),
            categories=values.pop("category"),
            values=values,
            **self.other_fields.get(key, {}),
        )

    def changed(self, items: Mapping[str, Item | None]) -> "Catalogue":
        """A successor. It shares each column, with its indexes, that the change leaves alone."""
        kept = self._without({key for key, item in items.items() if item is None})
        return kept._with([item for item in items.values() if item is not None])

    def _without(self, keys: set[str]) -> "Catalogue":
        if not any(key in self for key in keys):
            return self
        rows = [row for row, key in enumerate(self.row_keys) if key not in keys]
        return Catalogue(
            [self.row_keys[row] for row in rows],
            {tag: Column([old.values[row] for row in rows]) for tag, old in self.columns.items()},
            {key: fields for key, fields in self.other_fields.items() if key not in keys},
        )

    def _with(self, items: Sequence[Item]) -> "Catalogue":
        new_keys = [item.key for item in items if item.key not in self]
        keys = [*self.row_keys, *new_keys]
        new_rows = {key: row for row, key in enumerate(new_keys, start=len(self))}
        rows = [self.row_of.get(item.key, new_rows.get(item.key, -1)) for item in items]
        cells = [{**item.values, "name": item.name, "category": item.categories} for item in items]

        columns = {}
        for tag in dict.fromkeys([*self.columns, *(tag for cell in cells for tag in cell)]):
            old = self.column(tag)
            values = old.values + [None] * len(new_keys)
            for row, cell in zip(rows, cells, strict=True):
                values[row] = cell.get(tag)
            columns[tag] = old if values == old.values else Column(values)

        other_fields = dict(self.other_fields)
        for item in items:
            other_fields.pop(item.key, None)
            fields = {
                f: getattr(item, f) for f in _OTHER_FIELDS if getattr(item, f) != _DEFAULTS[f]
            }
            if fields:
                other_fields[item.key] = fields
        return Catalogue(keys, columns, other_fields)
