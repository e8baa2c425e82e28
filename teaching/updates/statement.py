"""One sentence of an owner's, the items and amounts that it names, and what it would change."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from rapidfuzz import fuzz, process

from dialogue.allergens import food_tags
from dialogue.definitions import Change, Item
from dialogue.messages import Offer
from dialogue.names import category_names, item_names
from dialogue.snapshot import NAMES, Snapshot, derived
from dialogue.turn import Turn
from language.patterns import Heard
from language.quantities import numbers_in
from language.text import Text, name_key, plural
from teaching.desk import Topic
from teaching.updates.when import When, read_when

TOPIC = Topic("updates")
TYPO_RATIO = 82
WORD_TYPO_RATIO = 66
LEAST_LETTERS_FOR_A_TYPO = 5
MOST_ITEMS = 200
MOST_AMOUNT = 10**9
ALL_OF_THEM = "*"
_NEGATIVE = re.compile(r"(?<!\w)[-\u2212][€$£¥]?\d")


@dataclass(frozen=True)
class Update:
    kind: str
    """The source of its bid: price, availability, item, value or setting."""
    lines: tuple[str, ...]
    """What will hold, in words."""
    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(change.key for change in self.changes if change.kind == Item.kind)


@dataclass(frozen=True)
class Ambiguous(Exception):
    words: str
    keys: Sequence[str]


@dataclass(frozen=True)
class Unclear(Exception):
    """The statement is an update, but cannot be carried out as it stands."""

    text: str
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True)
class Incomplete(Exception):
    """The statement lacks something that the owner is asked for."""

    question: str
    start: str
    """The words that the answer completes."""


@derived(NAMES)
def _name_keys(snapshot: Snapshot) -> tuple[list[str], dict[str, set[int]]]:
    keys = [name_key(name) for name in snapshot.items.names]
    rows: dict[str, set[int]] = {}
    for row, key in enumerate(keys):
        for word in key.split():
            rows.setdefault(word, set()).add(row)
    return keys, rows


def _is_typo(typed: str, name: str) -> bool:
    """Not "pad thai 12", "xl margherita" or "set menu b": a word more or a figure is meant."""
    words, own = typed.split(), name.split()
    if len(words) != len(own):
        return not (set(own) < set(words) or set(words) < set(own))
    differing = [pair for pair in zip(words, own, strict=True) if pair[0] != pair[1]]
    return all(a.isalpha() and fuzz.ratio(a, b) >= WORD_TYPO_RATIO for a, b in differing)


@dataclass(frozen=True)
class Statement:
    turn: Turn
    text: Text
    picks: Mapping[str, str] = field(default_factory=dict)
    """The item that the owner chose for an ambiguous name, or `ALL_OF_THEM`."""
    is_for_good: bool = False
    """The owner said "from now on"."""

    @property
    def snapshot(self) -> Snapshot:
        return self.turn.snapshot

    @cached_property
    def timed(self) -> tuple[When, Text]:
        return read_when(self.turn, self.text)

    def say(self, phrase: str, /, **values: object) -> str:
        return TOPIC.say(self.turn, phrase, **values)

    def readings(self, phrase: str, text: Text | None = None) -> Iterator[Heard]:
        """Each of a phrase's patterns that fits, since only the data tells which is right."""
        for pattern in self.turn.pack.patterns(f"updates.{phrase}"):
            heard = pattern.match(text or self.text)
            if heard and not self._cuts_a_name(heard):
                yield heard

    def _cuts_a_name(self, heard: Heard) -> bool:
        """ "7up 2.20" is no rise, and "Pick Me Up is out" has one name."""
        edges = heard.gaps.get("item", ())
        names = item_names(self.snapshot).longest_in(heard.text) if edges else ()
        return any(name.start < edge < name.end for name in names for edge in edges)

    def says(self, phrase: str, text: Text | None = None) -> Heard | None:
        return next(self.readings(phrase, text), None)

    def asking(self, phrase: str, start: str, /, **values: object) -> Incomplete:
        return Incomplete(self.say(phrase, **values), start)

    def bare(self, words: str) -> str:
        """Without "the", "our" and the like."""
        text, leads = Text(words), self.turn.pack.data("updates.before_a_name")
        start = next((at for at, word in enumerate(text.words) if word not in leads), 0)
        return text.original(start, len(text.words))

    def parts(self, words: str) -> list[str]:
        joiner = rf"[,&;/]|\b(?:{self.turn.say('grammar.and')}|{self.turn.say('grammar.or')})\b"
        return [part.strip(" .") for part in re.split(joiner, words) if part.strip(" .")]

    def items(self, words: str, by_ingredient: bool = False) -> list[Item]:
        """One or several by name, or a whole category. None unless every word is accounted for."""
        if heard := self.says("all_but", Text(words)):
            spared = self.items(heard["spared"])
            return [item for item in self.items(heard["all"]) if item not in spared] * bool(spared)
        keys = self._keys(words, by_ingredient)
        if not keys and len(parts := self.parts(words)) > 1:
            each = [self._keys(part, by_ingredient) for part in parts]
            keys = [key for found in each for key in found] if all(each) else []
        if len(keys) > MOST_ITEMS:
            raise Unclear(self.say("too_many", most=MOST_ITEMS))
        return [self.snapshot.items[key] for key in dict.fromkeys(keys)]

    def _keys(self, words: str, by_ingredient: bool) -> Sequence[str]:
        items, name = self.snapshot.items, self.bare(words)
        if self.says("it", Text(words)):
            focus = [key for key in self.turn.state.focus if key in items]
            return focus if len(focus) == 1 else []
        if self.says("everything", Text(words)):
            return list(items)
        names = item_names(self.snapshot)
        if exact := names.look_up(words) or names.look_up(name):
            return self._one(name, exact)
        if categories := category_names(self.snapshot).look_up(name):
            rows = np.flatnonzero(items.column("category").has(categories[0])).tolist()
            keys = [items.row_keys[row] for row in rows]
            # "The salad" is one of them, "the salads" are all.
            is_one = self.says("just_one", Text(words)) and plural(name) != name
            return self._one(name, keys) if is_one else keys
        partly = self._partly_named(name)
        if by_ingredient and (made_with := self._made_with(name)):
            return list(dict.fromkeys([*partly, *made_with]))
        if partly and self.says("all_such", Text(words)):
            return partly
        return self._one(name, partly or self._misspelt(name))

    def _one(self, name: str, keys: Sequence[str]) -> Sequence[str]:
        if len(keys) < 2 or self.picks.get(name) == ALL_OF_THEM:
            return keys
        if self.picks.get(name) in keys:
            return [self.picks[name]]
        raise Ambiguous(name, keys)

    def _partly_named(self, name: str) -> list[str]:
        """ "Carbonara" or "margherita pizza": each word is in the name or is a category."""
        items, rows_by_word = self.snapshot.items, _name_keys(self.snapshot)[1]
        stop_words = self.turn.pack.data("grammar.stop_words")
        idle = self.turn.pack.data("updates.beside_a_name")
        words = [
            word for word in name_key(name).split() if word not in idle or word in rows_by_word
        ]
        if not any(word in rows_by_word and word not in stop_words for word in words):
            return []
        found: list[set[int]] = []
        for word in words:
            rows = set(rows_by_word.get(word, ()))
            for category in category_names(self.snapshot).look_up(word):
                rows |= set(np.flatnonzero(items.column("category").has(category)).tolist())
            found.append(rows)
        return [items.row_keys[row] for row in sorted(set.intersection(*found))]

    def _misspelt(self, name: str) -> list[str]:
        keys, rows_by_word = _name_keys(self.snapshot)
        typed = name_key(name)
        if len(typed) < LEAST_LETTERS_FOR_A_TYPO:
            return []
        if whole := process.extractOne(typed, keys, scorer=fuzz.ratio, score_cutoff=TYPO_RATIO):
            return [self.snapshot.items.row_keys[whole[2]]] if _is_typo(typed, whole[0]) else []
        words = list(rows_by_word)
        word = process.extractOne(typed, words, scorer=fuzz.ratio, score_cutoff=TYPO_RATIO)
        return self._partly_named(word[0]) if word and " " not in typed else []

    def _made_with(self, name: str) -> list[str]:
        items = self.snapshot.items
        masks = [items.column(tag.key).has(name) for tag in food_tags(self.snapshot).ingredients]
        return [items.row_keys[row] for mask in masks for row in np.flatnonzero(mask).tolist()]

    def amount(self, words: str) -> float | None:
        """Words that are an amount of money and nothing else: "£9.50", "nine fifty", "80p"."""
        pack, text = self.turn.pack, Text(words)
        if self.says("nothing_to_pay", text):
            return 0
        if self.says("one_unit", text):
            return 1
        numbers, cents = numbers_in(text, pack), pack.data("updates.cents")
        counted = {at for number in numbers for at in range(number.start, number.end)}
        others = [word for at, word in enumerate(text.words) if at not in counted]
        known = {*pack.data("updates.money_words"), *cents, self.snapshot.settings.currency.lower()}
        if not 0 < len(numbers) < 3 or not known.issuperset(others):
            return None
        value = numbers[0].value
        if len(numbers) == 2:
            if value % 1 or numbers[1].value not in range(100):
                return None
            value += numbers[1].value / 100
        elif set(cents) & set(others):
            value /= 100
        if _NEGATIVE.search(self.text.raw) or value > MOST_AMOUNT:
            raise Unclear(self.say("not_a_price"))
        return round(value, 2)

    def names(self, items: Sequence[Item]) -> str:
        return self.turn.pack.join([item.name for item in items], most=15)


def put(item: Item, **fields: object) -> Change:
    return Change.put(item.model_copy(update=fields))
