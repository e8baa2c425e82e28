"""Every phrase that a question about this catalogue can hold, and what each means."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, filterfalse, islice
from typing import Any

from dialogue.allergens import food_tags, words_for
from dialogue.contents import is_food
from dialogue.definitions import Category, Item, Phrase, Scalar, Tag
from dialogue.scales import has_order
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot, derived
from dialogue.wording import price_tag
from language.pack_files import pack_file
from language.patterns import expansions
from language.spelling import CautiousSpeller
from language.text import name_key
from language.word_counts import is_common

MOST_VALUES = 2000
"""A tag with more distinct values is no facet to filter by."""
MOST_WORDS_IN_VALUE = 5
MOST_NOTES = 20
# A catalogue's own names win over these.
_WEAK_CUES: tuple[str, ...] = ("filler", "thing", "food", "menu", "available", "order", "fetching")
_WEAK_CUES += ("details", "high", "low", "free", "average", "total", "inside")
_WEAK_CUES += ("other", "count", "suitable", "elsewhere", "beyond", "unit", "afresh")
_TYING_CUES = ("food", "menu", "order", "anywhere", "thing")
_SEPARATOR = re.compile(r"[,;/|]")


@dataclass(frozen=True)
class Meaning:
    kind: str
    """A cue's name, or category, tag, flag, value, measure, allergen, item, word, number, ..."""
    tag: str = ""
    values: tuple[Any, ...] = ()
    test: str = "is"
    """For a measure, its degree: low, lower, lowest, high, higher or highest."""


Entry = tuple[str, Meaning]


class Vocabulary:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot, self._data = snapshot, pack_file("catalogue_words", snapshot.pack.language)
        self.tags = [tag for tag in snapshot.all(Tag).values() if not tag.private]
        foods = food_tags(snapshot)
        self.prose = {tag.key for tag in (*foods.ingredients, *foods.descriptions)}
        """Tags that are searched word by word."""
        self._allergen_tags = {tag.key for tag in (*foods.lists, *foods.traces)}
        self._allergen_tags |= {tag.key for tag, _, _ in foods.flags}
        self.facets: dict[str, list[str]] = {}
        """By tag, its few and short values."""
        self.stop_words = set(map(name_key, snapshot.pack.data("grammar.stop_words")))
        self.qualities = set(map(name_key, self._words("qualities")))
        self.general_nouns = {
            name_key(name): noun
            for noun in self._words("general_nouns")
            for name in (noun, *self._same("same_categories", [noun]))
        }
        self.sizes = self._sizes()
        """By tag, the size that it is the price of: "glass" for `price_glass`."""
        self.noun = self._evident_noun()
        self.strong = _table(self._cues(n for n in self._data["hear"] if n not in _WEAK_CUES))
        self.weak = _table(self._cues(_WEAK_CUES))
        self.own = _table(self._own_names())
        self.year_tag = self.tag_called(self._words("year")[0])
        self.longest = max(key.count(" ") for key in (*self.strong, *self.weak, *self.own)) + 1
        self.text_words = self._words_in("name", *self.prose)
        ingredients = (tag.key for tag in foods.ingredients)
        self.telling_words = self._words_in("name", *ingredients) | words_for(snapshot).food_names
        """Those that tie a message to the catalogue, as a word of a description does not."""
        self.mended = lru_cache(maxsize=5000)(self._mender())
        """Gives a stem without its typo, and as this catalogue has it: aubergine for eggplant."""
        tying = (key for key, meaning in self.weak.items() if meaning.kind in _TYING_CUES)
        self._signals = _split([*self.own, *self.telling_words, *self.general_nouns, *tying])
        self._signals -= self.stop_words
        self._known = _split([*self.strong, *self.weak]) | self.text_words

    def could_concern(self, stems: Sequence[str]) -> bool:
        """A quick look: whether any word is the catalogue's, or else all are a question's."""
        words = list(map(self.mended, stems))
        is_signalled = not self._signals.isdisjoint(words) or any(w[0].isdigit() for w in words)
        return is_signalled or self._known.issuperset(words)

    def _sizes(self) -> dict[str, str]:
        price = price_tag(self._snapshot)
        prefix = f"{price.key}_" if price else ""
        sized = (t for t in self.tags if price and t.type == "money" and t.key.startswith(prefix))
        return {tag.key: tag.label[len(prefix) :] for tag in sized}

    def _evident_noun(self) -> str:
        """What all the items are, where two tags that most of them have give it away."""
        items = self._snapshot.items
        usual = (tag for tag in self.tags if 2 * items.column(tag.key).known.sum() > len(items))
        words = _split(name_key(tag.label) for tag in usual)
        signs = self._words("general_nouns")
        return next((noun for noun in signs if len(words.intersection(signs[noun])) > 1), "")

    def _words_in(self, *tags: str) -> set[str]:
        """Without numbers, of which a large catalogue's names can hold one an item."""
        words = chain.from_iterable(self._snapshot.items.column(tag).rows_by_stem for tag in tags)
        return set(filterfalse(str.isdecimal, words))

    def _mender(self) -> Callable[[str], str]:
        local_names = {
            other: name
            for same in self._snapshot.pack.data("allergens.same_foods")
            for name in self.text_words.intersection(map(name_key, same))
            for other in set(map(name_key, same)) - self.text_words
        }
        adjectives = self._words("food_adjectives")
        local_names |= {word: noun for word, noun in adjectives.items() if word not in self.own}
        phrases = (*self.strong, *self.own, *self.qualities, *self._words("spelled_with_care"))
        others = (*self.weak, *self.text_words, *self.telling_words, *self._words("facilities"))
        speller = CautiousSpeller(
            _split(phrases) | (self.telling_words & self.text_words), _split(others)
        )

        def mended(word: str) -> str:
            word = speller.mended(word)
            return local_names.get(word, word)

        return mended

    def _words(self, name: str) -> Any:
        return self._data["data"][name]

    def _cues(self, names: Iterable[str]) -> Iterator[Entry]:
        for name in names:
            for pattern in self._snapshot.pack.texts(f"catalogue_words.{name}"):
                yield from ((phrase, Meaning(name)) for phrase in expansions(pattern))

    def _same(self, table: str, names: Sequence[str]) -> list[str]:
        """The names and their synonyms. "pricerange" is "price range"."""
        keys = {name_key(name).replace(" ", "") for name in names}
        groups = self._words(table)
        same = (g for g in groups if keys & {name_key(name).replace(" ", "") for name in g})
        return [name for group in same for name in group if len(name) > 2]

    def _own_names(self) -> Iterator[Entry]:
        """Of two meanings of a phrase the earlier holds, so synonyms come after true names."""
        categories, tags = list(self._categories()), list(self._tags())
        values, measures = list(self._values()), list(self._measures())
        # Without a price, "cheaper" and "cheapest" stay names of the price range "cheap".
        by_value = {name for value, _ in values for name in self._same("same_values", [value])}
        has_price = price_tag(self._snapshot) is not None
        yield from (
            (name, meaning)
            for name, meaning in measures
            if meaning.test not in ("low", "high") and (has_price or name not in by_value)
        )
        yield from (*categories, *tags, *values)
        tables = {"same_categories": categories, "same_tags": tags, "same_values": values}
        adjectives = {(word, meaning.tag) for word, meaning in measures}
        for table, entries in tables.items():
            for name, meaning in entries:
                others = self._same(table, [name])
                if meaning.kind == "tag":
                    # "Hot" is more than another name for a spice level.
                    others = [other for other in others if (other, meaning.tag) not in adjectives]
                yield from ((other, meaning) for other in others)
        yield from measures
        for word, opposite in self._words("opposites").items():
            for name, meaning in tags:
                if name == opposite and meaning.kind == "flag":
                    yield word, Meaning("flag", meaning.tag, meaning.values[::-1])
        if is_food(self._snapshot):
            words = words_for(self._snapshot)
            yield from ((name, Meaning("allergen", values=(name,))) for name in words.guest_names)
            for name in words.guest_names:
                yield f"{name}free", Meaning("allergen", values=(name,), test="without")
            for code, allergen in self._snapshot.pack.data("allergens.free_codes").items():
                yield code, Meaning("allergen", values=(allergen,), test="without")
        if self.noun:
            yield self.noun, Meaning("noun")
        yield from self._parts_of_names(tags, values)

    def _categories(self) -> Iterator[Entry]:
        defined = {name_key(key): found for key, found in self._snapshot.all(Category).items()}
        for name in map(str, self._snapshot.items.column("category").rows_by_value):
            found = defined.get(name_key(name))
            for alias in filter(None, (name, *((found.plural, *found.aliases) if found else ()))):
                yield alias, Meaning("category", "category", (name,))

    def _parts_of_names(self, tags: list[Entry], values: list[Entry]) -> Iterator[Entry]:
        """ "Bikes" are both "Road bikes" and "City bikes", and "double" is "price double"."""
        having = defaultdict(list)
        for name in map(str, self._snapshot.items.column("category").rows_by_value):
            for word in self._telling_words(name):
                having[word].append(name)
        for word, names in having.items():
            for alias in (word, *self._same("same_categories", [word])):
                yield alias, Meaning("category", "category", tuple(names))
        labels = {tag.label for tag in self.tags}
        for name, meaning in tags:
            for word in self._telling_words(name) if name in labels else ():
                yield from ((alias, meaning) for alias in (word, *self._same("same_tags", [word])))
        yield from ((size, Meaning("tag", key)) for key, size in self.sizes.items())
        notes = self._snapshot.items.column("price_note").rows_by_value
        periods = _split(map(str, islice(notes, MOST_NOTES))).intersection(self._words("periods"))
        yield from ((period, Meaning("per")) for period in periods)
        yield from self._parts_of_values(values)

    def _parts_of_values(self, values: list[Entry]) -> Iterator[Entry]:
        """ "Sauvignon" is Sauvignon Blanc and Cabernet Sauvignon. Everyday words are no names."""
        having: dict[str, Meaning] = {}
        for name, meaning in values:
            for word in self._telling_words(name) if meaning.tag in self.facets else ():
                known = having.setdefault(word, meaning)
                if known.tag == meaning.tag:
                    both = dict.fromkeys((*known.values, *meaning.values))
                    having[word] = replace(known, values=tuple(both))
        return ((word, found) for word, found in having.items() if not is_common(word))

    def _telling_words(self, name: str) -> list[str]:
        """None for a name with a denial: the "meat" of "meat free" means the opposite."""
        words = name_key(name).split()
        cues = {
            found.kind for word in words if (found := self.strong.get(word) or self.weak.get(word))
        }
        if cues & {"negation", "free"}:
            return []
        return [w for w in words if len(w) > 1 and w not in self.stop_words and w not in self.weak]

    def _yes_and_no(self, tag: Tag) -> tuple[Scalar, Scalar] | None:
        if tag.type == "boolean":
            return True, False
        values = self._snapshot.items.column(tag.key).rows_by_value if tag.type == "text" else {}
        yes = [v for v in list(values)[:4] if str(v).lower() in self._words("yes_values")]
        no = [v for v in list(values)[:4] if str(v).lower() in self._words("no_values")]
        return (yes[0], no[0] if no else "") if yes and len(values) <= 4 else None

    def _tags(self) -> Iterator[Entry]:
        for tag in self.tags:
            answers = self._yes_and_no(tag)
            if answers and tag.key in self._allergen_tags:
                continue
            meaning = Meaning("flag" if answers else "tag", tag.key, answers or ())
            unit = (tag.unit,) if tag.type == "number" and tag.unit else ()
            yield from ((name, meaning) for name in (tag.label, *tag.aliases, *unit))

    def _values(self) -> Iterator[Entry]:
        words = words_for(self._snapshot)
        for tag in self.tags:
            is_skipped = tag.key in self.prose | self._allergen_tags or self._yes_and_no(tag)
            if tag.type not in ("text", "list") or is_skipped:
                continue
            values = self._snapshot.items.column(tag.key).rows_by_value
            if len(values) > MOST_VALUES:
                continue
            is_packed = any(_SEPARATOR.search(str(value)) for value in values)
            pieces = (piece.strip() for v in values for piece in _SEPARATOR.split(str(v)))
            names = [name for name in dict.fromkeys(pieces) if _is_a_name(name)]
            if len(values) <= max(len(self._snapshot.items) / 2, 12) or tag.type == "list":
                self.facets[tag.key] = names
            for name in names:
                if not words.free_of(name):
                    meaning = self._value(tag, name, names, is_packed)
                    aliases = tag.value_aliases.get(name, ())
                    yield from ((alias, meaning) for alias in (name, *aliases))

    def _value(self, tag: Tag, name: str, names: list[str], is_packed: bool) -> Meaning:
        also = self._words("also_counts")
        wider = next((also[n] for n in self._same("same_values", [name]) if n in also), ())
        values = (name, *(other for other in names if wider and other.lower() in wider))
        return Meaning("value", tag.key, values, "contains" if is_packed else "is")

    def _measures(self) -> Iterator[Entry]:
        ordered = [tag for tag in self.tags if has_order(self._snapshot, tag)]
        ordered.sort(key=lambda tag: not tag.is_numeric)
        for place, measure in enumerate(self._words("measures")):
            named = (
                tag
                for name in measure["tags"]
                for tag in ordered
                if name_key(name) in name_key(" ".join((tag.label, *tag.aliases))).split()
            )
            if tag := (None if place else price_tag(self._snapshot)) or next(named, None):
                for degree, adjectives in measure.items():
                    meaning = Meaning("measure", tag.key, test=degree)
                    yield from ((word, meaning) for word in adjectives if degree != "tags")

    def tag_called(self, name: str) -> str:
        """The key of the tag that answers to a name, or nothing."""
        meaning = self.own.get(name_key(name))
        return meaning.tag if meaning and meaning.kind == "tag" else ""


def _split(phrases: Iterable[str]) -> set[str]:
    return {word for phrase in phrases for word in phrase.split()}


def _is_a_name(value: str) -> bool:
    return 0 < len(value.split()) <= MOST_WORDS_IN_VALUE and any(map(str.isalpha, value))


def _table(entries: Iterable[Entry]) -> dict[str, Meaning]:
    table: dict[str, Meaning] = {}
    for phrase, meaning in entries:
        table.setdefault(name_key(phrase), meaning)
    return table


@derived(Item.kind, Tag.kind, Category.kind, Phrase.kind, Setting.kind)
def vocabulary(snapshot: Snapshot) -> Vocabulary:
    return Vocabulary(snapshot)
