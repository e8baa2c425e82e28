"""Answers each part of a message in turn, and joins the answers into one step."""

from dataclasses import replace

from dialogue.allergens import food_tags, words_for
from dialogue.contents import is_food, made_with
from dialogue.engine import Step
from dialogue.facts import Fact
from dialogue.messages import Outcome
from dialogue.queries.describing import is_diet
from dialogue.queries.query import Ambiguous, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.reasons import Reason
from dialogue.settle import MOST_IN_FOCUS
from dialogue.skills.catalogue import (
    browsing,
    choosing,
    following,
    resolving,
    searching,
    shortfalls,
)
from dialogue.skills.catalogue.notes import Notes
from dialogue.skills.catalogue.opening import answer_hours
from dialogue.skills.catalogue.particulars import about_items
from dialogue.skills.catalogue.plan import rows_of, searched
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text, name_key

MOST_DIETS = 10


def _completed(turn: Turn, query: Query, notes: Notes) -> Query | Ambiguous:
    snapshot = turn.snapshot
    if query.act == "menu":
        return query
    for settle in (resolving.with_names, following.with_reference):
        found = settle(snapshot, query, notes)
        if isinstance(found, Ambiguous):
            return query if query.unread or query.act == "order" else found
        query = found
    if query.act == "order":
        return query
    query = following.with_last_question(resolving.with_pointers(snapshot, query), notes)
    query = resolving.with_half_of_scale(snapshot, query)
    query = following.with_last_search(snapshot, query, notes)
    query = resolving.with_ranked_items(following.with_comparative(snapshot, query, notes))
    found = query if query.unread else choosing.the_one(turn, query)
    return following.with_diet(found, notes) if isinstance(found, Query) else found


def _lacks_a_part(turn: Turn, query: Query) -> bool:
    rows = turn.snapshot.items.rows(query.items)
    parts = (str(c.values[0]) for c in query.conditions if c.test == "with")
    named = (part for part in parts if part in query.compound.lower())
    return not all(made_with(turn.snapshot, part)[rows].any() for part in named)


def _only_described(turn: Turn, query: Query) -> tuple[str, ...]:
    """Words such as "fresh": a description that lacks one does not deny it."""
    known, has_ingredients = vocabulary(turn.snapshot), food_tags(turn.snapshot).ingredients

    def is_vague(key: str) -> bool:
        if has_ingredients:
            return key in known.text_words and key not in known.telling_words
        return is_food(turn.snapshot) and key in known.qualities

    asked = [c for c in query.conditions if c.test in ("with", "without")]
    vague = [
        (c.test, str(word)) for c in asked for word in c.values if is_vague(name_key(str(word)))
    ]
    if not vague:
        return ()
    rows = turn.snapshot.items.rows(query.items)
    if not query.items:
        rows = rows_of(searched(turn, query))
    return tuple(
        word
        for test, word in vague
        if test == "without" or not len(rows) or not made_with(turn.snapshot, word)[rows].all()
    )


def _answer(turn: Turn, query: Query, notes: Notes) -> Step:
    if query.act == "order":
        return browsing.order(turn, query)
    if query.act == "menu":
        return browsing.menu(turn, query)
    if query.cued("only_absent") and query.items and query.asks and not query.conditions:
        # A total without the missing item would mislead.
        known = about_items(turn, query.but(unread=(), amounts=(), act="list"))
        return joined([known, shortfalls.unread(turn, query.but(items=()))])
    called = [constraint for constraint in query.constraints if constraint.test == "called"]
    if query.items and called:
        # A name that fits too many items cannot be set beside one that is known.
        query = query.but(unread=(*query.unread, *(str(name.values[0]) for name in called)))
    if query.unread:
        return shortfalls.unread(turn, query)
    if query.missing:
        return shortfalls.missing(turn, query)
    if vague := _only_described(turn, query):
        kept = tuple(c for c in query.constraints if not set(vague) & set(c.values))
        return shortfalls.unread(turn, query.but(unread=vague, constraints=kept))
    if query.position:
        phrase = "catalogue.no_such_position" if notes.listed else "catalogue.no_list"
        return Step(turn.say(phrase, count=len(notes.listed)))
    if query.compound and query.items and _lacks_a_part(turn, query):
        return shortfalls.missing(turn, query.but(missing=query.compound, constraints=(), items=()))
    if query.items:
        return about_items(turn, query)
    return joined([searching.search(turn, one) for one in _searches(query)])


def _searches(query: Query) -> list[Query]:
    """ "The cheapest and the dearest" are two, and so are "the cheapest starter and main"."""
    if not query.rankings or any(ranking.degree != "extreme" for ranking in query.rankings):
        return [query]
    kinds = [query.constraints]
    if len(query.categories) == 1 and query.cued("listed_kinds"):
        kind = query.categories[0]
        kinds = [(kind.but(values=(name,)), *query.conditions) for name in kind.values]
    return [query.but(constraints=kind, rankings=(r,)) for r in query.rankings for kind in kinds]


def _facts(turn: Turn, query: Query | None) -> dict[str, object]:
    """A search's conditions on tags, as the facts that the reply shows."""
    facts: dict[str, object] = {}
    for c in query.conditions if query else ():
        if c.is_flag:
            facts[c.tag] = c.holds
        elif c.tag and c.test in ("is", "contains"):
            facts[c.tag] = c.values[0] if len(c.values) == 1 else list(c.values)
    return facts


def _diet(turn: Turn, query: Query, notes: Notes) -> Notes:
    """ "I'm vegan" and "I don't eat pork" hold for the visit, or until "I'm not vegan"."""
    if query.cued("looking", "want") or query.unread:
        return notes
    stated = [c for c in query.conditions if is_diet(turn.snapshot, c) or c.test == "without"]
    if not query.cued("identity"):
        # A companion's taste limits nobody else, but "she is gluten free" may be her health.
        is_allergen = words_for(turn.snapshot).meant_by
        stated = [c for c in stated if query.cued("companion") and is_allergen(str(c.values[0]))]
    kept = [c for c in notes.diet if not c.tag or c.tag not in {new.tag for new in stated}]
    held = [c for c in stated if c.holds and c.test not in ("is_not", "lacks")]
    return notes.but(diet=tuple(dict.fromkeys((*kept, *held)))[-MOST_DIETS:])


def answer_part(
    turn: Turn, part: Query | Text, notes: Notes, is_final: bool = False
) -> tuple[Step, Notes]:
    """`is_final` is for a query from a button, which says all that it means."""
    if isinstance(part, Text):
        return answer_hours(turn, part), notes.but(hours=True)
    notes = _diet(turn, part, notes)
    found = part if is_final else _completed(turn, part, notes)
    if isinstance(found, Ambiguous):
        return choosing.ask_which(turn, found), notes
    step = _answer(turn, found, notes)
    is_search = not found.items and not found.position and found.act not in ("menu", "order")
    found_nothing = step.trace.get(shortfalls.FOUND) == 0
    # A vain "anything cheaper?" leaves no bound behind.
    is_vain = found_nothing and any(ranking.degree == "beyond" for ranking in part.rankings)
    search = found if is_search and not is_vain else notes.search
    facts = dict.fromkeys(_facts(turn, notes.search)) | _facts(turn, search)
    listed = (*step.items, *(key for page in step.pages for key in page.items))
    after = Notes(
        query=found,
        search=search,
        subject=found.items or step.items or notes.subject,
        earlier=notes.subject if found.items not in ((), notes.subject) else notes.earlier,
        listed=listed[:MOST_IN_FOCUS]
        if len(listed) > 1 or (is_search and listed)
        else notes.listed,
        diet=notes.diet,
        found_nothing=found_nothing,
    )
    trace = {"query": found.model_dump(mode="json", exclude_defaults=True)}
    return replace(
        step, facts=tuple(Fact(key, value) for key, value in facts.items()), trace=trace
    ), after


def joined(steps: list[Step]) -> Step:
    if len(steps) == 1:
        return steps[0]
    reasons = [step.reason for step in steps if step.reason]
    asking = next((step for step in steps if step.question), Step())
    is_unknown = all(step.outcome is Outcome.UNKNOWN for step in steps)
    return Step(
        paragraphs(*dict.fromkeys(step.text for step in steps)),
        outcome=Outcome.UNKNOWN if is_unknown else None,
        reason=Reason(
            " ".join(r.text for r in reasons), tuple(b for r in reasons for b in r.because)
        )
        if reasons
        else None,
        question=asking.question,
        frame=asking.frame,
        offers=tuple({offer.label: offer for step in steps for offer in step.offers}.values()),
        items=tuple(dict.fromkeys(key for step in steps for key in step.items)),
        pages=tuple(page for step in steps for page in step.pages),
        facts=tuple(fact for step in steps for fact in step.facts),
        effects=tuple(dict.fromkeys(effect for step in steps for effect in step.effects)),
        trace={"parts": [step.trace for step in steps]},
    )
