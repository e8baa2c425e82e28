"""Answers about particular items: their values, yes or no, comparisons and totals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from dialogue.allergens import food_tags, held_allergies, safety, words_for
from dialogue.availability import available, back_at
from dialogue.catalogue import each
from dialogue.cognition.action import Action
from dialogue.cognition.finding import FindItem
from dialogue.cognition.measuring import GetValue
from dialogue.cognition.memory import WorkingMemory
from dialogue.commands import person_offer
from dialogue.contents import avoided, contents, made_with
from dialogue.definitions import Item, Tag
from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.hours import date_text, schedule_text
from dialogue.messages import Outcome
from dialogue.queries.describing import flag_name, is_adjective, is_state, label_of, tag_of
from dialogue.queries.query import Constraint, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.scales import magnitudes
from dialogue.skills.catalogue.allergy_hearing import statements
from dialogue.skills.catalogue.notes import notes_of
from dialogue.skills.catalogue.plan import filters, perform, rows_of
from dialogue.turn import Turn
from dialogue.wording import (
    capitalised,
    item_line,
    names_text,
    paragraphs,
    price_remarks,
    price_tag,
    value_text,
)
from language.text import Text

MOST_DETAILS = 10


@dataclass(frozen=True)
class _Finding:
    holds: bool | None
    """None where it is not known."""
    text: str
    is_gap: bool = False
    """Nothing is recorded."""
    phrase: str = ""
    food: str = ""
    """With `phrase`, what the text was made of, so that like findings can share a sentence."""


class _Teller:
    """Says what is true of one item at the time asked about."""

    def __init__(self, turn: Turn, memory: WorkingMemory, key: str) -> None:
        self.turn, self.memory, self.snapshot = turn, memory, memory.snapshot
        self.item: Item = memory.snapshot.items[key]
        self.row = memory.snapshot.items.row_of[key]

    def say(self, phrase: str, **values: object) -> str:
        return self.turn.say(f"catalogue.{phrase}", name=self.item.name, **values)

    def _held(self, tag: Tag) -> object:
        return self.snapshot.items.column(tag.key).values[self.row]

    def value(self, tag: Tag) -> _Finding:
        label = label_of(self.snapshot, tag)
        if (held := self._held(tag)) is None:
            return _Finding(None, self.say("value_unknown", tag=label), is_gap=True)
        value = value_text(self.snapshot, held, tag).rstrip(".")
        value += price_remarks(self.snapshot, self.row, tag)
        known = vocabulary(self.snapshot)
        prices = [t for t in known.tags if t.type == "money" and t.key not in known.sizes]
        if tag != price_tag(self.snapshot) or len(prices) > 1:
            text = self.say("value", tag=label, value=value)
            is_list = tag in food_tags(self.snapshot).lists
            return _Finding(True, " ".join([text, *self._beyond_the_list()] if is_list else [text]))
        others = [
            self.say(
                "timed_price",
                value=value_text(self.snapshot, p.price, tag),
                when=schedule_text(p, self.turn.pack),
            )
            for p in self.item.timed_prices
            if not p.last or p.last >= self.turn.local_now.date()
        ]
        timed = self.say("timed_prices", prices=self.turn.pack.join(others, "or")) if others else ""
        return _Finding(True, f"{self.say('price', value=value)} {timed}".strip())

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

    def food(self, food: str) -> _Finding:
        """Whether the item has it."""
        found, words = contents(self.snapshot, food), words_for(self.snapshot)
        allergens = words.meant_by(food)
        if not words.is_general(food) and made_with(self.snapshot, food)[self.row]:
            return _Finding(True, self.say("made_with", words=self._telling_words(food) or food))
        if found.listed[self.row]:
            named = [a for a in allergens if safety(self.snapshot, [a]).listed[self.row]] or [food]
            return self._of_food(
                words.is_general(food) or None, "lists", self.turn.pack.join(named)
            )
        if found.traces[self.row]:
            return self._of_food(None, "may_contain", food)
        if found.implied[self.row]:
            telling = self._telling_words(food)
            return _Finding(
                None,
                self.say("suggests" if telling else "not_marked_free", words=telling, value=food),
            )
        if found.unknown[self.row]:
            return replace(self._of_food(None, "contents_unknown", food), is_gap=True)
        return self._of_food(False, "lists_not", food)

    def _of_food(self, holds: bool | None, phrase: str, food: str) -> _Finding:
        return _Finding(holds, self.say(phrase, value=food), phrase=phrase, food=food)

    def sentences(self, findings: Iterable[_Finding]) -> Iterator[str]:
        for phrase, alike in groupby(findings, key=lambda finding: finding.phrase):
            if not phrase:
                yield from (finding.text for finding in alike)
                continue
            foods = list(dict.fromkeys(finding.food for finding in alike))
            link = "and" if phrase in ("lists", "may_contain") else "or"
            yield self.say(phrase, value=self.turn.pack.join(foods, link))

    def check(self, constraint: Constraint, query: Query) -> _Finding:
        if constraint.test in ("with", "without"):
            found = [self.food(str(value)) for value in constraint.values]
            answers = {one.holds for one in found}
            has = True if True in answers else None if None in answers else False
            holds = None if has is None else has == (constraint.test == "with")
            if len(found) == 1:
                return replace(found[0], holds=holds)
            return _Finding(holds, " ".join(self.sentences(found)), all(f.is_gap for f in found))
        tag = tag_of(self.snapshot, constraint.tag)
        if self._held(tag) is None:
            return self.value(tag)
        steps = [FindItem(name="<asked>"), *filters([constraint])]
        holds = bool(len(rows_of(perform(self.turn, query.but(items=(self.item.key,)), steps))))
        if not constraint.is_flag:
            return _Finding(holds, self.value(tag).text)
        name = flag_name(self.snapshot, tag.key)
        if name.split()[-1] in self.snapshot.pack.data("catalogue_words.participles"):
            return _Finding(holds, self.value(tag).text)
        is_said_of_it = is_adjective(self.snapshot, name) or is_state(self.snapshot, name)
        phrases = ("is_not_marked", "is_marked") if is_said_of_it else ("has_not", "has")
        return _Finding(holds, self.say(phrases[holds == constraint.holds], value=name))

    def details(self) -> str:
        lines: list[str] = []
        descriptions = food_tags(self.snapshot).descriptions
        price, sizes = price_tag(self.snapshot), vocabulary(self.snapshot).sizes
        for tag in vocabulary(self.snapshot).tags:
            if (held := self._held(tag)) is None or tag == price or tag.key in sizes:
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
        coming = [
            s for s in self.item.available if not s.last or s.last >= self.turn.local_now.date()
        ]
        when = self.turn.pack.join([schedule_text(s, self.turn.pack) for s in coming])
        return self.say("only_when", when=when) if when else self.say("not_now")


def _deciding(findings: list[_Finding]) -> list[_Finding]:
    """Where one allergen rules a dish out, those that it lacks would only reassure."""
    return [finding for finding in findings if not finding.holds] or findings


def _verdict(turn: Turn, query: Query, findings: list[_Finding]) -> str:
    """ "Yes" or "No", only where it cannot be misread."""
    answers = {finding.holds for finding in findings}
    is_either = any(c.alternative for c in query.constraints)
    if len(query.items) > 1 or is_either or (None in answers and False not in answers):
        return ""
    if not query.cued("yes_no") or query.cued("negation"):
        return ""
    return turn.say("catalogue.no" if False in answers else "catalogue.yes")


def _comparison(turn: Turn, query: Query, memory: WorkingMemory) -> str:
    snapshot = memory.snapshot
    rows = snapshot.items.rows(query.items)
    tag = tag_of(snapshot, query.rankings[0].tag)
    numbers, high = magnitudes(snapshot, tag)[rows], query.rankings[0].high
    lines = "\n".join(item_line(snapshot, row, [tag]) for row in rows)
    if np.isnan(numbers).any():
        return "\n".join(_Teller(turn, memory, key).value(tag).text for key in query.items)
    winners = rows[numbers == (numbers.max() if high else numbers.min())]
    phrases = ("cheaper", "dearer") if tag.type == "money" else ("lower", "higher")
    phrase = "same" if len(winners) == len(rows) else phrases[high]
    word = query.rankings[0].word
    if word and phrase in ("lower", "higher"):
        phrase = "more_so"
    name = names_text(snapshot, winners)
    heading = turn.say(f"catalogue.{phrase}", name=name, tag=tag.label, word=word)
    if query.cued("yes_no") and query.cued("than"):
        verdict = turn.say("catalogue.yes" if list(winners) == [rows[0]] else "catalogue.no")
        heading = f"{verdict} {heading}"
    return f"{heading}\n{lines}"


def _total(turn: Turn, query: Query, memory: WorkingMemory) -> str:
    snapshot = memory.snapshot
    asked = (tag_of(snapshot, key) for key in query.asks)
    tag = next((tag for tag in asked if tag.is_numeric), price_tag(snapshot))
    amounts = [max(amount, 1) for amount in (*query.amounts, *[1] * len(query.items))]
    if tag is None or not (query.act == "total" or max(amounts) > 1):
        return ""
    rows = snapshot.items.rows(query.items)
    if not snapshot.items.column(tag.key).known[rows].all():
        return ""
    total = float(snapshot.items.column(tag.key).numbers[rows] @ amounts[: len(rows)])
    counted = [
        turn.say("catalogue.times", count=amount, name=snapshot.items.names[row])
        for amount, row in zip(amounts, rows, strict=False)
    ]
    phrase = "catalogue.total_of" if max(amounts) > 1 else "catalogue.total"
    return turn.say(phrase, value=value_text(snapshot, total, tag), things=turn.pack.join(counted))


def _conditions(turn: Turn, query: Query) -> tuple[Constraint, ...]:
    """ "Can I eat it?" asks about the allergies that are held."""
    is_vague = query.cued("yes_no") and not query.cued("exists") and query.act == "list"
    if (
        query.constraints
        or query.asks
        or not (is_vague or query.cued("suitable") or turn.once(statements))
    ):
        return query.constraints
    names = map(words_for(turn.snapshot).exact_name, held_allergies(turn.facts))
    allergies = (Constraint(test="without", values=(name,)) for name in names)
    return (*allergies, *notes_of(turn).diet)


def about_items(turn: Turn, query: Query) -> Step:
    conditions = _conditions(turn, query)
    asks = query.asks or tuple(ranking.tag for ranking in query.rankings)
    if query.act == "total" and not asks and (price := price_tag(turn.snapshot)):
        asks = (price.key,)
    steps: list[Action] = [FindItem(name="<asked>", into="found")]
    steps += [
        GetValue(source="found", tag=key) for key in (*asks, *(c.tag for c in conditions if c.tag))
    ]
    foods = food_tags(turn.snapshot)
    if any(not c.tag for c in conditions):
        steps += [GetValue(source="found", tag=t.key) for t in (*foods.lists, *foods.ingredients)]
    ran = perform(turn, query, steps)
    tellers = [_Teller(turn, ran.memory, key) for key in query.items]
    checks = [[teller.check(c, query) for c in conditions] for teller in tellers]
    values = [teller.value(tag_of(turn.snapshot, key)) for teller in tellers for key in asks]
    told = checks if query.constraints else list(map(_deciding, checks))
    findings = [*(finding for found in told for finding in found), *values]
    absences = {teller.item.key: teller.absence() for teller in tellers}

    if query.act == "compare" and query.rankings:
        text = _comparison(turn, query, ran.memory)
    elif findings:
        verdict = _verdict(turn, query, checks[0]) if conditions else ""
        said = (
            s for teller, found in zip(tellers, told, strict=True) for s in teller.sentences(found)
        )
        lines = "\n".join(dict.fromkeys((*said, *(value.text for value in values))))
        text = "\n".join(
            filter(None, [f"{verdict} {lines}".strip(), _total(turn, query, ran.memory)])
        )
    else:
        is_there = (
            query.cued("yes_no")
            and query.cued("exists")
            and query.act == "list"
            and not any(absences.values())
            and all(teller.is_in_stock() for teller in tellers)
        )
        lead = turn.say("catalogue.yes") if is_there and not query.cued("suitable") else ""
        text = f"{lead} {paragraphs(*(teller.details() for teller in tellers))}".strip()

    named = [str(value) for c in conditions if not c.tag for value in c.values]
    is_allergen = any(map(words_for(turn.snapshot).behind, named)) or any(
        t.key in asks for t in foods.lists
    )
    refused = {
        teller.item.key
        for teller, found in zip(tellers, checks, strict=True)
        if any(
            c.test == "without" and not one.holds for c, one in zip(conditions, found, strict=True)
        )
    }
    step = Step(
        paragraphs(
            " ".join(filter(None, absences.values())),
            text,
            turn.say("allergens.confirm") if is_allergen else "",
        ),
        reason=ran.reason(),
        items=tuple(key for key in query.items if key not in refused and not absences[key]),
    )
    is_unknown = bool(findings) and all(f.is_gap for f in findings)
    if not is_unknown:
        return step
    noted = QueueForReview("unknown", turn.message.text)
    return replace(step, outcome=Outcome.UNKNOWN, offers=(person_offer(turn),), effects=(noted,))
