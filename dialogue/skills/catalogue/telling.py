"""What is true of one item: its values, what is in it, and when it can be had."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from dialogue.allergens import food_tags, safety, words_for
from dialogue.availability import available, back_at
from dialogue.catalogue import each
from dialogue.cognition.finding import FindItem
from dialogue.cognition.memory import WorkingMemory
from dialogue.contents import avoided, contents, made_with
from dialogue.definitions import Item, Tag
from dialogue.hours import date_text, schedule_text
from dialogue.queries.describing import flag_name, is_adjective, is_state, label_of, tag_of
from dialogue.queries.query import Constraint, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.schedules import Schedule
from dialogue.skills.catalogue.plan import filters, perform, rows_of
from dialogue.turn import Turn
from dialogue.wording import (
    capitalised,
    item_line,
    price_remarks,
    price_tag,
    value_text,
)
from language.text import Text

MOST_DETAILS = 10


@dataclass(frozen=True)
class Finding:
    holds: bool | None
    """None where it is not known."""
    text: str
    is_gap: bool = False
    """Nothing is recorded."""
    phrase: str = ""
    food: str = ""
    """With `phrase`, what the text was made of, so that like findings can share a sentence."""


class Teller:
    """Says what is true of one item at the time asked about."""

    def __init__(self, turn: Turn, memory: WorkingMemory, key: str) -> None:
        self.turn, self.memory, self.snapshot = turn, memory, memory.snapshot
        self.item: Item = memory.snapshot.items[key]
        self.row = memory.snapshot.items.row_of[key]

    def say(self, phrase: str, **values: object) -> str:
        return self.turn.say(f"catalogue.{phrase}", name=self.item.name, **values)

    def _held(self, tag: Tag) -> object:
        return self.snapshot.items.column(tag.key).values[self.row]

    def value(self, tag: Tag) -> Finding:
        label = label_of(self.snapshot, tag)
        if (held := self._held(tag)) is None:
            return Finding(None, self.say("value_unknown", tag=label), is_gap=True)
        value = value_text(self.snapshot, held, tag).rstrip(".")
        value += price_remarks(self.snapshot, self.row, tag)
        known = vocabulary(self.snapshot)
        prices = [t for t in known.tags if t.type == "money" and t.key not in known.sizes]
        if tag != price_tag(self.snapshot) or len(prices) > 1:
            text = self.say("value", tag=label, value=value)
            is_list = tag in food_tags(self.snapshot).lists
            return Finding(True, " ".join([text, *self._beyond_the_list()] if is_list else [text]))
        return Finding(True, " ".join([self.say("price", value=value), *self._other_prices(tag)]))

    def _other_prices(self, tag: Tag) -> Iterator[str]:
        held, pack = self._held(tag), self.turn.pack
        usual = self.turn.snapshot.items.column(tag.key).values[self.row]
        if usual not in (None, held):
            yield self.say("usual_price", value=value_text(self.snapshot, usual, tag))
        others = [
            self.say(
                "timed_price",
                value=value_text(self.snapshot, timed.price, tag),
                when=schedule_text(timed, pack),
            )
            for timed in self.item.timed_prices
            if timed.price != held and self._is_current(timed)
        ]
        if others:
            yield self.say("timed_prices", prices=pack.join(others, "or"))

    def _is_current(self, schedule: Schedule) -> bool:
        return not schedule.last or schedule.last >= self.turn.local_now.date()

    def _beyond_the_list(self) -> list[str]:
        """Allergens that the list leaves out, though traces or ingredients speak of them."""
        words, notes = words_for(self.snapshot), []
        lists = food_tags(self.snapshot).lists
        shown = Text(", ".join(str(one) for tag in lists for one in each(self._held(tag))))
        for allergen in words.regulated if lists else ():
            is_unsafe = safety(self.snapshot, [allergen]).unsafe[self.row]
            if is_unsafe and not words.suggests(shown, allergen):
                notes.append(self.food(words.exact_name(allergen)).text)
        return notes

    def _telling_words(self, food: str) -> str:
        tags, words = food_tags(self.snapshot), words_for(self.snapshot)
        texts = [
            text
            for tag in (*tags.ingredients, *tags.descriptions)
            for text in each(self._held(tag))
        ]
        found = (
            words.suggests(Text(str(text)), one)
            for one in (food, *avoided(self.snapshot, [food]))
            for text in (*texts, self.item.name)
        )
        return next(filter(None, found), "").lower()

    def food(self, food: str) -> Finding:
        """Whether the item has it."""
        found, words = contents(self.snapshot, food), words_for(self.snapshot)
        allergens = words.meant_by(food)
        if not words.is_general(food) and made_with(self.snapshot, food)[self.row]:
            return Finding(True, self.say("made_with", words=self._telling_words(food) or food))
        if found.listed[self.row]:
            named = [a for a in allergens if self._lists(a)] or [food]
            return self._of_food(
                words.is_general(food) or None, "lists", self.turn.pack.join(named)
            )
        if found.traces[self.row]:
            return self._of_food(None, "may_contain", food)
        if found.implied[self.row]:
            telling = self._telling_words(food)
            if telling and telling in self.item.name.lower():
                return self._of_food(None, "name_suggests", food)
            return Finding(
                None,
                self.say("suggests" if telling else "not_marked_free", words=telling, value=food),
            )
        if found.unknown[self.row]:
            return replace(self._of_food(None, "contents_unknown", food), is_gap=True)
        # A description is no full list of ingredients.
        is_sure = bool(allergens or food_tags(self.snapshot).ingredients)
        absent = self._of_food(False if is_sure else None, "lists_not", food)
        # Who asks about pine nuts should hear of the cashews.
        related = [a for a in words.behind(food) if not allergens and self._lists(a)]
        if not related:
            return absent
        return Finding(
            absent.holds, f"{absent.text} {self.say('lists', value=self.turn.pack.join(related))}"
        )

    def _lists(self, allergen: str) -> bool:
        return bool(safety(self.snapshot, [allergen]).listed[self.row])

    def _of_food(self, holds: bool | None, phrase: str, food: str) -> Finding:
        return Finding(holds, self.say(phrase, value=food), phrase=phrase, food=food)

    def sentences(self, findings: Iterable[Finding]) -> Iterator[str]:
        for phrase, alike in groupby(findings, key=lambda finding: finding.phrase):
            if not phrase:
                yield from (finding.text for finding in alike)
                continue
            foods = list(dict.fromkeys(finding.food for finding in alike))
            link = "and" if phrase in ("lists", "may_contain") else "or"
            yield self.say(phrase, value=self.turn.pack.join(foods, link))

    def check(self, constraint: Constraint, query: Query) -> Finding:
        if constraint.test in ("with", "without"):
            found = [self.food(str(value)) for value in constraint.values]
            answers = {one.holds for one in found}
            has = True if True in answers else None if None in answers else False
            holds = None if has is None else has == (constraint.test == "with")
            if len(found) == 1:
                return replace(found[0], holds=holds)
            return Finding(holds, " ".join(self.sentences(found)), all(f.is_gap for f in found))
        tag = tag_of(self.snapshot, constraint.tag)
        if self._held(tag) is None:
            return self.value(tag)
        steps = [FindItem(name="<asked>"), *filters([constraint])]
        holds = bool(len(rows_of(perform(self.turn, query.but(items=(self.item.key,)), steps))))
        if not constraint.is_flag:
            return Finding(holds, self.value(tag).text)
        name = flag_name(self.snapshot, tag.key)
        if name.split()[-1] in self.snapshot.pack.data("catalogue_words.participles"):
            return Finding(holds, self.value(tag).text)
        is_said_of_it = is_adjective(self.snapshot, name) or is_state(self.snapshot, name)
        phrases = ("is_not_marked", "is_marked") if is_said_of_it else ("has_not", "has")
        return Finding(holds, self.say(phrases[holds == constraint.holds], value=name))

    def details(self) -> str:
        lines: list[str] = []
        descriptions = food_tags(self.snapshot).descriptions
        price = price_tag(self.snapshot)
        in_heading = (
            {price.key, f"{price.key}_note", *vocabulary(self.snapshot).sizes} if price else ()
        )
        for tag in vocabulary(self.snapshot).tags:
            if (held := self._held(tag)) is None or tag.key in in_heading:
                continue
            value = value_text(self.snapshot, held, tag)
            if tag in descriptions:
                lines.insert(0, value)
            else:
                lines.append(capitalised(self.say("detail", tag=tag.label, value=value)))
        heading = item_line(self.snapshot, self.row, [price] if price else []).removeprefix("• ")
        return "\n".join([heading, *lines[:MOST_DETAILS], *self._beyond_the_list()])

    def is_in_stock(self) -> bool:
        """False also where a column such as "available" says something other than yes."""
        in_stock = self.snapshot.pack.data("catalogue_words.stock_tags")
        held = {
            t.label: self._held(t) for t in vocabulary(self.snapshot).tags if t.label in in_stock
        }
        return all(
            value is None or (not isinstance(value, str) and bool(value) == in_stock[label])
            for label, value in held.items()
        )

    def absence(self) -> str:
        """Why it cannot be had at the time asked about; nothing if it can."""
        at, until = self.memory.asked_time
        if available(self.snapshot, at, until)[self.row]:
            return ""
        back = self.item.unavailable_until and back_at(self.snapshot, self.item.unavailable_until)
        if back and back > at:
            clock = f", {back:%H:%M}" if back.hour or back.minute else ""
            return self.say("sold_out", when=date_text(back.date(), self.turn.pack) + clock)
        return self.times() or self.say("not_now")

    def times(self) -> str:
        """Nothing for an item that has no times of its own."""
        coming = filter(self._is_current, self.item.available)
        when = self.turn.pack.join([schedule_text(one, self.turn.pack) for one in coming])
        starts_with_day = when.startswith(tuple(self.turn.pack.data("grammar.weekdays")))
        return self.say("only_on" if starts_with_day else "only_when", when=when) if when else ""
