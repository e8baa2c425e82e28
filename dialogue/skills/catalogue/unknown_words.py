"""Tells what a clause's unknown words are: a thing or a value that is not there, or a wish."""

from dialogue.allergens import words_for
from dialogue.queries.query import Constraint, Query
from dialogue.queries.units import Unit
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue import nearest
from dialogue.turn import Turn
from language.text import Text, name_key

MOST_WORDS_MISSING = 2
MOST_WORDS_IN_FRAGMENT = 4
HEADS = ("category", "word", "noun", "thing", "food")
_SEARCHING = {"category", "noun", "tag", "measure", "value", "thing"}
_BEFORE_A_THING = {"filler", "how_much", "want", "looking", "follows", "details", "and"}
_BEFORE_A_THING |= {"tag", "word", "flag", "value", "measure"}
_AFTER_A_THING = {"filler", "menu", "tag", "value", "available"}


def needs_in(turn: Turn, units: list[Unit]) -> list[Unit]:
    """Words such as "kosher" that nothing records, and that bear on any list."""
    needs = set(map(name_key, turn.pack.data("catalogue_words.needs")))
    return [unit for unit in units if unit.kind == "unknown" and unit.key in needs]


def with_missing(turn: Turn, text: Text, query: Query, units: list[Unit]) -> Query:
    """The query is left as it is, with its unread words, unless they name a thing or a value."""
    unknown = [unit for unit in units if unit.kind == "unknown"]
    if not _could_be_a_name(turn, query, unknown):
        return query
    gap, words = _Gap(turn, text, units, unknown), query.unread[0]
    is_a_thing = bool(gap.head) or gap.is_object()
    if not gap.is_in_a_request() or (query.items and not gap.head):
        return query
    if not (is_a_thing or query.categories or query.noun):
        return query
    if tag := nearest.facet_like(turn.snapshot, words):
        value = Constraint(tag=tag, values=(words.lower(),))
        return query.adding(value).but(unread=(), cues=query.cues | {"guessed"})
    if not (is_a_thing and gap.is_of_the_catalogues_sort(words)):
        return query
    kept = tuple(c for c in query.constraints if c.test not in ("named", "with"))
    return query.but(unread=(), missing=gap.whole_name(), constraints=kept, items=())


def _could_be_a_name(turn: Turn, query: Query, unknown: list[Unit]) -> bool:
    is_one_run = len(query.unread) == 1 and len(unknown) == len(Text(query.unread[0]).words)
    if not is_one_run or len(unknown) > MOST_WORDS_MISSING or not turn.pack.has_rules:
        return False
    is_a_wish = len(unknown) == 1 and unknown[0].key in vocabulary(turn.snapshot).qualities
    is_said_of_something = query.cued("one", "several", "negation", "free", "allergen")
    return not (is_a_wish or needs_in(turn, unknown) or is_said_of_something)


class _Gap:
    """A run of unknown words, with what stands around it."""

    def __init__(self, turn: Turn, text: Text, units: list[Unit], unknown: list[Unit]) -> None:
        self.turn, self.text, self.kinds = turn, text, {unit.kind for unit in units}
        self.start, self.end = unknown[0].start, unknown[-1].end
        self.before = [unit for unit in units if unit.end <= self.start]
        self.after = [unit for unit in units if unit.start >= self.end]
        self.head = next((u for u in self.after[:1] if u.kind in (*HEADS, "item")), None)
        self.is_asked_for = turn.pack.find("catalogue.asks_for_a_thing", text) is not None

    def is_in_a_request(self) -> bool:
        length = len(self.turn.pack.without_politeness(self.text).words)
        is_search = bool(self.kinds & _SEARCHING)
        return length <= MOST_WORDS_IN_FRAGMENT or is_search or self.is_asked_for

    def is_object(self) -> bool:
        """Whether it is what is asked for: "do you have X?", "pizza with X"."""
        if self.before and self.before[-1].kind == "having":
            return True
        is_alone = {unit.kind for unit in self.before} <= _BEFORE_A_THING
        is_alone &= {unit.kind for unit in self.after} <= _AFTER_A_THING
        return is_alone and self.is_asked_for

    def whole_name(self) -> str:
        """With the known word beside it: "Hawaiian pizza"."""
        if self.head and self.head.kind in ("category", "word", "item"):
            return self.text.original(self.start, self.head.end)
        if self.before and self.before[-1].kind == "word":
            return self.text.original(self.before[-1].start, self.end)
        return self.text.original(self.start, self.end)

    def is_of_the_catalogues_sort(self, words: str) -> bool:
        snapshot, head = self.turn.snapshot, self.head
        if head and head.kind in ("category", "item"):
            return True
        is_a_food = head is not None and head.key in words_for(snapshot).food_names
        if not (self.is_asked_for or is_a_food or self.kinds & {"having", "category"}):
            # Unasked for, "Mrs Green" is no dish, though there is a green salad.
            return nearest.is_same_sort(snapshot, words)
        return nearest.is_same_sort(snapshot, self.whole_name())
