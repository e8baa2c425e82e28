"""Reads a description of items, such as "the two cheapest vegan pizzas under 10"."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from dialogue.catalogue import Rows
from dialogue.cognition.finding import ORDERINGS, Filter
from dialogue.definitions import Scalar, Tag
from dialogue.snapshot import Snapshot
from teaching.lessons.terms import Term, all_tags, meaningful, measured_by

OPPOSITE_TESTS = {
    "is": "is_not",
    "is_not": "is",
    "below": "at_least",
    "at_least": "below",
    "above": "at_most",
    "at_most": "above",
}
DIRECTIONS = ("least", "most")


@dataclass
class Description:
    categories: list[str] = field(default_factory=list)
    """Any of these."""
    items: list[str] = field(default_factory=list)
    filters: list[Filter] = field(default_factory=list)
    direction: str = ""
    ranked_by: Tag | None = None
    position: int | None = None
    count: int | None = None
    is_all: bool = False
    tags: list[Tag] = field(default_factory=list)
    """Named, with nothing said about them."""
    unread: list[str] = field(default_factory=list)


class _Reader:
    """Goes through the terms once. A tag or a "not" waits for what it applies to."""

    def __init__(self, snapshot: Snapshot, terms: list[Term], rows: Rows | None) -> None:
        self.snapshot, self.terms, self.rows = snapshot, meaningful(terms), rows
        self.found = Description()
        self.negated = False
        self.joined = ""
        self.measure = ""

    def read(self) -> Description:
        named = next((term.category for term in self.terms if term.category), "")
        if named and not self._is_tag_then_value():
            self.rows = np.flatnonzero(self.snapshot.items.column("category").has(named))
        while self.terms:
            term = self.terms.pop(0)
            if not (self._comparison(term) or self._data(term) or self._grammar(term)):
                self.found.unread.append(term.typed)
        found = self.found
        if found.direction and found.ranked_by is None:
            tag = found.tags.pop() if found.tags else None
            found.ranked_by = tag or measured_by(self.snapshot, self.measure, self.rows)
        if self.negated:
            found.unread.append(self.snapshot.pack.say("terms.not"))
        return found

    def _is_tag_then_value(self) -> bool:
        """In "whose country is France", the category's name is a tag's."""
        at = next(at for at, term in enumerate(self.terms) if term.category)
        return self._names_its_value(self.terms[at], self.terms[at + 1 :])

    def _names_its_value(self, term: Term, rest: list[Term]) -> bool:
        following = next((t for t in rest if t.role != "not"), None)
        if term.tag is None or following is None:
            return False
        return bool(following.variable) or self._value_of(following, term.tag) is not None

    def _next(self, *roles: str) -> Term | None:
        return self.terms.pop(0) if self.terms and self.terms[0].role in roles else None

    def _next_number(self) -> float | None:
        if self._next("currency"):
            self.measure = self.measure or "price"
        has_one = self.terms and self.terms[0].number is not None
        return self.terms.pop(0).number if has_one else None

    def _add(self, tag: str, test: str, value: Any) -> bool:
        filters, negated = self.found.filters, self.negated
        last = filters[-1] if filters else None
        is_listing = self.joined == "or" or (self.joined and not self._holds_many(tag))
        continues = last and last.tag == tag and test == "is" and last.test in ("is", "is_not")
        if last and continues and not negated and (is_listing or last.test == "is_not"):
            values = last.value if isinstance(last.value, tuple) else (last.value,)
            filters[-1] = last.model_copy(update={"value": (*values, value)})
        elif self.joined == "or" and last and last.test != "is_not":
            return False  # no single filter says "this or that" of two tags
        elif isinstance(value, bool):
            filters.append(Filter(tag=tag, value=value != negated))
        else:
            test = OPPOSITE_TESTS.get(test, test) if negated else test
            filters.append(Filter.model_validate({"tag": tag, "test": test, "value": value}))
        self.negated, self.joined = False, ""
        return True

    def _holds_many(self, key: str) -> bool:
        tag = self.snapshot.tag(key)
        return tag is not None and tag.type in ("list", "allergens")

    def _numeric_tag(self, measure: str) -> Tag | None:
        """The tag named after a number, as its unit, or before it, or else implied."""
        unit = self.terms[0] if self.terms else None
        if self._next("currency"):
            measure = "price"
        elif unit:
            by_unit = [t for t in all_tags(self.snapshot) if t.unit.lower() == unit.typed.lower()]
            tag = unit.tag or next(iter(by_unit), None)
            if tag and tag.is_numeric:
                self.terms.pop(0)
                self.found.tags = [named for named in self.found.tags if named != tag]
                return tag
        if self.found.tags and self.found.tags[-1].is_numeric:
            return self.found.tags.pop()
        implied = measured_by(self.snapshot, measure, self.rows)
        return implied or (None if measure else measured_by(self.snapshot, "price", self.rows))

    def _comparison(self, term: Term) -> bool:
        is_about_text = self.found.tags and self.found.tags[-1].type == "text"
        if term.role == "contains" and is_about_text and self.terms and not self.negated:
            return self._add(self.found.tags.pop().key, "contains", self.terms.pop(0).typed)
        if term.word is None or term.role not in (*ORDERINGS, "between"):
            return False
        if self.terms and self.terms[0].variable and self.found.tags:
            return self._add(
                self.found.tags.pop().key, term.role, f"<{self.terms.pop(0).variable}>"
            )
        ranking, self.measure = self.measure, term.word.measure
        low = self._next_number()
        high = self._next_number() if term.role == "between" and self._next("and") else None
        tag = self._numeric_tag(self.measure) if low is not None else None
        self.measure = ranking
        if tag is None or (term.role == "between" and (high is None or self.negated)):
            return False
        if term.role == "between":
            return self._add(tag.key, "at_least", low) and self._add(tag.key, "at_most", high)
        return self._add(tag.key, term.role, low)

    def _value_of(self, term: Term, tag: Tag) -> Scalar | None:
        column = self.snapshot.items.column(tag.key)
        if tag.type == "pointer" or tag.key == "name":
            keys = (k for k in term.items if tag.key == "name" or k in column.rows_by_value)
            return next((self.snapshot.items[key].name for key in keys), None)
        if tag.key == "category":
            return term.category or None
        return next((value for holder, value in term.values if holder == tag), None)

    def _held_value(self, term: Term) -> tuple[Tag, Scalar] | None:
        """The tag under which the items in question hold this word, an allergen list first."""
        items = self.snapshot.items
        pointers = [
            (t, k) for t in all_tags(self.snapshot) if t.type == "pointer" for k in term.items
        ]
        held = [
            (tag, items[str(value)].name if tag.type == "pointer" else value)
            for tag, value in (*term.values, *pointers)
            if items.column(tag.key).has(value)[self.rows if self.rows is not None else ...].any()
        ]
        is_an_item = term.items and (self.rows is None or items.rows(term.items)[0] in self.rows)
        if is_an_item and not (term.values and self.found.categories):
            return None
        ranked = sorted(held or term.values, key=lambda pair: pair[0].type != "allergens")
        return next(iter(ranked), None)

    def _data(self, term: Term) -> bool:
        found = self.found
        waiting = found.tags[-1] if found.tags else None
        if waiting and (value := self._value_of(term, waiting)) is not None:
            return self._add(found.tags.pop().key, "is", value)
        if waiting and term.variable:
            return self._add(found.tags.pop().key, "is", f"<{term.variable}>")
        if term.category and not self._names_its_value(term, self.terms):
            return self._category(term.category)
        if term.tag and not (term.role in DIRECTIONS and self.terms and self.terms[0].tag):
            return self._tag(term.tag)
        if held := self._held_value(term):
            self.negated = self.negated or bool(self._next("free"))
            return self._add(held[0].key, "is", held[1])
        if term.items and self.negated:
            return self._add("name", "is", self.snapshot.items[term.items[0]].name)
        found.items += term.items[:1]
        return bool(term.items)

    def _category(self, category: str) -> bool:
        categories = self.found.categories
        if self.negated or (categories and not self.joined and category not in categories):
            return self._add("category", "is", category)
        categories += [category] * (category not in categories)
        self.joined = ""
        return True

    def _tag(self, tag: Tag) -> bool:
        found = self.found
        if tag.type == "boolean":
            self.negated = self.negated or bool(self._next("not_after"))
            self._next("true")
            return self._add(tag.key, "is", True)
        if tag.key == "category" and found.categories:
            return True
        if found.direction and found.ranked_by is None and not self._is_compared():
            found.ranked_by = tag
        elif not (found.filters and found.filters[-1].tag == tag.key) or self._is_compared():
            found.tags.append(tag)
        return True

    def _is_compared(self) -> bool:
        return bool(self.terms) and self.terms[0].role in (*ORDERINGS, "between")

    def _number(self, number: float) -> bool:
        following = self.terms[0] if self.terms else None
        is_amount = following and (
            (following.tag and following.tag.is_numeric)
            or following.role in ("currency", "or_less", "or_more")
        )
        if is_amount or (self.found.tags and self.found.tags[-1].is_numeric):
            tag, bound = self._numeric_tag(""), self._next("or_less", "or_more")
            test = {"or_less": "at_most", "or_more": "at_least"}[bound.role] if bound else "is"
            return tag is not None and self._add(tag.key, test, number)
        self.found.count = int(number)
        return number == int(number) and number > 0

    def _grammar(self, term: Term) -> bool:
        found = self.found
        if term.number is not None:
            return self._number(term.number)
        if term.ordinal is not None:
            found.position = term.ordinal
        elif term.word and term.role in DIRECTIONS:
            found.direction, self.measure = term.role, term.word.measure
        elif term.role in ("top", "bottom"):
            found.position = 1 if term.role == "top" else -1
        elif term.role in ("not", "not_after"):
            self.negated = True
        elif term.role in ("and", "or"):
            self.joined = term.role
        elif term.role == "all":
            found.is_all = True
        else:
            return term.role in ("currency", "contains")
        return True


def describe(snapshot: Snapshot, terms: list[Term], rows: Rows | None = None) -> Description:
    """`rows` are the items in hand, which settle what an ambiguous word means."""
    return _Reader(snapshot, terms, rows).read()
