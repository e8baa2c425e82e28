"""Which items are safe for an allergy. Only a complete allergen list can make one so.

An allergy is one of the 14 regulated allergens by its name in the language pack, or any other
food in the guest's own word, which is looked for among the ingredients.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from dialogue.catalogue import Column, Mask, each
from dialogue.definitions import Item, Tag
from dialogue.facts import COMPANION, SPEAKER, Fact, Facts
from dialogue.snapshot import Snapshot, derived
from language.allergen_words import AllergenWords, allergen_words
from language.text import Text, name_key

MOST_REMEMBERED = 100
ALLERGIES = "allergies"
"""The fact's key. Its value is a list, and its subject the speaker or a companion."""


def held_allergies(facts: Facts) -> tuple[str, ...]:
    """The guest's own and their companions'."""
    held = (facts.value(ALLERGIES, subject) or () for subject in (SPEAKER, COMPANION))
    return tuple(dict.fromkeys(allergy for allergies in held for allergy in allergies))


def allergy_fact(allergies: Iterable[str], subject: str = SPEAKER) -> Fact:
    return Fact(ALLERGIES, list(dict.fromkeys(allergies)) or None, subject, sensitive=True)


@dataclass(frozen=True, eq=False)
class Safety:
    """Masks over all rows. Each row is exactly one of `safe`, `unsafe` and `unknown`."""

    listed: Mask
    traces: Mask
    """It "may contain" the allergen."""
    implied: Mask
    """An ingredient, the name or the description suggests it."""
    recorded: Mask

    @property
    def unsafe(self) -> Mask:
        return self.listed | self.traces | self.implied

    @property
    def safe(self) -> Mask:
        return self.recorded & ~self.unsafe

    @property
    def unknown(self) -> Mask:
        return ~self.recorded & ~self.unsafe

    def __and__(self, other: "Safety") -> "Safety":
        return Safety(
            self.listed | other.listed,
            self.traces | other.traces,
            self.implied | other.implied,
            self.recorded & other.recorded,
        )


@dataclass(frozen=True)
class FoodTags:
    """The tags that say what is in an item."""

    lists: Sequence[Tag]
    traces: Sequence[Tag]
    ingredients: Sequence[Tag]
    descriptions: Sequence[Tag]
    labels: Sequence[Tag]
    flags: Sequence[tuple[Tag, Sequence[str], bool]]
    """Yes/no tags such as "nuts" or "gluten free": their allergens, and whether yes is "has"."""


def words_for(snapshot: Snapshot) -> AllergenWords:
    return allergen_words(snapshot.pack.language)


@derived(Tag.kind)
def food_tags(snapshot: Snapshot) -> FoodTags:
    tags, words = snapshot.all(Tag).values(), words_for(snapshot)

    def called(role: str) -> list[Tag]:
        names = set(map(name_key, snapshot.pack.data(f"allergens.{role}_tags")))
        worded = (tag for tag in tags if tag.type in ("text", "list", "allergens"))
        worded = (tag for tag in worded if not tag.private or role in ("allergen", "trace"))
        return [tag for tag in worded if names & set(map(name_key, (tag.label, *tag.aliases)))]

    traces, named = called("trace"), called("allergen")
    lists = [t for t in tags if (t.type == "allergens" or t in named) and t not in traces]
    flags = [(t, *flag) for t in tags if t.type == "boolean" and (flag := words.flag(t.label))]
    ingredients = [tag for tag in called("ingredient") if tag not in lists]
    return FoodTags(lists, traces, ingredients, called("description"), called("label"), flags)


def has_allergen_data(snapshot: Snapshot) -> bool:
    tags = food_tags(snapshot)
    return bool(tags.labels or tags.lists or tags.traces or tags.flags)


def _rows_where(column: Column, values: Iterable[object]) -> Mask:
    mask = np.zeros(len(column.values), dtype=bool)
    for value in values:
        mask[column.rows_by_value[value]] = True  # type: ignore[index]
    return mask


def _suggesting(column: Column, words: AllergenWords, allergy: str) -> Mask:
    """The rows whose words suggest it. Only those with a word that may excuse it are read."""
    found, excusable = np.zeros((2, len(column.values)), dtype=bool)
    for food in words.foods_with(allergy):
        found[column.rows_with_words(food)] = True
    for excuse in words.excuses():
        excusable[column.rows_with_words(excuse)] = True
    suggests = cache(lambda value: bool(words.suggests(Text(str(value)), allergy)))
    for row in np.flatnonzero(found & excusable):
        found[row] = any(map(suggests, each(column.values[row])))
    return found


def _labelled_free(snapshot: Snapshot, allergy: str) -> Mask:
    """The rows that say "gluten-free" in a column of dietary labels."""
    found = np.zeros(len(snapshot.items), dtype=bool)
    for tag in food_tags(snapshot).labels:
        column = snapshot.items.column(tag.key)
        free = (v for v in column.rows_by_value if allergy in words_for(snapshot).free_of(str(v)))
        found |= _rows_where(column, free)
    return found


def _safety(snapshot: Snapshot, allergy: str) -> Safety:
    items, tags, words = snapshot.items, food_tags(snapshot), words_for(snapshot)
    listed, traces, implied, recorded, unread = np.zeros((5, len(items)), dtype=bool)
    is_regulated = allergy in words.regulated
    for tag in (*tags.lists, *tags.traces):
        column = items.column(tag.key)
        entries = {value: words.entry(str(value)) for value in column.rows_by_value}
        named = _rows_where(column, (v for v, e in entries.items() if allergy in e.contains))
        if not is_regulated:
            named = _suggesting(column, words, allergy)
        (traces if tag in tags.traces else listed)[named] = True
        traces |= _rows_where(column, (v for v, e in entries.items() if allergy in e.traces))
        unread |= _rows_where(column, (v for v, e in entries.items() if not e.is_understood))
        recorded |= column.known & (is_regulated and tag in tags.lists)
    for tag, allergens, yes_means_has in tags.flags:
        if allergy in allergens:
            has = items.column(tag.key).has(yes_means_has)
            (listed if yes_means_has else implied)[has] = True
            recorded |= items.column(tag.key).known
    for key in ("name", *(tag.key for tag in (*tags.ingredients, *tags.descriptions))):
        implied |= _suggesting(items.column(key), words, allergy)
    for tag in () if is_regulated else tags.ingredients:
        recorded |= items.column(tag.key).known
    return Safety(listed, traces, implied, (recorded | _labelled_free(snapshot, allergy)) & ~unread)


@derived(Item.kind, Tag.kind)
def _remembered(snapshot: Snapshot) -> dict[str, Safety]:
    return {}


def safety(snapshot: Snapshot, allergies: Iterable[str]) -> Safety:
    """For all of these allergies at once. With none, every row is safe."""
    remembered, nothing = _remembered(snapshot), np.zeros(len(snapshot.items), dtype=bool)
    total = Safety(nothing, nothing, nothing, ~nothing)
    for allergy in allergies:
        found = remembered.get(allergy) or _safety(snapshot, allergy)
        if len(remembered) < MOST_REMEMBERED:
            remembered[allergy] = found
        total &= found
    return total
