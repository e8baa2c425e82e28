"""The first half of a chain: which items it looks at. The likeliest selections come first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from itertools import combinations

import numpy as np

from dialogue.availability import available
from dialogue.catalogue import Mask, Rows, each
from dialogue.cognition.action import Action
from dialogue.cognition.deciding import Recall
from dialogue.cognition.finding import ORDERINGS, Filter, FindAll, FindItem
from dialogue.cognition.memory import RESULT, CannotRun, Items, WorkingMemory
from dialogue.definitions import Tag
from teaching.lessons.examples.clues import Clues, Feature, filter_feature
from teaching.lessons.terms import all_tags
from teaching.lessons.trial import inherited_name

# What it costs to assume each of these when the question does not say so.
CATEGORY = 1.0
EVERYTHING = 1.3
FILTER = 2.0
UNLIKELY = 0.6
"""Added for a filter on "no", or on a number with a guessed comparison."""

MOST_FILTERS = 48
MOST_VALUES_OF_A_TAG = 24
MOST_CATEGORIES = 30
MOST_SELECTIONS = 1200
MOST_CELLS = 10_000_000
"""Fewer selections are tried on a large catalogue."""


@dataclass(frozen=True, eq=False)
class Piece:
    """An action, the items that it lets through, and what it assumes."""

    step: Action
    mask: Mask
    features: Mapping[Feature, float]


@dataclass(frozen=True, eq=False)
class Selection:
    steps: tuple[Action, ...]
    rows: Rows
    features: Mapping[Feature, float]


def _mask(memory: WorkingMemory, step: Action) -> Mask:
    items = memory.snapshot.items
    scratch = WorkingMemory(memory.snapshot, memory.now, memory.context)
    scratch.variables[RESULT] = Items(items.all_rows)
    mask = np.zeros(len(items), dtype=bool)
    try:
        found = step.run(scratch).result
    except CannotRun:
        return mask
    mask[found.rows if isinstance(found, Items) else []] = True
    return mask


def _starts(memory: WorkingMemory, clues: Clues, target: Rows | None) -> Iterator[Piece]:
    items = memory.snapshot.items

    def piece(step: Action, features: Mapping[Feature, float]) -> Piece:
        return Piece(step, _mask(memory, step), features)

    on_offer = available(memory.snapshot, memory.now)
    if name := inherited_name(memory):
        yield piece(Recall(name=name), {("earlier",): 0})
    for key in clues.subjects[:3]:
        kinds: dict[Feature, float] = {("category", name): 0.0 for name in items[key].categories}
        yield piece(FindItem(name=items[key].name), {("item", key): 0, **kinds})
    said = [str(f[1]) for f in (*clues.asked, *clues.hinted) if f[0] == "category"]
    theirs = items[items.row_keys[target[0]]].categories if target is not None else ()
    known = theirs or map(str, items.column("category").rows_by_value)
    for category in list(dict.fromkeys([*sorted(said), *known]))[:MOST_CATEGORIES]:
        mask = items.column("category").has(category) & on_offer
        # Of two categories that fit, the narrower is the likelier.
        price = CATEGORY + 0.2 * float(mask.mean())
        yield Piece(FindAll(category=category), mask, {("category", category): price})
    yield Piece(FindAll(), on_offer, {("everything",): EVERYTHING})


def _guesses(
    memory: WorkingMemory, clues: Clues, tag: Tag, target: Rows | None
) -> Iterator[Filter]:
    column, items = memory.snapshot.items.column(tag.key), memory.snapshot.items
    if tag.is_numeric:
        for limit in clues.limits[:2]:
            for test in (*ORDERINGS, "is"):
                yield Filter.model_validate({"tag": tag.key, "test": test, "value": limit})
        return
    if tag.type == "allergens":
        return  # nobody recommends a dish for having an allergen
    if target is not None:
        values = [v for v in each(column.values[target[0]]) if len(column.rows_by_value[v]) > 1]
    else:
        values = list(column.rows_by_value) * (len(column.rows_by_value) <= MOST_VALUES_OF_A_TAG)
    for value in values:
        is_item = tag.type == "pointer" and value in items
        yield Filter(tag=tag.key, value=items[value].name if is_item else value)


def _filter_features(step: Filter, tag: Tag | None) -> dict[Feature, float]:
    is_limit = tag is not None and tag.is_numeric
    is_unlikely = step.value is False or is_limit or (tag is not None and tag.type == "list")
    features = {filter_feature(step): FILTER + UNLIKELY * is_unlikely, ("tag", step.tag): 0.0}
    return features | ({("amount", step.value): 0.0} if is_limit else {})


def _filters(memory: WorkingMemory, clues: Clues, target: Rows | None) -> list[Piece]:
    tags = [tag for tag in all_tags(memory.snapshot) if not tag.private]
    guessed = [step for tag in tags for step in _guesses(memory, clues, tag, target)]
    pieces = []
    for step in {filter_feature(step): step for step in (*clues.filters, *guessed)}.values():
        features = _filter_features(step, memory.snapshot.tag(step.tag))
        if ("tag", step.tag) in clues.asked or step.value in clues.limits:
            features[filter_feature(step)] /= 2
        pieces.append((step, features))
    pieces.sort(key=lambda piece: clues.cost(piece[1]))
    masked = (
        Piece(step, _mask(memory, step), features) for step, features in pieces[: 2 * MOST_FILTERS]
    )
    return [piece for piece in masked if _keeps(piece, target)][:MOST_FILTERS]


def _keeps(piece: Piece, target: Rows | None) -> bool:
    return bool(piece.mask.any() if target is None else piece.mask[target].all())


def selections(memory: WorkingMemory, clues: Clues, target: Rows | None) -> Iterator[Selection]:
    """With a target, only those that hold all of its items."""
    starts = [piece for piece in _starts(memory, clues, target) if _keeps(piece, target)]
    filters = _filters(memory, clues, target)
    costs = {
        p: clues.cost(p.features) + clues.missed(p.features) - clues.missed({})
        for p in (*starts, *filters)
    }
    said = tuple(piece for piece in filters if not clues.cost(piece.features))
    groups = {(), said, *combinations(filters[:12], 3)}
    groups |= {*combinations(filters, 1), *combinations(filters, 2)}
    priced = sorted(
        (
            (sum(costs[piece] for piece in group), [filters.index(p) for p in group], group)
            for group in groups
        ),
        key=lambda entry: entry[:2],
    )
    most = min(MOST_SELECTIONS, max(MOST_CELLS // max(len(memory.snapshot.items), 1), 20))
    options = (
        (costs[start] + cost, start, group) for cost, _, group in priced[:most] for start in starts
    )
    for _, start, group in nsmallest(most, options, key=lambda option: option[0]):
        if selection := _selection(clues, start, group):
            yield selection


def _selection(clues: Clues, start: Piece, filters: tuple[Piece, ...]) -> Selection | None:
    """None if it is empty, or has a guessed filter that leaves nothing out."""
    masks = [piece.mask for piece in (start, *filters)]
    rows = np.flatnonzero(np.logical_and.reduce(masks))
    features = dict(start.features)
    for place, piece in enumerate(filters, start=1):
        if clues.cost(piece.features):
            others = np.logical_and.reduce(masks[:place] + masks[place + 1 :])
            if np.count_nonzero(others) == len(rows):
                return None
        features |= piece.features
    steps = tuple(piece.step for piece in (start, *filters))
    return Selection(steps, rows, features) if len(rows) else None
