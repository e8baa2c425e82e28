"""Cuts a message into units: the longest phrases that mean something, and the words left over."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from dialogue.allergens import words_for
from dialogue.contents import is_food
from dialogue.names import item_names
from dialogue.queries.vocabulary import Meaning, vocabulary
from dialogue.snapshot import Snapshot
from language.quantities import numbers_in, ordinals_in
from language.text import Text, stem

NAMING = ("item", "category", "tag", "flag", "value", "allergen", "word", "measure")
"""The kinds of unit that tie a message to the catalogue."""


@dataclass(frozen=True)
class Unit:
    kind: str
    start: int
    end: int
    key: str
    """Its stems, with typos mended."""
    said: str
    tag: str = ""
    values: tuple[Any, ...] = ()
    test: str = "is"


class _Cutter:
    def __init__(self, snapshot: Snapshot, text: Text, skipped: Collection[int]) -> None:
        self.snapshot, self.text, self.known = snapshot, text, vocabulary(snapshot)
        self.stems = tuple(map(self.known.mended, text.stems))
        self.skipped = skipped
        mentions = (m for stems in self._spellings() for m in item_names(snapshot).among(stems))
        self.names = {m.start: m for m in sorted(mentions, key=lambda mention: mention.end)}
        self.numbers = {n.start: n for n in numbers_in(text, snapshot.pack)}
        self.ordinals = {n.start: n for n in ordinals_in(text, snapshot.pack)}

    def _spellings(self) -> list[tuple[str, ...]]:
        """ "Fish n chips" is "Fish & Chips", and "mac and cheese" is "Mac n Cheese"."""
        ands = self.snapshot.pack.data("catalogue_words.ands")
        if set(ands).isdisjoint(self.stems):
            return [self.stems]
        return [tuple(one if word in ands else word for word in self.stems) for one in ands]

    def phrase_at(self, table: dict[str, Meaning], start: int) -> tuple[int, Meaning] | None:
        for end in range(min(len(self.stems), start + self.known.longest), start, -1):
            meaning = table.get(" ".join(self.stems[start:end]))
            if meaning and not any(map(self.is_break, range(start + 1, end))):
                return end, meaning
        return None

    def is_break(self, place: int) -> bool:
        return place in self.skipped or any(mark in self.text.gap_before(place) for mark in ",.?!")

    def readings(self, start: int) -> list[tuple[int, Meaning] | None]:
        """Each with its end. Of two equally long, the earlier holds."""
        word, pack = self.stems[start], self.snapshot.pack
        name, number = self.names.get(start), self.numbers.get(start)
        ordinal = self.ordinals.get(start)
        own = self.phrase_at(self.known.own, start)
        item = (name.end, Meaning("item", values=tuple(name.meanings))) if name else None
        if word in self.known.stop_words or word.isdecimal():
            own, item = (found if found and found[0] > start + 1 else None for found in (own, item))
        is_one = self.text.words[start] == "one" and start > 0
        amount = pack.data("catalogue_words.amounts").get(word)
        is_currency = word in pack.data("catalogue_words.currency_words")
        return [
            own if own and own[1].kind == "category" else None,
            item,
            self.phrase_at(self.known.strong, start),
            own,
            (ordinal.end, Meaning("ordinal", values=(ordinal.value,))) if ordinal else None,
            (number.end, Meaning("number", values=(number.value,)))
            if number and not is_one
            else None,
            (start + 1, Meaning("number", values=(amount,), test="money")) if amount else None,
            (start + 1, Meaning("currency")) if is_currency else None,
            self.phrase_at(self.known.weak, start),
            self.food_at(start),
            (start + 1, Meaning("word" if word in self.known.text_words else "unknown")),
        ]

    def food_at(self, start: int) -> tuple[int, Meaning] | None:
        """A food that the catalogue may know by another name, or not have at all."""
        if is_food(self.snapshot):
            for end in (start + 2, start + 1):
                key = " ".join(self.stems[start:end])
                if end <= len(self.stems) and key in words_for(self.snapshot).food_names:
                    return end, Meaning("word")
        return None

    def is_amount_at(self, place: int) -> bool:
        currencies = self.snapshot.pack.data("catalogue_words.currency_words")
        return place in self.numbers or "".join(self.stems[place : place + 1]) in currencies

    def unit_at(self, start: int) -> Unit:
        end, meaning = max(filter(None, self.readings(start)), key=lambda found: found[0])
        if meaning.kind in ("or_less", "or_more") and self.is_amount_at(end):
            # In "light and under £10" the bound is for the number that follows.
            end, meaning = start + 1, self.known.strong[self.stems[start]]
        key, said = " ".join(self.stems[start:end]), self.text.original(start, end)
        if self.stems[start:end] != self.text.stems[start:end]:
            said = key
        unit = Unit(meaning.kind, start, end, key, said, meaning.tag, meaning.values, meaning.test)
        # The stem of "ones" is "one", which says nothing by itself.
        return (
            replace(unit, kind="filler")
            if self.text.words[start:end] == ("one",) and start
            else unit
        )


def units_of(snapshot: Snapshot, text: Text, skipped: Collection[int] = ()) -> list[Unit]:
    """`skipped` are the places of words that were already read as something else."""
    cutter, units, place = _Cutter(snapshot, text, skipped), [], 0
    while place < len(text.words):
        if place in skipped:
            place += 1
        else:
            units.append(cutter.unit_at(place))
            place = units[-1].end
    return units


def is_plural(text: Text, unit: Unit) -> bool:
    word = text.words[unit.end - 1]
    return word.endswith("s") and stem(word) != word
