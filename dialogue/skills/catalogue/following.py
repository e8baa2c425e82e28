"""Completes a query from what came before: "that", "the second one", "and desserts?"."""

import numpy as np

from dialogue.catalogue import each
from dialogue.queries.describing import tag_of
from dialogue.queries.query import BOUNDS, Ambiguous, Constraint, Query, Ranking
from dialogue.queries.vocabulary import vocabulary
from dialogue.scales import magnitudes
from dialogue.skills.catalogue.notes import Notes
from dialogue.skills.catalogue.resolving import MOST_CHOICES, in_categories, keys_of
from dialogue.snapshot import Snapshot

MOST_CHECKED = 3
""" "Are they vegan?" is answered item by item up to here, and with a list beyond."""


def _with_position(snapshot: Snapshot, query: Query, notes: Notes) -> Query:
    if not notes.listed and query.categories:
        return query.but(position=0, act="list")
    place = query.position - (query.position > 0)
    key = next(iter(notes.listed[place:]), "")
    if key not in snapshot.items:
        return query
    return query.but(items=(*query.items, key), position=0, constraints=query.conditions)


def with_reference(snapshot: Snapshot, query: Query, notes: Notes) -> Query | Ambiguous:
    """Fills in the items that a pronoun, or a question without a subject, stands for."""
    subject = tuple(key for key in notes.subject if key in snapshot.items)
    if query.position:
        return _with_position(snapshot, query, notes)
    is_half_named = query.act == "compare" and len(query.items) == len(subject) == 1
    if is_half_named and query.cued("one", "pointing") and query.items != subject:
        return query.but(items=(*subject, *query.items))
    is_of_all = query.cued("every") and not query.cued("several")
    if query.items or query.missing or not subject or query.rankings or is_of_all:
        return query
    if query.categories:
        meant = keys_of(snapshot, in_categories(snapshot, snapshot.items.rows(subject), query))
        is_that = query.cued("definite", "pointing") and len(meant) == 1
        if is_that and (query.is_check or (query.wants_items and not query.conditions)):
            return query.but(items=meant, constraints=query.conditions)
        return query
    asks_range = query.cued("exists") and query.cued("open_question") and len(query.asks) == 1
    is_pointed = query.cued("one", "several", "pointing")
    if asks_range and not is_pointed and query.asks[0] in vocabulary(snapshot).facets:
        return query
    is_one = query.cued("one", "pointing") and not query.is_open
    is_about = query.wants_items or query.is_check or query.cued("available", "suitable")
    if is_one and is_about and len(subject) <= MOST_CHOICES:
        return query.but(items=subject) if len(subject) == 1 else Ambiguous(query, subject)
    if query.wants_items and not query.conditions and not query.is_open:
        return query.but(items=subject)
    is_check = query.is_check or (query.cued("yes_no") and query.cued("suitable"))
    is_each = is_check and query.cued("several") and len(subject) <= MOST_CHECKED
    return query.but(items=subject) if is_each else query


def _is_only_a_time(query: Query) -> bool:
    return not (
        query.has_subject
        or query.conditions
        or query.rankings
        or query.asks
        or query.is_open
        or query.cued("suitable")
    )


def with_last_question(query: Query, notes: Notes) -> Query:
    """ "And the Diavola?" keeps the question, and "what about eggs?" keeps the item."""
    last = notes.query
    if last and last.items and query.at and _is_only_a_time(query):
        return last.but(at=query.at, until=query.until)
    if last and last.at and not query.at and query.items and query.items == last.items:
        query = query.but(at=last.at, until=last.until)
    if last is None or not last.items or not query.cued("follows"):
        return query
    if query.items and not (query.wants_items or query.conditions or query.rankings):
        cues = last.cues - {"than"}
        return query.but(asks=last.asks, constraints=last.conditions, act=last.act, cues=cues)
    if query.conditions and not (query.has_subject or query.is_open):
        return query.but(items=last.items)
    return query


def _comparative(query: Query) -> Ranking | None:
    return next((ranking for ranking in query.rankings if ranking.degree == "beyond"), None)


def _continues(snapshot: Snapshot, query: Query, notes: Notes, search: Query) -> bool:
    is_for_a_food = {c.test for c in query.conditions} == {"with"} and not query.cued("having")
    if query.cued("afresh") or (
        is_for_a_food and query.cued("exists") and not query.cued("several", "follows")
    ):
        return False
    if query.cued("follows", "several", "other") or query.lifted:
        return True
    if _comparative(query):
        asked_about = notes.query.items if notes.query else ()
        return not query.has_subject and set(asked_about) <= set(notes.listed)
    if not (query.has_subject or query.is_open):
        return True
    is_a_section = query.categories and not (query.conditions or query.cued("open_question"))
    if (
        is_a_section
        and not search.categories
        and any(c.test == "without" for c in search.conditions)
    ):
        return True
    # A guest narrows down by area or kind over several messages, unless they ask afresh.
    facets = vocabulary(snapshot).facets
    is_same_kind = not search.categories or set(query.categories) <= set(search.categories)
    if query.rankings or not is_same_kind or not any(c.tag in facets for c in search.conditions):
        return False
    if query.cued("definite", "pointing") and not query.conditions:
        return True
    is_afresh = query.cued("open_question") and not notes.found_nothing
    return any(c.tag in facets for c in query.conditions) and not is_afresh


def _place_of(constraint: Constraint) -> object:
    """A new constraint replaces an old one in the same place."""
    if constraint.test == "without":
        return constraint.values
    return constraint.tag or "contents"


def with_last_search(snapshot: Snapshot, query: Query, notes: Notes) -> Query:
    search = notes.search
    if query.items or query.missing:
        return query
    is_stale = query.cued("several") and not notes.query
    if search is None or is_stale or not _continues(snapshot, query, notes, search):
        is_among = query.cued("several") and not query.categories
        return query.but(among=notes.subject) if is_among else query
    replaced = {*map(_place_of, query.constraints), *query.lifted}
    replaced |= {"contents"} if query.categories else set()
    kept = [c for c in search.constraints if _place_of(c) not in replaced]
    merged = query.but(
        constraints=(*kept, *query.constraints),
        noun=query.noun or search.noun,
        at=query.at or search.at,
        until=query.until if query.at else search.until,
    )
    if query.cued("other") and set(merged.constraints) == set(search.constraints):
        return merged.but(excluded=(*query.excluded, *notes.subject))
    if query.cued("follows") and not query.rankings and query.act == "list":
        rankings = tuple(ranking for ranking in search.rankings if ranking.degree == "extreme")
        return merged.but(rankings=rankings, act=search.act)
    return merged


def with_comparative(snapshot: Snapshot, query: Query, notes: Notes) -> Query:
    """ "Cheaper" compares two items, or becomes a bound set by the one in question."""
    ranking = _comparative(query)
    if ranking is None:
        return query
    if len(query.items) > 1:
        return query.but(act="compare")
    subject = tuple(key for key in notes.subject if key in snapshot.items)
    if query.items and query.cued("one", "pointing") and len(subject) == 1:
        return query.but(act="compare", items=(*subject, *query.items))
    is_of_two = len(subject) == len(notes.earlier) == 1 and query.cued("which")
    pair = (
        (*notes.earlier, *subject) if is_of_two and notes.earlier[0] in snapshot.items else subject
    )
    if not query.items and query.cued("open_question") and not query.is_open and len(pair) == 2:
        return query.but(act="compare", items=pair, constraints=())
    rows = snapshot.items.rows(query.items or subject)
    tag = tag_of(snapshot, ranking.tag)
    numbers = magnitudes(snapshot, tag)[rows]
    query = query.but(rankings=(ranking.but(degree="sorted"),))
    if np.isnan(numbers).all():
        return query
    kept = [
        c
        for c in query.constraints
        if c.tag != tag.key or (tag.is_numeric and c.test not in BOUNDS)
    ]
    kinds = each(snapshot.items.column("category").values[rows[0]])
    if kinds and len(rows) == 1 and not query.categories and not query.items:
        kept.append(Constraint(tag="category", values=kinds[:1]))
    limit = rows[np.nanargmax(numbers) if ranking.high else np.nanargmin(numbers)]
    bound = snapshot.items.column(tag.key).values[limit]
    beyond = Constraint(tag=tag.key, test="above" if ranking.high else "below", values=(bound,))
    return query.but(items=(), among=(), constraints=(*kept, beyond))


def with_diet(query: Query, notes: Notes) -> Query:
    """A diet that was stated holds, unless this question says otherwise."""
    stated = {constraint.tag or constraint.values for constraint in query.constraints}
    held = (c for c in notes.diet if (c.tag or c.values) not in stated)
    return query if query.items else query.adding(*held)
