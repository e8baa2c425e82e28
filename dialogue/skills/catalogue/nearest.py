"""What the encoder adds: whether an unknown word is the catalogue's sort of thing."""

from dataclasses import dataclass

import numpy as np

from dialogue.allergens import food_tags
from dialogue.catalogue import Rows, each
from dialogue.contents import is_food
from dialogue.definitions import Item, Tag
from dialogue.queries.vocabulary import vocabulary
from dialogue.snapshot import NAMES, Snapshot, derived
from language.encoder import Vector
from language.text import name_key

MOST_ENCODED = 150
"""A larger catalogue is sampled evenly, so that the first question is not kept waiting."""
SAME_SORT = 0.33
SAME_FACET = 0.5
LIKELY_NOUNS = 2
NEARLY_AS_LIKELY = 0.9


@dataclass(frozen=True)
class _Sample:
    rows: Rows
    vectors: Vector
    """Of each item's name with its category and first ingredients."""


def _encoded(snapshot: Snapshot, texts: list[str]) -> Vector:
    return snapshot.remember(
        (_encoded, *texts), [NAMES], lambda: snapshot.encoder.encode_known(texts)
    )


@derived(NAMES)
def _sample(snapshot: Snapshot) -> _Sample:
    items = snapshot.items
    rows = items.all_rows[:: -(-len(items) // MOST_ENCODED)]
    categories = items.column("category").values
    texts = [" ".join((items.names[row], *each(categories[row])[:1])) for row in rows]
    for tag in food_tags(snapshot).ingredients[:1]:
        held = items.column(tag.key).values
        texts = [
            ", ".join((text, *map(str, each(held[row])[:3])))
            for text, row in zip(texts, rows, strict=True)
        ]
    return _Sample(rows, snapshot.encoder.encode_known(texts))


def is_same_sort(snapshot: Snapshot, words: str) -> bool:
    """Sushi is what a restaurant might have had on its menu; parking is not."""
    dishes = set(map(name_key, snapshot.pack.data("allergens.menu_words")))
    if is_food(snapshot) and name_key(words).rpartition(" ")[2] in dishes:
        return True
    vector = snapshot.encoder.encode(words)
    facilities = _encoded(snapshot, snapshot.pack.data("catalogue_words.facilities"))
    categories = list(map(str, snapshot.items.column("category").rows_by_value))[:MOST_ENCODED]
    categories += filter(None, [vocabulary(snapshot).noun])
    nearness = (_sample(snapshot).vectors @ vector).max()
    if categories:
        nearness = max(nearness, (_encoded(snapshot, categories) @ vector).max())
    return bool(nearness >= SAME_SORT and nearness > (facilities @ vector).max())


def most_like(snapshot: Snapshot, words: str, among: Rows) -> Rows:
    """Those rows, the nearest in meaning first, and only of the nearest one's category."""
    sample = _sample(snapshot)
    order = np.argsort(-(sample.vectors @ snapshot.encoder.encode(words)), kind="stable")
    ranked = sample.rows[order]
    found = ranked[np.isin(ranked, among)]
    if not len(found):
        return among
    categories = snapshot.items.column("category")
    kind = each(categories.values[found[0]])[:1]
    return found[categories.has(kind[0])[found]] if kind else found


def facet_like(snapshot: Snapshot, words: str) -> str:
    """The tag among whose values a word would be at home: "hungarian" among kinds of food."""
    facets = {tag: names for tag, names in vocabulary(snapshot).facets.items() if len(names) > 2}
    if not facets:
        return ""
    vector = snapshot.encoder.encode(words)
    nearness = {
        tag: float(np.sort(_encoded(snapshot, names[:MOST_ENCODED]) @ vector)[-2:].mean())
        for tag, names in facets.items()
    }
    best = max(nearness, key=nearness.__getitem__)
    return best if nearness[best] >= SAME_FACET else ""


def names_everything(snapshot: Snapshot, word: str) -> bool:
    """Whether a noun is what the whole catalogue is of, though no category says so."""
    noun = vocabulary(snapshot).general_nouns.get(word)
    return noun is not None and noun in _likely_nouns(snapshot)


@derived(Item.kind, Tag.kind)
def _likely_nouns(snapshot: Snapshot) -> list[str]:
    signs, known = snapshot.pack.data("catalogue_words.general_nouns"), vocabulary(snapshot)
    labels = [tag.label for tag in known.tags]
    words = set(name_key(" ".join(labels)).split())
    if signed := [noun for noun in signs if words.intersection(signs[noun])]:
        return signed
    values = [name for names in known.facets.values() for name in names[:4]]
    names = _sample(snapshot).vectors.mean(axis=0)
    profile = snapshot.encoder.encode(", ".join([*labels, *values])) + names / np.linalg.norm(names)
    nouns = list(signs)
    nearness = _encoded(snapshot, nouns) @ profile
    best = np.argsort(-nearness)[:LIKELY_NOUNS]
    return [
        nouns[place] for place in best if nearness[place] >= NEARLY_AS_LIKELY * nearness[best[0]]
    ]
