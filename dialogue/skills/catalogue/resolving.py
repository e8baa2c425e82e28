"""Settles which items the names in a query mean."""

import numpy as np

from dialogue.catalogue import Rows, each
from dialogue.contents import rows_called
from dialogue.names import rows_named
from dialogue.queries.describing import tag_of
from dialogue.queries.query import Ambiguous, Constraint, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue.notes import Notes
from dialogue.snapshot import Snapshot

MOST_CHOICES = 8


def keys_of(snapshot: Snapshot, rows: Rows) -> tuple[str, ...]:
    return tuple(snapshot.items.row_keys[row] for row in rows)


def in_categories(snapshot: Snapshot, rows: Rows, query: Query) -> Rows:
    column = snapshot.items.column("category")
    for constraint in query.categories:
        rows = rows[np.any([column.has(value) for value in constraint.values], axis=0)[rows]]
    return rows


def _rows_meant(snapshot: Snapshot, words: str, query: Query, notes: Notes) -> Rows:
    """After a list, "the garlic one" is the one in that list."""
    rows = rows_named(snapshot, words)
    if not (len(rows) and query.cued("definite")) or query.cued("plural"):
        rows = rows_called(snapshot, words)
    if not query.cued("than", "compare", "total", "and"):
        rows = in_categories(snapshot, rows, query)
    recent = rows[np.isin(rows, snapshot.items.rows(notes.listed))]
    return recent if len(recent) == 1 and query.cued("definite") else rows


def _described(snapshot: Snapshot, rows: Rows, query: Query) -> tuple[Rows, Query]:
    """The rows that fit the words before their name, and the query without those words."""
    for constraint in (c for c in query.constraints if c.describes and c.test == "is"):
        column = snapshot.items.column(constraint.tag)
        fitting = rows[np.any([column.has(value) for value in constraint.values], axis=0)[rows]]
        if 0 < len(fitting) < len(rows):
            rows, query = fitting, query.without(constraint)
    return rows, query


def _means_them_all(query: Query) -> bool:
    """ "What sizes do lattes come in?" needs no choice, nor does a comparison of them."""
    is_alone = not query.items and sum(c.test == "named" for c in query.constraints) == 1
    return is_alone and (
        query.act == "compare" or (query.cued("plural") and not query.cued("amount"))
    )


def with_names(snapshot: Snapshot, query: Query, notes: Notes) -> Query | Ambiguous:
    """Parts of names become items, or else what the items must be called or have."""
    names = [constraint for constraint in query.constraints if constraint.test == "named"]
    is_several = len(names) + len(query.items) > 1
    is_search = query.is_open or query.act == "count" or query.cued("every")
    for name in names:
        words, rest = str(name.values[0]), query.without(name)
        rows = _rows_meant(snapshot, words, query, notes)
        if not is_search and (is_several or query.cued("definite") or query.wants_items):
            rows, query = _described(snapshot, rows, query)
            rest = query.without(name)
        is_ranked = any(ranking.degree == "extreme" for ranking in query.rankings)
        is_particular = is_several or query.cued("than") or not (is_search or is_ranked)
        is_particular |= is_ranked and query.cued("checks_one") and query.cued("definite")
        needs_one = is_several or rest.wants_items or query.cued("definite", "than")
        if (
            is_particular
            and len(rows) == 1
            and (needs_one or rest.is_check or not rest.constraints)
        ):
            query = query.with_item(snapshot.items.row_keys[rows[0]])
        elif is_particular and needs_one and 1 < len(rows) <= MOST_CHOICES:
            if not _means_them_all(query):
                return Ambiguous(query, keys_of(snapshot, rows))
            query = rest.but(items=keys_of(snapshot, rows))
        elif len(rows) and (
            " " in words or query.cued("every") or not (is_search or query.categories)
        ):
            query = rest.adding(name.but(test="called"))
        else:
            query = rest.adding(*(Constraint(test="with", values=(w,)) for w in words.split()))
    return query


def with_pointers(snapshot: Snapshot, query: Query) -> Query:
    """In "cities in France" the item is a value; in "margherita pizza" the category is idle."""
    if not (query.items and query.categories):
        return _through_pointer(snapshot, query)
    candidates = in_categories(snapshot, snapshot.items.all_rows, query)
    for tag in vocabulary(snapshot).tags:
        column = snapshot.items.column(tag.key)
        if tag.type == "pointer" and column.has(query.items[0])[candidates].any():
            pointing = Constraint(tag=tag.key, values=query.items)
            # In "the largest city in France after Paris", Paris is no country.
            strays = np.intersect1d(snapshot.items.rows(query.items[1:]), candidates)
            names = [snapshot.items.names[row] for row in strays if query.rankings]
            unread = (*query.unread, *(() if query.cued("yes_no", "than") else names))
            return query.but(items=(), amounts=(), unread=unread).adding(pointing)
    if query.cued("than") or (query.rankings and len(query.items) > 1):
        return query
    rows = snapshot.items.rows(query.items)
    fits = np.isin(rows, candidates)
    if fits.all() and query.rankings and query.cued("yes_no"):
        return query
    if fits.any() and not query.rankings:
        return query.but(constraints=query.conditions)
    if query.cued("yes_no") and not query.cued("and", "having") and not query.rankings:
        return query
    return query.but(unread=(snapshot.items.names[rows[0]],), items=())


def _through_pointer(snapshot: Snapshot, query: Query) -> Query:
    """ "The population of the capital of Italy" is Rome's."""
    tag = snapshot.tag(query.asks[-1]) if query.items and len(query.asks) > 1 else None
    if tag is None or tag.type != "pointer" or query.cued("and"):
        return query
    values = snapshot.items.column(tag.key).values
    keys = (key for row in snapshot.items.rows(query.items) for key in each(values[row]))
    items = keys_of(snapshot, snapshot.items.rows(keys))
    return query.but(items=items, asks=query.asks[:-1]) if items else query.but(asks=(tag.key,))


def with_ranked_items(query: Query) -> Query:
    """ "Which is cheapest, A or B?" searches among them; "is A cheap?" asks for its price."""
    if not (query.items and query.rankings) or query.act == "compare":
        return query
    if len(query.items) > 1:
        return query.but(among=query.items, items=())
    if query.rankings[0].degree == "extreme":
        return query.but(items=(), cues=query.cues - {"yes_no"})
    return query.but(asks=tuple(ranking.tag for ranking in query.rankings), rankings=())


def with_half_of_scale(snapshot: Snapshot, query: Query) -> Query:
    """ "Mild" is the lower half of a spice level."""
    for ranking in (
        r for r in query.rankings if r.degree == "sorted" and r.word and not query.items
    ):
        tag = tag_of(snapshot, ranking.tag)
        numbers = snapshot.items.column(tag.key).numbers
        is_open = all(constraint.tag != tag.key for constraint in query.constraints)
        is_halved = tag.label in snapshot.pack.data("catalogue_words.halved")
        if is_open and is_halved and not np.isnan(numbers).all():
            middle = float(np.nanmin(numbers) + np.nanmax(numbers)) / 2
            test = "above" if ranking.high else "at_most"
            return query.adding(Constraint(tag=tag.key, test=test, values=(int(middle),)))
    return query
