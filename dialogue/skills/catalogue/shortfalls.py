"""Answers that fall short: nothing fits, the thing is not there, or a word was not understood."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from dialogue.allergens import held_allergies, safety
from dialogue.availability import available
from dialogue.catalogue import each
from dialogue.cognition.finding import FindItem
from dialogue.cognition.run import Run
from dialogue.cognition.screening import Safe
from dialogue.commands import person_offer
from dialogue.contents import is_food
from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.messages import Outcome
from dialogue.queries.describing import is_diet, things
from dialogue.queries.query import BOUNDS, Constraint, Query, Ranking
from dialogue.reasons import Reason
from dialogue.skills.catalogue.listing import caveats_of, listing, query_offer
from dialogue.skills.catalogue.nearest import most_like
from dialogue.skills.catalogue.plan import filters, perform, rows_of, searched
from dialogue.skills.catalogue.resolving import keys_of
from dialogue.skills.catalogue.telling import Teller
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import (
    MOST_LISTED,
    paragraphs,
)

MOST_NEAREST = 3
UMBRELLA = 0.75
"""A category with a larger share of the items, such as "dish", is no section."""
FOUND = "found"
"""In a step's trace: 0 if the search found nothing."""


def _is_binding(snapshot: Snapshot, constraint: Constraint) -> bool:
    """What a guest does not eat is never given up to find something near."""
    is_refusal = constraint.test in ("without", "is_not", "lacks") or not constraint.holds
    return is_refusal or is_diet(snapshot, constraint)


def _wider_category(snapshot: Snapshot, narrow: Constraint) -> Constraint | None:
    """Mains for pizzas. Without one, nothing is near: a side dish is no dessert."""
    column = snapshot.items.column("category")
    inside = column.has(narrow.values[0])
    holders = (
        name for name in each(column.values[inside.argmax()]) if column.has(name)[inside].all()
    )
    sizes = {name: int(column.has(name).sum()) for name in holders}
    wider = [name for name in sizes if inside.sum() < sizes[name] <= UMBRELLA * len(inside)]
    return narrow.but(values=(min(wider, key=sizes.__getitem__),)) if wider else None


def _relaxed(snapshot: Snapshot, query: Query) -> Iterator[Query]:
    """The query with one condition given up: a bound first, the category last."""
    loose = [c for c in reversed(query.constraints) if not _is_binding(snapshot, c)]
    for dropped in sorted(loose, key=lambda c: (c.test not in BOUNDS, c.is_category)):
        rest = tuple(c.but(alternative=False) for c in query.constraints if c != dropped)
        if dropped.is_category:
            if not (wider := _wider_category(snapshot, dropped)):
                continue
            rest = (wider, *rest)
        rankings: tuple[Ranking, ...] = ()
        if dropped.test in BOUNDS:
            high = dropped.test in ("above", "at_least")
            rankings = (Ranking(tag=dropped.tag, high=high, degree="sorted"),)
        asks = (
            (dropped.tag,)
            if dropped.tag and not dropped.is_category and not dropped.is_flag
            else ()
        )
        yield query.but(constraints=rest, rankings=rankings, asks=asks, act="list")


def _absences(turn: Turn, query: Query, ran: Run) -> str:
    """When the items that would fit can be had, if only the time rules them out."""
    away = np.flatnonzero(~available(turn.snapshot, *ran.memory.asked_time))[:MOST_LISTED]
    if not len(away) or query.among or query.excluded:
        return ""
    steps = [FindItem(name="<among>"), Safe(), *filters(query.constraints)]
    fitting = rows_of(perform(turn, query.but(among=keys_of(turn.snapshot, away)), steps))
    keys = keys_of(turn.snapshot, fitting[:MOST_NEAREST])
    return "\n".join(Teller(turn, ran.memory, key).absence() for key in keys)


def nothing(turn: Turn, query: Query, ran: Run) -> Step:
    snapshot = turn.snapshot
    if absences := _absences(turn, query, ran):
        return Step(
            paragraphs(absences, caveats_of(turn, ran)), reason=ran.reason(), trace={FOUND: 0}
        )
    if query.compound and not ran.memory.allergies and not query.at:
        rest = tuple(c for c in query.constraints if c.test not in ("with", "called"))
        return missing(turn, query.but(missing=query.compound, constraints=rest))
    is_one_food = [c.test for c in query.constraints] == ["with"] and not ran.memory.allergies
    if is_one_food and not ran.memory.avoided and not query.at:
        return missing(turn, query.but(missing=str(query.constraints[0].values[0]), constraints=()))
    phrase = "catalogue.none_else" if query.excluded and query.cued("other") else "catalogue.none"
    screened = Constraint(test="without", values=ran.memory.allergies)
    none = turn.say(
        phrase, things=things(snapshot, query.adding(screened) if screened.values else query)
    )
    if query.conditions and all(c.test == "with" for c in query.conditions) and ran.memory.avoided:
        text = turn.say("catalogue.none_recorded", things=things(snapshot, query))
        return Step(paragraphs(text, caveats_of(turn, ran)), reason=ran.reason())
    for near in () if query.excluded or query.among else _relaxed(snapshot, query):
        found = searched(turn, near)
        if len(rows_of(found)):
            found.memory.unknowns = ran.memory.unknowns
            step = _nearest(turn, query, near, found, none)
            return replace(step, reason=ran.reason(), trace={FOUND: 0})
    offers = [person_offer(turn)] if ran.memory.unknowns or ran.memory.allergies else []
    elsewhere = Query(constraints=query.conditions, at=query.at, until=query.until)
    if query.categories and len(rows_of(searched(turn, elsewhere))):
        offers.insert(0, query_offer(things(snapshot, elsewhere), elsewhere))
    text = paragraphs(none, caveats_of(turn, ran))
    return Step(text, reason=ran.reason(), offers=tuple(offers), trace={FOUND: 0})


def _nearest(turn: Turn, query: Query, near: Query, found: Run, none: str) -> Step:
    snapshot, rows = turn.snapshot, rows_of(found)
    words = things(snapshot, near)
    phrase = (
        "catalogue.nearest_things" if any(c.holds for c in near.conditions) else "catalogue.nearest"
    )
    best = rows if near.rankings else most_like(snapshot, things(snapshot, query), rows)
    heading = f"{none} {turn.say(phrase, things=words)}"
    step = listing(turn, near, found, heading, best[:MOST_NEAREST])
    has_more = bool(near.constraints) and len(rows) > len(step.items)
    return replace(step, offers=(query_offer(words, near),) if has_more else ())


def missing(turn: Turn, query: Query) -> Step:
    snapshot, words = turn.snapshot, query.missing
    where = turn.say("catalogue.in_menu" if is_food(snapshot) else "catalogue.in_catalogue")
    text = turn.say("catalogue.missing", words=words, where=where)
    rest = query.but(asks=(), rankings=())
    ran = searched(turn, rest)
    step = Step(text)
    if len(rows := rows_of(ran)):
        heading = f"{text} {turn.say('catalogue.nearest')}"
        step = listing(turn, rest, ran, heading, most_like(snapshot, words, rows)[:MOST_NEAREST])
    reason = Reason(turn.say("catalogue.missing_reason", words=words))
    return replace(step, reason=reason, trace={FOUND: 0})


def ruled_out(turn: Turn, query: Query) -> tuple[str, ...]:
    """Its items that an allergy rules out. As a step's items, they turn into a warning."""
    safe = safety(turn.snapshot, held_allergies(turn.facts)).safe
    return tuple(key for key in query.items if not safe[turn.snapshot.items.row_of[key]])


def unread(turn: Turn, query: Query) -> Step:
    """Says what was not understood. The rest of the question is only offered, on a button."""
    words = turn.pack.join(query.unread)
    rest = query.but(unread=(), cues=frozenset())
    offers = [person_offer(turn)]
    if query.items:
        name = turn.snapshot.items[query.items[0]].name
        offers.insert(0, query_offer(name, Query(act="details", items=query.items[:1])))
    elif query.constraints and not query.names_an_item:
        offers.insert(0, query_offer(things(turn.snapshot, rest), rest))
    return Step(
        turn.say("catalogue.unread", words=words),
        outcome=Outcome.UNKNOWN,
        reason=Reason(turn.say("catalogue.unread_reason", words=words)),
        offers=tuple(offers),
        items=ruled_out(turn, query),
        effects=(QueueForReview("unknown", turn.message.text),),
    )
