"""Answers a search: a list, a count, an extreme, an average or the values that there are."""

from dataclasses import replace

from dialogue.allergens import held_allergies
from dialogue.catalogue import Rows
from dialogue.cognition.measuring import Average, Count, GetValue, Sum
from dialogue.cognition.run import Run
from dialogue.engine import Step
from dialogue.queries.describing import label_of, ranked_things, tag_of, things
from dialogue.queries.query import Query, Ranking
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue.listing import caveats_of, listing
from dialogue.skills.catalogue.plan import perform, rows_of, search_steps, searched
from dialogue.skills.catalogue.shortfalls import nothing
from dialogue.turn import Turn
from dialogue.wording import (
    PAGE_SIZE,
    paragraphs,
    price_tag,
    value_text,
)


def _measured(turn: Turn, query: Query) -> Step | None:
    price = price_tag(turn.snapshot)
    key = next(
        (k for k in query.asks if tag_of(turn.snapshot, k).is_numeric), price.key if price else ""
    )
    if not key:
        return None
    last = Average(tag=key) if query.act == "average" else Sum(tag=key)
    ran = perform(turn, query, [*search_steps(query), last])
    value = ran.memory.text_of(ran.result) if ran.result else ""
    label = tag_of(turn.snapshot, key).label
    text = turn.say(
        f"catalogue.{query.act}", tag=label, things=things(turn.snapshot, query), value=value
    )
    return Step(paragraphs(text, caveats_of(turn, ran)), reason=ran.reason())


def _extreme(turn: Turn, query: Query, ran: Run, rows: Rows) -> Step:
    snapshot = ran.memory.snapshot
    words = ranked_things(snapshot, query, len(rows) == 1)
    tag = tag_of(snapshot, query.rankings[0].tag)
    if len(rows) > 1 or set(query.asks) - {tag.key}:
        return listing(turn, query, ran, turn.say("catalogue.extremes", things=words), rows)
    value = value_text(snapshot, snapshot.items.column(tag.key).values[rows[0]], tag)
    is_bare = query.rankings[0].word and tag.type != "money" and not tag.unit
    phrase = "catalogue.extreme_by" if is_bare else "catalogue.extreme"
    text = turn.say(
        phrase, things=words, name=snapshot.items.names[rows[0]], value=value, tag=tag.label
    )
    key = snapshot.items.row_keys[rows[0]]
    return Step(paragraphs(text, caveats_of(turn, ran)), reason=ran.reason(), items=(key,))


def _values(turn: Turn, query: Query) -> Step:
    """ "What colours are there?"."""
    tag = tag_of(turn.snapshot, query.asks[0])
    ran = perform(turn, query, [*search_steps(query), GetValue(tag=tag.key)])
    values = ran.memory.text_of(ran.result) if ran.result else ""
    text = turn.say(
        "catalogue.values", things=things(turn.snapshot, query), tag=tag.label, values=values
    )
    return Step(text, reason=ran.reason())


def _of_every(turn: Turn, query: Query, rows: Rows, words: dict[str, str]) -> str:
    """ "Are all your pizzas vegetarian?"."""
    kind = query.but(
        constraints=tuple(c for c in query.constraints if c.is_category or c.test == "called")
    )
    is_all = len(rows_of(searched(turn, kind))) == len(rows) and not held_allergies(turn.facts)
    return turn.say("catalogue.found_all" if is_all else "catalogue.found_some", **words)


def search(turn: Turn, query: Query) -> Step:
    snapshot = turn.snapshot
    sizes = [key for key in query.asks if key in vocabulary(snapshot).sizes]
    if sizes and not query.rankings and query.act == "list":
        # "By the glass" is for those that have such a price, which sorting keeps.
        query = query.but(rankings=(Ranking(tag=sizes[0], high=False, degree="sorted"),))
    ran = searched(turn, query)
    rows = rows_of(ran)
    if not len(rows):
        return nothing(turn, query, ran)
    if query.act in ("average", "total") and (step := _measured(turn, query)):
        return step
    if query.rankings and query.rankings[0].degree == "extreme":
        return _extreme(turn, query, ran, rows)
    if (
        len(query.asks) == 1
        and query.asks[0] in vocabulary(snapshot).facets
        and (len(rows) > PAGE_SIZE or not query.conditions)
    ):
        return _values(turn, query)
    words = {"count": f"{len(rows):,}", "things": things(snapshot, query, len(rows) == 1)}
    for ranking in query.rankings[:1]:
        order = "catalogue.highest_first" if ranking.high else "catalogue.lowest_first"
        words["things"] = turn.say(
            order, things=words["things"], tag=label_of(snapshot, tag_of(snapshot, ranking.tag))
        )
    if query.act == "count":
        counted = perform(turn, query, [*search_steps(query), Count()])
        step = listing(turn, query, ran, turn.say("catalogue.counted", **words), rows)
        return replace(step, reason=counted.reason())
    if query.cued("every") and query.conditions:
        return listing(turn, query, ran, _of_every(turn, query, rows, words), rows)
    is_yes = (
        query.cued("yes_no")
        and query.cued("exists")
        and not query.cued("definite", "want", "several", "one")
        and not query.asks
    )
    return listing(
        turn,
        query,
        ran,
        turn.say("catalogue.found_yes" if is_yes else "catalogue.found", **words),
        rows,
    )
