"""What an item is made with or comes with, going by its name, ingredients and description."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from dialogue.allergens import Safety, food_tags, has_allergen_data, safety, words_for
from dialogue.catalogue import Mask, Rows
from dialogue.definitions import Item, Tag
from dialogue.names import rows_named
from dialogue.snapshot import Snapshot, derived
from language.text import name_key

_SHARE_OF_FOOD_NAMES = 0.2


@derived(Item.kind, Tag.kind)
def is_food(snapshot: Snapshot) -> bool:
    """Whether the catalogue is a menu, so that an allergy matters to it."""
    if has_allergen_data(snapshot) or food_tags(snapshot).ingredients:
        return True
    signs = {*map(name_key, snapshot.pack.data("allergens.menu_words"))}
    signs |= words_for(snapshot).food_names
    found = np.zeros(len(snapshot.items), dtype=bool)
    for key in ("name", "category"):
        index = snapshot.items.column(key).rows_by_stem
        for word in signs & index.keys():
            found[index[word]] = True
    kinds = snapshot.items.column("category").rows_by_stem
    for venue in kinds.keys() & set(map(name_key, snapshot.pack.data("allergens.venue_words"))):
        found[kinds[venue]] = False
    return bool(found.any() and found.mean() >= _SHARE_OF_FOOD_NAMES)


def avoided(snapshot: Snapshot, foods: Iterable[str]) -> tuple[str, ...]:
    """What to keep from someone who avoids these: "dairy" is milk, "olives" are olives."""
    words = words_for(snapshot)
    return tuple(dict.fromkeys(a for food in foods for a in words.meant_by(food) or (food,)))


def contents(snapshot: Snapshot, food: str) -> Safety:
    """Like `safety`, but for a mere dislike a description can stand in for the ingredients."""
    found, tags = safety(snapshot, avoided(snapshot, [food])), food_tags(snapshot)
    if words_for(snapshot).meant_by(food) or tags.ingredients:
        return found
    described = found.recorded.copy()
    for tag in tags.descriptions:
        described |= snapshot.items.column(tag.key).known
    return Safety(found.listed, found.traces, found.implied, described)


def made_with(snapshot: Snapshot, food: str) -> Mask:
    """ "Dairy" finds all that has the allergen, but "prawns" finds no crab."""
    words = words_for(snapshot)
    return safety(snapshot, words.meant_by(food) if words.is_general(food) else [food]).unsafe


def rows_called(snapshot: Snapshot, words: str) -> Rows:
    """The items with these words in their names, or with a kind of it: a lager for "beer"."""
    known = words_for(snapshot)
    kinds = [words] if words in known.regulated else known.foods_with(words)
    return reduce(np.union1d, (rows_named(snapshot, name) for name in kinds))
