"""A chain in a few words, for a button: "the cheapest vegan pizza"."""

from collections.abc import Sequence

from dialogue.catalogue import each
from dialogue.cognition.action import Action
from dialogue.cognition.deciding import Recall
from dialogue.cognition.finding import Filter, FindAll, FindItem
from dialogue.cognition.ordering import (
    First,
    GetElement,
    Least,
    Most,
    SortAscending,
    SortDescending,
)
from dialogue.definitions import Tag
from dialogue.names import category_plural
from dialogue.snapshot import Snapshot
from dialogue.wording import value_text

_RANKINGS = (Least, Most, SortAscending, SortDescending)
_READINGS = ("count", "sum", "average", "get_value", "follow")


def _say(snapshot: Snapshot, key: str, **values: object) -> str:
    return " ".join(snapshot.pack.say(f"examples.{key}", **values).split())


def _tag(snapshot: Snapshot, key: str) -> Tag:
    return snapshot.tag(key) or Tag(key=key)


def _narrowed(snapshot: Snapshot, things: str, step: Filter) -> str:
    tag = _tag(snapshot, step.tag)
    if isinstance(step.value, bool):
        return _say(snapshot, "marked" if step.value else "unmarked", tag=tag.label, things=things)
    value = snapshot.pack.join([value_text(snapshot, v, tag) for v in each(step.value)], "or")
    is_list = tag.type in ("list", "allergens") and step.test in ("is", "is_not")
    phrase = f"list_{step.test}" if is_list else step.test
    return _say(snapshot, phrase, things=things, tag=tag.label, value=value)


def _things(snapshot: Snapshot, steps: Sequence[Action], is_one: bool) -> str:
    start = steps[0]
    if isinstance(start, FindAll) and start.category:
        one = start.category.replace("_", " ")
        things = one if is_one else category_plural(snapshot, start.category)
    else:
        things = _say(snapshot, "thing" if is_one else "things")
    for step in steps:
        things = _narrowed(snapshot, things, step) if isinstance(step, Filter) else things
    return _say(snapshot, "among_those", things=things) if isinstance(start, Recall) else things


def _selected(snapshot: Snapshot, steps: Sequence[Action]) -> str:
    if isinstance(steps[0], FindItem):
        return steps[0].name
    if isinstance(steps[0], Recall) and len(steps) == 1:
        return _say(snapshot, "that")
    ranking = next((step for step in steps if isinstance(step, _RANKINGS)), None)
    last, ordinals = steps[-1], snapshot.pack.data("grammar.ordinals")
    is_one = isinstance(last, Least | Most | GetElement)
    things, rank = _things(snapshot, steps, is_one), ""
    if isinstance(last, First):
        rank = str(last.count)
    elif isinstance(last, GetElement) and (last.position != 1 or ranking is None):
        rank = next(
            (word for word, n in ordinals.items() if n == last.position), str(last.position)
        )
    if ranking is None:
        return _say(snapshot, "some", rank=rank, things=things)
    tag = _tag(snapshot, ranking.tag)
    way = "least" if isinstance(ranking, Least | SortAscending) else "most"
    if not (is_one or rank):
        return _say(snapshot, f"sorted_{way}", things=things, tag=tag.label)
    phrase = f"{way}_money" if tag.type == "money" and not tag.private else way
    return _say(snapshot, phrase, rank=rank, things=things, tag=tag.label)


def label_of(snapshot: Snapshot, steps: Sequence[Action]) -> str:
    last = steps[-1]
    if last.do not in _READINGS:
        return _selected(snapshot, steps)
    tag = getattr(last, "tag", "").replace("_", " ")
    things, selected = _things(snapshot, steps, False), _selected(snapshot, steps[:-1])
    return _say(snapshot, last.do, tag=tag, things=things, selected=selected)
