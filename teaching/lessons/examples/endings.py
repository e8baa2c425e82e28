"""The second half of a chain: how a selection leads to what the owner's answer says."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from dialogue.catalogue import Rows, each
from dialogue.cognition.action import Action
from dialogue.cognition.finding import Follow
from dialogue.cognition.measuring import Average, Count, GetValue, Sum
from dialogue.cognition.ordering import First, GetElement, Least, Most
from dialogue.definitions import Tag
from dialogue.snapshot import Snapshot
from teaching.lessons.descriptions import DIRECTIONS
from teaching.lessons.examples.clues import Clues, Feature
from teaching.lessons.steps.clauses import sorting
from teaching.lessons.templates import is_same_number
from teaching.lessons.terms import all_tags

# What it costs to assume each of these when the question does not say so.
DIRECTION = 0.5
TAG = 1.0
QUOTED_TAG = 0.3
"""A tag whose value the answer gives, as "only 7.50" does."""
POSITION = 1.4
"""Less than a filter: there are two such places to guess from, but dozens of filters."""
AMOUNT = 0.8
TOTAL = 0.8
ANY_ONE = 1.6
TIE = 0.3
LAST_POSITION = 3
MOST_VALUES_TOLD = 12


@dataclass(frozen=True)
class Ending:
    steps: tuple[Action, ...] = ()
    features: Mapping[Feature, float] = field(default_factory=dict)

    def then(self, step: Action, features: Mapping[Feature, float]) -> "Ending":
        return Ending((*self.steps, step), {**self.features, **features})


class Endings:
    def __init__(self, snapshot: Snapshot, clues: Clues) -> None:
        self.items, self.clues = snapshot.items, clues
        self.tags = [tag for tag in all_tags(snapshot) if not tag.private]
        self.numeric = [tag for tag in self.tags if tag.is_numeric]
        self.target = self.items.rows(clues.items)
        self.wanted = set(self.target.tolist())
        self.quoted = {
            tag.key
            for tag in self.numeric
            if any(self.is_said(self.items.column(tag.key).values[row]) for row in self.target)
        }
        told = {key for key, _ in clues.values}
        self.told = [t for t in self.tags if t.key in told or (t.is_numeric and clues.numbers)]
        self.pointers = [tag for tag in self.tags if tag.type == "pointer" and self.wanted]
        asked = [f[1] for f in clues.asked if f[0] == "position" and isinstance(f[1], int)]
        self.positions = sorted({*range(2, LAST_POSITION + 1), *(p for p in asked if p > 1)})

    def is_said(self, value: object) -> bool:
        return any(is_same_number(number, value) for number in self.clues.numbers)

    def _ranking(self, tag: Tag, direction: str) -> dict[Feature, float]:
        # Owners boast of low prices, and of high everything else.
        is_usual = (direction == "least") == (tag.type == "money")
        price = QUOTED_TAG if tag.key in self.quoted else TAG
        return {
            ("direction", direction): DIRECTION + 0.1 * (not is_usual),
            ("tag", tag.key): price + 0.1 * (tag.type != "money"),
        }

    def _picks(self, rows: Rows, amount: int) -> Iterator[tuple[Rows, Ending]]:
        """The ways to narrow the rows to their best one, or few, by some number."""
        yield rows, Ending()
        for tag in self.numeric:
            column = self.items.column(tag.key)
            known = rows[column.known[rows]]
            for direction in DIRECTIONS if len(known) else ():
                numbers = column.numbers[known] * (1 if direction == "least" else -1)
                features = self._ranking(tag, direction)
                extreme = Least(tag=tag.key) if direction == "least" else Most(tag=tag.key)
                best = known[numbers == numbers.min()]
                yield best, Ending((extreme,), features)
                if amount:
                    order = known[np.argsort(numbers, kind="stable")]
                    yield from self._places(
                        order, Ending((sorting(tag, direction),), features), amount
                    )
                if amount == 1 and len(best) > 1 and self.wanted <= set(best.tolist()):
                    # The owner named one of several that tie.
                    if best[0] in self.wanted:
                        yield best[:1], Ending((sorting(tag, direction), GetElement()), features)
                    else:
                        yield self.target, Ending((extreme,), {**features, ("tie",): TIE})

    def _places(self, order: Rows, ending: Ending, amount: int) -> Iterator[tuple[Rows, Ending]]:
        if amount == len(order) > 1 and np.array_equal(order, self.target):
            yield order, ending
        if amount > 1 and len(order) >= amount:
            yield order[:amount], ending.then(First(count=amount), {("amount", amount): AMOUNT})
        for position in self.positions if amount == 1 else ():
            features: dict[Feature, float] = {("position", position): POSITION + position / 10}
            yield (
                order[position - 1 : position],
                ending.then(GetElement(position=position), features),
            )

    def to_items(self, rows: Rows) -> Iterator[Ending]:
        amount = len(self.wanted)
        for picked, ending in self._picks(rows, amount):
            if len(picked) == amount and set(picked.tolist()) == self.wanted:
                yield ending
        if len(rows) > amount and set(rows[:amount].tolist()) == self.wanted:
            step = First(count=amount) if amount > 1 else GetElement()
            is_described = any(feature[0] == "filter" for feature in self.clues.asked)
            price = ANY_ONE if is_described else 2 * ANY_ONE
            yield Ending((step,), {("any",): price, ("amount", amount): 0})

    def to_values(self, rows: Rows) -> Iterator[Ending]:
        if self.is_said(len(rows)):
            yield Ending((Count(),), {("do", "count"): TOTAL})
        for tag in self.numeric if self.clues.numbers and len(rows) > 1 else ():
            column = self.items.column(tag.key)
            numbers = column.numbers[rows[column.known[rows]]]
            total = float(numbers.sum())
            for step, value in ((Sum, total), (Average, total / max(len(numbers), 1))):
                if len(numbers) and self.is_said(value):
                    action = step(tag=tag.key)
                    yield Ending((action,), {("do", action.do): TOTAL, ("tag", tag.key): TAG})
        for picked, ending in self._picks(rows, 0):
            yield from self._readings(picked, ending)

    def _readings(self, rows: Rows, ending: Ending) -> Iterator[Ending]:
        if len(rows) > 200:
            return
        for tag in (*self.told, *self.pointers):
            cells = self.items.column(tag.key).values
            values = {value for row in rows.tolist() for value in each(cells[row])}
            features: dict[Feature, float] = {("tag", tag.key): QUOTED_TAG}
            if tag.type == "pointer":
                if values == set(self.clues.items):
                    kinds = self.items[self.clues.items[0]].categories
                    features |= {("category", name): 0 for name in kinds}
                    yield ending.then(Follow(tag=tag.key), features)
            elif 0 < len(values) <= MOST_VALUES_TOLD and all(self._is_told(tag, v) for v in values):
                if tag.type == "number":  # "how many people?" can ask for a stored number
                    features["do", "count"] = 0
                yield ending.then(GetValue(tag=tag.key), {**features, **ending.features})

    def _is_told(self, tag: Tag, value: object) -> bool:
        return self.is_said(value) if tag.is_numeric else (tag.key, value) in self.clues.values
