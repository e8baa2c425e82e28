"""Cuts an owner's words into terms: the data's own names, numbers, and words of comparison."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dialogue.allergens import food_tags, words_for
from dialogue.catalogue import Rows
from dialogue.definitions import BUILT_IN_TAGS, Scalar, Tag
from dialogue.names import category_names, item_names, value_names
from dialogue.snapshot import ANY, NAMES, Snapshot, derived
from language.mentions import Lexicon
from language.quantities import numbers_in, ordinals_in
from language.text import Text, name_key

MOST_VALUES = 5000
SHORTEST_NICKNAME = 5


@dataclass(frozen=True)
class Word:
    """A word of the language, not of the data."""

    role: str
    """A heading under `terms.words` in the language pack: least, below, not, filler, ..."""
    measure: str = ""
    """What it measures by itself: "cheapest" is about price."""


@dataclass(frozen=True)
class Term:
    """A span, with everything that it can mean."""

    start: int
    end: int
    typed: str
    category: str = ""
    tag: Tag | None = None
    items: tuple[str, ...] = ()
    values: tuple[tuple[Tag, Scalar], ...] = ()
    number: float | None = None
    ordinal: int | None = None
    word: Word | None = None
    variable: str = ""

    @property
    def role(self) -> str:
        return self.word.role if self.word else ""

    @property
    def is_data(self) -> bool:
        return bool(self.category or self.tag or self.items or self.values or self.variable)


def all_tags(snapshot: Snapshot) -> list[Tag]:
    return list(snapshot.all(Tag).values())


@derived(Tag.kind)
def tag_names(snapshot: Snapshot) -> Lexicon[Tag]:
    tags = [*all_tags(snapshot), *BUILT_IN_TAGS.values()]
    entries = [(name, tag) for tag in tags for name in (tag.label, *tag.aliases)]
    for names in snapshot.pack.data("terms.same_tag"):
        keys = set(map(name_key, names))
        entries += [(n, tag) for tag in tags if name_key(tag.label) in keys for n in names]
    return Lexicon(entries)


@derived(ANY)
def _words(snapshot: Snapshot) -> Lexicon[Word]:
    entries = []
    for heading, names in snapshot.pack.data("terms.words").items():
        entries += [(str(name), Word(*heading.split())) for name in names]
    return Lexicon(entries)


@derived(ANY)
def _allergen_names(snapshot: Snapshot) -> Lexicon[str]:
    """Everyday names such as "dairy", which a filter on allergens understands."""
    return Lexicon((name, name) for name in words_for(snapshot).guest_names)


@derived(NAMES)
def _nicknames(snapshot: Snapshot) -> Mapping[str, str]:
    """A word that only one item has in its name stands for it: "carbonara"."""
    holders = defaultdict(list)
    for key, name in zip(snapshot.items, snapshot.items.names, strict=True):
        for word in set(name_key(name).split()):
            holders[word].append(key)
    return {w: keys[0] for w, keys in holders.items() if len(keys) == 1 and w.isalpha()}


def worded_tags(snapshot: Snapshot) -> list[Tag]:
    """The tags whose values are words that someone might use."""
    return [
        tag
        for tag in all_tags(snapshot)
        if tag.type in ("text", "list", "allergens")
        and len(snapshot.items.column(tag.key).rows_by_value) <= MOST_VALUES
    ]


def _meanings(snapshot: Snapshot, text: Text) -> Iterator[tuple[int, int, str, Any]]:
    pack = snapshot.pack
    for category in category_names(snapshot).all_in(text):
        yield category.start, category.end, "category", category.meanings[0]
    for named in tag_names(snapshot).all_in(text):
        yield named.start, named.end, "tag", named.meanings[0]
    for item in item_names(snapshot).all_in(text):
        yield item.start, item.end, "items", tuple(item.meanings)
    for tag in worded_tags(snapshot):
        for value in value_names(snapshot, tag).all_in(text):
            yield value.start, value.end, "values", (tag, value.meanings[0])
    for tag in food_tags(snapshot).lists[:1]:
        for allergen in _allergen_names(snapshot).all_in(text):
            yield allergen.start, allergen.end, "values", (tag, allergen.meanings[0])
    for word in _words(snapshot).all_in(text):
        yield word.start, word.end, "word", word.meanings[0]
    for number in numbers_in(text, pack):
        if text.words[number.start : number.end] != (pack.say("terms.one"),):
            yield number.start, number.end, "number", number.value
    for ordinal in ordinals_in(text, pack):
        yield ordinal.start, ordinal.end, "ordinal", int(ordinal.value)


def terms_in(snapshot: Snapshot, text: Text, variables: Sequence[str] = ()) -> list[Term]:
    """The longest term at each place. A word that means nothing here is a term too."""
    spans: dict[int, dict[int, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
    for start, end, field, meaning in _meanings(snapshot, text):
        fields = spans[start][end]
        fields[field] = (*fields.get(field, ()), meaning) if field == "values" else meaning
    for named in Lexicon((name, name) for name in variables).all_in(text):
        spans[named.start][named.end]["variable"] = named.meanings[0]

    terms, start = [], 0
    while start < len(text.words):
        end = max(spans[start], default=start + 1)
        fields, word = spans[start][end], text.stems[start]
        if not fields and len(word) >= SHORTEST_NICKNAME and word in _nicknames(snapshot):
            fields = {"items": (_nicknames(snapshot)[word],)}
        if word in snapshot.pack.data("grammar.stop_words") and end == start + 1:
            fields = {"word": fields.get("word", Word("filler"))}
        terms.append(Term(start, end, text.original(start, end), **fields))
        start = end
    return terms


def meaningful(terms: Sequence[Term]) -> list[Term]:
    return [term for term in terms if term.is_data or term.role != "filler"]


def tags_of(snapshot: Snapshot, rows: Rows | None) -> list[Tag]:
    """The tags that any of these items has a value for."""
    if rows is None or not len(rows):
        return all_tags(snapshot)
    return [tag for tag in all_tags(snapshot) if snapshot.items.column(tag.key).known[rows].any()]


def measured_by(snapshot: Snapshot, measure: str, rows: Rows | None) -> Tag | None:
    """The tag that "cheapest" or "largest" is about, for these items."""
    tags = tags_of(snapshot, rows)
    numeric = [tag for tag in tags if tag.is_numeric]
    for name in snapshot.pack.data("terms.measures").get(measure, ()):
        for tag in tag_names(snapshot).look_up(name):
            if tag in numeric or (tag in tags and measure != "price"):
                return tag
    if measure == "price":
        return next((tag for tag in numeric if tag.type == "money" and not tag.private), None)
    return numeric[0] if len(numeric) == 1 and measure in ("", "size") else None
