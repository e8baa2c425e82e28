"""What a question and its example answer give away about the chain behind them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dialogue.catalogue import Rows, each
from dialogue.cognition.finding import Filter
from dialogue.definitions import Scalar, Tag
from dialogue.snapshot import Snapshot
from language.text import Text
from teaching.lessons.descriptions import Description, describe
from teaching.lessons.terms import Term, all_tags, measured_by, terms_in

Feature = tuple[object, ...]
"""Something about a chain that words can point to: ("category", "pizza"), ("do", "count")."""
MISSED = 3.0
"""The cost of a chain that ignores something that the question says."""
HINTED = 0.4
"""The share of its cost that a feature keeps when only the answer mentions it."""
TOTALS = ("count", "sum", "average")
_LEANINGS = {"rising": "least", "falling": "most"}


def filter_feature(step: Filter) -> Feature:
    return ("filter", step.tag, step.test, step.value)


@dataclass(frozen=True)
class Clues:
    asked: frozenset[Feature]
    hinted: frozenset[Feature]
    filters: tuple[Filter, ...]
    """Those that the question or the answer spells out."""
    limits: tuple[float, ...]
    """The numbers in the question."""
    subjects: tuple[str, ...]
    """The items in the question."""
    items: tuple[str, ...]
    """The items that the answer adds, in its order."""
    numbers: tuple[Term, ...]
    """And its numbers."""
    values: frozenset[tuple[str, Scalar]]
    """And its values, each with its tag."""

    has_superlative: bool
    """The question has a word like "fanciest", even if what it measures is not known."""

    def cost(self, features: Mapping[Feature, float]) -> float:
        """What a chain assumes that the words do not say. Each feature comes with its price."""
        return sum(
            price * (HINTED if feature in self.hinted else 1)
            for feature, price in features.items()
            if feature not in self.asked
        )

    def missed(self, features: Mapping[Feature, float]) -> float:
        return MISSED * len(self.asked - features.keys())


def _features(
    snapshot: Snapshot, terms: list[Term], found: Description, rows: Rows | None
) -> Iterator[Feature]:
    yield from (("category", name) for name in found.categories[:1])
    yield from map(filter_feature, found.filters)
    yield from (("item", key) for key in found.items)
    named: list[Tag | None] = [found.ranked_by, *found.tags]
    measures = [term.word.measure for term in terms if term.word and term.role == "measure"]
    named += [] if found.tags else [measured_by(snapshot, measure, rows) for measure in measures]
    yield from (("tag", tag.key) for tag in named if tag and tag.key != "name")
    leanings = [term for term in terms if term.role in _LEANINGS and not term.is_data]
    if direction := found.direction or next((_LEANINGS[term.role] for term in leanings), ""):
        yield ("direction", direction)
    yield from [("position", found.position)] * (found.position not in (None, 1))
    yield from [("amount", found.count)] * (found.count not in (None, 1))
    totals = [term.role for term in terms if term.role in TOTALS]
    # "How many calories" asks for a number that is there, not for a count.
    is_a_tag = any(tag.is_numeric for tag in found.tags)
    wanted = [total for total in totals if total != "count"] or ([] if is_a_tag else totals)
    yield from (("do", total) for total in wanted[-1:])


def _named_items(snapshot: Snapshot, terms: list[Term], given: set[str]) -> tuple[str, ...]:
    """An item that another of them points to is that one's value: "Paris, in France"."""
    keys = dict.fromkeys(t.items[0] for t in terms if t.items and not given & set(t.items))
    pointers = [tag.key for tag in all_tags(snapshot) if tag.type == "pointer"]
    for key in list(keys)[:1]:
        for tag in pointers:
            for pointed in each(snapshot.items[key].values.get(tag)):
                keys.pop(pointed, None)
    return tuple(keys)


def read_clues(snapshot: Snapshot, question: str, answer: str, rows: Rows | None) -> Clues:
    """`rows` are the items of the answer before, if the question is a follow-up."""
    asked, said = terms_in(snapshot, Text(question)), terms_in(snapshot, Text(answer))
    subjects = [key for term in asked for key in term.items]
    limits = [term.number for term in asked if term.number is not None]
    items = _named_items(snapshot, said, set(subjects))
    about = snapshot.items.rows(subjects[:1] or items) if rows is None else rows
    wanted = describe(snapshot, asked)
    if wanted.direction and not wanted.ranked_by:
        wanted = describe(snapshot, asked, about)
    general = [term for term in said if not term.items and term.number is None]
    hints = describe(snapshot, general, about)
    ending = snapshot.pack.data("terms.superlative_ending")
    in_question = {value for term in asked for _, value in term.values}
    return Clues(
        asked=frozenset(_features(snapshot, asked, wanted, about)),
        hinted=frozenset(_features(snapshot, general, hints, about)),
        filters=(*wanted.filters, *hints.filters),
        limits=tuple(limits),
        has_superlative=any(w.endswith(ending) and len(w) > len(ending) + 2 for w in wanted.unread),
        subjects=tuple(wanted.items),
        items=items,
        numbers=tuple(t for t in said if t.number is not None and t.number not in limits)
        or tuple(t for t in said if t.number is not None and not items),
        values=frozenset(
            (tag.key, value) for t in said for tag, value in t.values if value not in in_question
        ),
    )
