"""Actions that find and narrow down items."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from dialogue.allergens import food_tags
from dialogue.catalogue import Mask, Rows, each
from dialogue.cognition.action import Action, Done
from dialogue.cognition.memory import CannotRun, Held, Items, WorkingMemory, is_private
from dialogue.cognition.screening import With, Without, screens
from dialogue.definitions import Key, OptionalWords, Tag, TagValue, Words
from dialogue.names import category_names, category_plural, item_names, value_names
from dialogue.scales import has_order, magnitudes, ranks
from dialogue.wording import value_text

Test = Literal["is", "is_not", "below", "at_most", "above", "at_least", "contains"]
ORDERINGS: dict[str, np.ufunc] = {
    "below": np.less,
    "at_most": np.less_equal,
    "above": np.greater,
    "at_least": np.greater_equal,
}


class FindAll(Action):
    do: Literal["find_all"] = "find_all"
    category: OptionalWords = ""
    """Every item, if empty."""

    def run(self, memory: WorkingMemory) -> Done:
        snapshot, then = memory.snapshot, screens(memory, self.into)
        if not self.category:
            return Done(Items(snapshot.items.all_rows), memory.say("find_everything"), then=then)
        name = memory.text_of(memory.operand(self.category))
        category = next(iter(category_names(snapshot).look_up(name)), name)
        rows = np.flatnonzero(snapshot.items.column("category").has(category))
        clause = memory.say("find_all", things=category_plural(snapshot, category))
        return Done(Items(rows), clause, then=then)


class FindItem(Action):
    do: Literal["find_item"] = "find_item"
    name: Words

    def run(self, memory: WorkingMemory) -> Done:
        given = memory.operand(self.name)
        keys = [key for name in memory.members(given) for key in _item_keys(memory, name)]
        found = Items(memory.snapshot.items.rows(keys))
        name = memory.text_of(found if keys else given)
        return Done(found, memory.say("find_item", name=name))


def _item_keys(memory: WorkingMemory, name: Any) -> list[str]:
    if name in memory.snapshot.items:
        return [name]
    return list(item_names(memory.snapshot).look_up(str(name)))


class Filter(Action):
    """Keeps the items that pass. One whose value is unknown neither passes nor fails."""

    do: Literal["filter"] = "filter"
    tag: Key
    test: Test | Literal["lacks"] = "is"
    value: TagValue = True
    """With a list, any of its values."""

    def run(self, memory: WorkingMemory) -> Done:
        rows, tag = self.rows(memory), memory.tag(self.tag)
        wanted = memory.operand(self.value)
        if by_contents := self._by_contents(memory, tag, wanted):
            return replace(by_contents.run(memory), private=tag.private)
        known = known_rows(memory, rows, tag)
        kept = known[self._passes(memory, tag, wanted)[known]]
        private = tag.private or is_private(wanted)
        return Done(Items(kept), self._clause(memory, tag, wanted), private)

    def _by_contents(self, memory: WorkingMemory, tag: Tag, wanted: Held) -> Action | None:
        """One column cannot clear an item of an allergen: traces and ingredients count too."""
        tags, values = food_tags(memory.snapshot), memory.members(wanted)
        foods = tuple(map(str, values))
        for flag, allergens, yes_means_has in tags.flags:
            if flag == tag and values == (yes_means_has == (self.test == "is_not"),):
                return Without(source=self.source, foods=tuple(allergens))
        if foods and self.test in ("is_not", "lacks") and tag in (*tags.lists, *tags.ingredients):
            return Without(source=self.source, foods=foods)
        if foods and self.test in ("is", "contains") and tag in tags.lists:
            return With(source=self.source, foods=foods)
        return None

    def _passes(self, memory: WorkingMemory, tag: Tag, wanted: Held) -> Mask:
        column = memory.snapshot.items.column(tag.key)
        values = memory.members(wanted)
        passes = np.zeros(len(column.values), dtype=bool)
        if self.test in ORDERINGS:
            order = ranks(memory.snapshot, tag)
            bounds = [order.get(value, value) for value in values]
            if not (tag.is_numeric or order) or not all(isinstance(b, int | float) for b in bounds):
                raise CannotRun(f"only numbers can be {self.test.replace('_', ' ')} one another")
            numbers = magnitudes(memory.snapshot, tag)
            return ORDERINGS[self.test](numbers, bounds[0]) if bounds else passes
        if self.test in ("contains", "lacks"):
            for value in values:
                passes[column.rows_with_words(str(value))] = True
            return passes if self.test == "contains" else ~passes
        for value in values:
            for meaning in _meanings(memory, tag, value, isinstance(wanted, Items)):
                passes |= column.has(meaning)
        return ~passes if self.test == "is_not" else passes

    def _clause(self, memory: WorkingMemory, tag: Tag, wanted: Held) -> str:
        values = memory.members(wanted)
        if tag.type == "boolean" and len(values) == 1:
            holds = bool(values[0]) == (self.test == "is")
            return memory.say("filter_marked" if holds else "filter_not_marked", tag=tag.label)
        shown = Tag(key="item", type="pointer") if isinstance(wanted, Items) else tag
        texts = [value_text(memory.snapshot, value, shown) for value in values[:10]]
        value = memory.snapshot.pack.join(texts, "or") or memory.say("unknown")
        is_list = tag.type in ("list", "allergens") and self.test in ("is", "is_not")
        phrase = f"filter_list_{self.test}" if is_list else f"filter_{self.test}"
        return memory.say(phrase, tag=tag.label, value=value)


def _meanings(memory: WorkingMemory, tag: Tag, value: Any, is_key: bool) -> list[Any]:
    """The stored values that a given value stands for."""
    snapshot = memory.snapshot
    if not isinstance(value, str):
        return [value]
    if tag.type == "pointer":
        return _item_keys(memory, value)
    if is_key:
        return [snapshot.items.names[snapshot.items.row_of[value]]]
    if tag.key == "category":
        return [value, *category_names(snapshot).look_up(value)]
    return [value, *(value_names(snapshot, tag).look_up(value) if tag.value_aliases else ())]


def known_rows(memory: WorkingMemory, rows: Rows, tag: Tag) -> Rows:
    """The rows whose value is known. The memory notes the others."""
    known = memory.snapshot.items.column(tag.key).known[rows]
    if not known.all():
        memory.unknowns[tag.key] = rows[~known]
    return rows[known]


def measured_rows(
    memory: WorkingMemory, rows: Rows, tag: Tag, allows_ranks: bool = True
) -> tuple[Rows, NDArray[np.float64]]:
    """The rows that have a number or a rank, with those. The memory notes the others."""
    if not (tag.is_numeric or (allows_ranks and has_order(memory.snapshot, tag))):
        raise CannotRun(f"{tag.key} is not a number")
    numbers = magnitudes(memory.snapshot, tag)[rows]
    is_unknown = np.isnan(numbers)
    if is_unknown.any():
        memory.unknowns[tag.key] = rows[is_unknown]
    return rows[~is_unknown], numbers[~is_unknown]


class Follow(Action):
    """From items to the items that their pointer names."""

    do: Literal["follow"] = "follow"
    tag: Key

    def run(self, memory: WorkingMemory) -> Done:
        tag, items = memory.tag(self.tag), memory.snapshot.items
        if tag.type != "pointer":
            raise CannotRun(f"{tag.key} does not point to other items")
        values = items.column(tag.key).values
        rows = known_rows(memory, self.rows(memory), tag)
        keys = dict.fromkeys(key for row in rows for key in each(values[row]))
        return Done(Items(items.rows(keys)), memory.say("follow", tag=tag.label), tag.private)


class _SetAction(Action):
    other: Words
    """The variable that holds the second set."""

    def combine(self, mine: Rows, theirs: Rows) -> Rows:
        raise NotImplementedError

    def run(self, memory: WorkingMemory) -> Done:
        other = memory.get(self.other.strip("<>"))
        if not isinstance(other, Items):
            raise CannotRun(f"{self.other} holds a value, not items")
        rows = self.combine(self.rows(memory), other.rows)
        return Done(Items(rows), memory.say(self.do, other=memory.text_of(other, most=3)))


class Union(_SetAction):
    do: Literal["union"] = "union"

    def combine(self, mine: Rows, theirs: Rows) -> Rows:
        return np.concatenate([mine, theirs[~np.isin(theirs, mine)]])


class Intersection(_SetAction):
    do: Literal["intersection"] = "intersection"

    def combine(self, mine: Rows, theirs: Rows) -> Rows:
        return mine[np.isin(mine, theirs)]


class Difference(_SetAction):
    do: Literal["difference"] = "difference"

    def combine(self, mine: Rows, theirs: Rows) -> Rows:
        return mine[~np.isin(mine, theirs)]
