"""Answers about particular items: their values, yes or no, comparisons and totals."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from dialogue.allergens import food_tags, held_allergies, words_for
from dialogue.cognition.finding import FindItem
from dialogue.cognition.measuring import GetValue
from dialogue.cognition.memory import WorkingMemory
from dialogue.cognition.run import Run
from dialogue.commands import person_offer
from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.messages import Outcome
from dialogue.queries.describing import tag_of
from dialogue.queries.query import Constraint, Query
from dialogue.scales import magnitudes
from dialogue.skills.catalogue.allergy_hearing import statements
from dialogue.skills.catalogue.notes import notes_of
from dialogue.skills.catalogue.plan import perform
from dialogue.skills.catalogue.telling import Finding, Teller
from dialogue.turn import Turn
from dialogue.wording import (
    item_line,
    names_text,
    paragraphs,
    price_tag,
    value_text,
)


def _deciding(findings: list[Finding]) -> list[Finding]:
    """Where one allergen rules a dish out, those that it lacks would only reassure."""
    return [finding for finding in findings if not finding.holds] or findings


def _verdict(turn: Turn, query: Query, findings: list[Finding]) -> str:
    """ "Yes" or "No", only where it cannot be misread."""
    answers = {finding.holds for finding in findings}
    is_either = any(c.alternative for c in query.constraints)
    if len(query.items) > 1 or is_either or (None in answers and False not in answers):
        return ""
    if not query.cued("yes_no") or query.cued("negation"):
        return ""
    is_mixed = len(answers) > 1 and all(c.test != "without" for c in query.constraints)
    if is_mixed and query.constraints:
        return ""
    # Only the kitchen can call something safe, or rule out a trace. The bot says what is recorded.
    if False in answers:
        return "" if query.cued("traces") else turn.say("catalogue.no")
    is_of_safety = query.cued("wary") or (not query.constraints and held_allergies(turn.facts))
    return "" if is_of_safety else turn.say("catalogue.yes")


def _comparison(turn: Turn, query: Query, memory: WorkingMemory) -> str:
    snapshot = memory.snapshot
    rows = snapshot.items.rows(query.items)
    tag = tag_of(snapshot, query.rankings[0].tag)
    numbers, high = magnitudes(snapshot, tag)[rows], query.rankings[0].high
    lines = "\n".join(item_line(snapshot, row, [tag]) for row in rows)
    if np.isnan(numbers).any():
        return "\n".join(Teller(turn, memory, key).value(tag).text for key in query.items)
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
    is_difference = query.act == "compare" and len(query.items) == 2 and len(query.asks) == 1
    if tag is None or not (query.act == "total" or max(amounts) > 1 or is_difference):
        return ""
    rows = snapshot.items.rows(query.items)
    if not snapshot.items.column(tag.key).known[rows].all():
        return ""
    if is_difference:
        gap = float(np.ptp(snapshot.items.column(tag.key).numbers[rows]))
        text = turn.say("catalogue.difference", value=value_text(snapshot, gap, tag))
        return text if tag.key in query.asks else ""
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


def _look_up(
    turn: Turn, query: Query, conditions: Sequence[Constraint], asks: Sequence[str]
) -> Run:
    tags, foods = [*asks, *(c.tag for c in conditions if c.tag)], food_tags(turn.snapshot)
    if any(not c.tag for c in conditions):
        tags += [tag.key for tag in (*foods.lists, *foods.ingredients)]
    readings = (GetValue(source="found", tag=key) for key in tags)
    return perform(turn, query, [FindItem(name="<asked>", into="found"), *readings])


def _in_full(turn: Turn, query: Query, tellers: list[Teller]) -> str:
    """It starts with "yes" for "do you have it?", if it can be had."""
    is_asked = query.cued("yes_no") and query.cued("exists") and query.act == "list"
    is_of_more = query.cued("checks_one") and not query.cued("available")
    is_there = all(teller.is_in_stock() and not teller.absence() for teller in tellers)
    text = paragraphs(*(teller.details() for teller in tellers))
    if is_asked and is_there and not (is_of_more or query.cued("when", "suitable")):
        return f"{turn.say('catalogue.yes')} {text}"
    return text


def _touches_allergens(turn: Turn, conditions: Sequence[Constraint], asks: Sequence[str]) -> bool:
    foods = (str(value) for c in conditions if not c.tag for value in c.values)
    is_listing = any(tag.key in asks for tag in food_tags(turn.snapshot).lists)
    return is_listing or any(map(words_for(turn.snapshot).behind, foods))


def _is_offered(teller: Teller, conditions: Sequence[Constraint], found: list[Finding]) -> bool:
    withouts = (one for c, one in zip(conditions, found, strict=True) if c.test == "without")
    return all(one.holds for one in withouts) and not teller.absence()


def about_items(turn: Turn, query: Query) -> Step:
    conditions = _conditions(turn, query)
    asks = query.asks or tuple(ranking.tag for ranking in query.rankings)
    if query.act == "total" and not asks and (price := price_tag(turn.snapshot)):
        asks = (price.key,)
    ran = _look_up(turn, query, conditions, asks)
    tellers = [Teller(turn, ran.memory, key) for key in query.items]
    checks = {teller: [teller.check(c, query) for c in conditions] for teller in tellers}
    told = checks if query.constraints else {t: _deciding(found) for t, found in checks.items()}
    values = [teller.value(tag_of(turn.snapshot, key)) for teller in tellers for key in asks]
    findings = [*chain.from_iterable(told.values()), *values]

    if query.act == "compare" and query.rankings:
        text = _comparison(turn, query, ran.memory)
    elif findings:
        verdict = _verdict(turn, query, checks[tellers[0]]) if conditions else ""
        lines = [sentence for teller in tellers for sentence in teller.sentences(told[teller])]
        lines += [*(value.text for value in values), _total(turn, query, ran.memory)]
        text = " ".join([verdict, "\n".join(dict.fromkeys(lines))]).strip()
    else:
        text = _in_full(turn, query, tellers)

    times = (t.absence() or (t.times() if query.cued("when") else "") for t in tellers)
    confirm = turn.say("allergens.confirm") if _touches_allergens(turn, conditions, asks) else ""
    step = Step(
        paragraphs(" ".join(filter(None, times)), text, confirm),
        reason=ran.reason(),
        items=tuple(t.item.key for t in tellers if _is_offered(t, conditions, checks[t])),
    )
    if not findings or not all(finding.is_gap for finding in findings):
        return step
    noted = QueueForReview("unknown", turn.message.text)
    return replace(step, outcome=Outcome.UNKNOWN, offers=(person_offer(turn),), effects=(noted,))
