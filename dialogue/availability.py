"""Which items can be had at a time, and at what price. Times are in the bot's zone."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import TypeVar

import numpy as np

from dialogue.catalogue import Column, Mask, Rows
from dialogue.definitions import Item, Tag
from dialogue.schedules import TimedPrice, any_holds
from dialogue.snapshot import ANY, NAMES, Snapshot
from dialogue.wording import price_tag

T = TypeVar("T")


def _rows_by_field(snapshot: Snapshot, field: str) -> Mapping:
    """Items share a few schedules, so each is looked at once however many items have it."""

    def build() -> Mapping:
        rows = defaultdict(list)
        for key, fields in snapshot.items.other_fields.items():
            if field in fields:
                rows[fields[field]].append(snapshot.items.row_of[key])
        return {value: np.array(found, dtype=np.intp) for value, found in rows.items()}

    return snapshot.remember((_rows_by_field, field), [NAMES], build)


def has_schedules(snapshot: Snapshot) -> bool:
    fields = ("available", "unavailable_until", "timed_prices")
    return any(_rows_by_field(snapshot, field) for field in fields)


def available(snapshot: Snapshot, at: datetime, until: datetime | None = None) -> Mask:
    """For each row: whether it can be had at that time, or at some time up to `until` that day."""
    at = at.astimezone(snapshot.zone)
    mask = np.ones(len(snapshot.items), dtype=bool)
    for schedules, rows in _rows_by_field(snapshot, "available").items():
        mask[rows] = any_holds(schedules, at, until)
    for back, rows in _rows_by_field(snapshot, "unavailable_until").items():
        back = back_at(snapshot, back)
        mask[rows] &= back <= at or (until is not None and back < until)
    return mask


def back_at(snapshot: Snapshot, stored: datetime) -> datetime:
    """An item's `unavailable_until` in the bot's zone, which is also what none stands for."""
    zone = snapshot.zone
    return stored.astimezone(zone) if stored.tzinfo else stored.replace(tzinfo=zone)


def _price_for(
    prices: Iterable[TimedPrice], at: datetime, until: datetime | None
) -> TimedPrice | None:
    last = until - timedelta(minutes=1) if until else at
    return next((price for price in prices if price.holds(at) and price.holds(last)), None)


def priced_at(snapshot: Snapshot, at: datetime, until: datetime | None = None) -> Snapshot:
    """The snapshot with the prices that hold for all that time. Only for reading."""
    timed: Mapping[tuple[TimedPrice, ...], Rows] = _rows_by_field(snapshot, "timed_prices")
    tag = price_tag(snapshot) if timed else None
    at = at.astimezone(snapshot.zone)
    holding = tuple(_price_for(prices, at, until) for prices in timed)
    if tag is None or not any(holding):
        return snapshot

    def build() -> Snapshot:
        values = list(snapshot.items.column(tag.key).values)
        for found, rows in zip(holding, timed.values(), strict=True):
            for row in rows:
                values[row] = found.price if found else values[row]
        return _Repriced(snapshot, tag, Column(values))

    return snapshot.remember((priced_at, holding), [ANY], build)


class _Repriced(Snapshot):
    """Shares every index that cannot depend on a price with the snapshot that it shows."""

    def __init__(self, base: Snapshot, tag: Tag, prices: Column) -> None:
        vars(self).update(vars(base))
        self._base, self._derived = base, {}
        self.items = copy.copy(base.items)
        self.items.columns = {**base.items.columns, tag.key: prices}

    def remember(self, key: object, kinds: Iterable[str], build: Callable[[], T]) -> T:
        kinds = set(kinds)
        if kinds & {Item.kind, ANY}:
            return super().remember(key, kinds, build)
        return self._base.remember(key, kinds, build)
