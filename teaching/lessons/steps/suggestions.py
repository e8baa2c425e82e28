"""Steps to offer as buttons. Each is a sentence that the owner could have typed."""

from collections.abc import Callable, Iterator

import numpy as np

from dialogue.allergens import food_tags
from dialogue.cognition.deciding import Compare
from dialogue.cognition.memory import Value
from dialogue.definitions import Tag
from dialogue.names import category_plural
from dialogue.wording import number_text, value_text
from teaching.lessons.steps.reading import understood
from teaching.lessons.steps.script import Scene
from teaching.lessons.terms import tags_of

MOST_IN_MENU = 12
MOST_VALUES_OF_A_TAG = 4
MOST_SUGGESTED = 4
LONGEST_VALUE = 25


def _say(scene: Scene, key: str, **values: object) -> str:
    return scene.snapshot.pack.say(f"steps.try_{key}", **values)


def _tags(scene: Scene) -> list[Tag]:
    return [tag for tag in tags_of(scene.snapshot, scene.rows) if not tag.private]


def _numeric(scene: Scene) -> list[Tag]:
    return [tag for tag in _tags(scene) if tag.is_numeric]


def _kinds(scene: Scene) -> list[str]:
    categories = scene.snapshot.items.column("category").rows_by_value
    return [category_plural(scene.snapshot, str(name)) for name in categories]


def starts(scene: Scene) -> Iterator[str]:
    yield from (_say(scene, "consider", things=things) for things in _kinds(scene)[:9])
    yield _say(scene, "everything")
    yield from (_say(scene, "weekday"), _say(scene, "hour"))


def _narrowings(scene: Scene, tag: Tag) -> Iterator[str]:
    column, rows = scene.snapshot.items.column(tag.key), scene.rows
    if tag.type == "boolean":
        yield from (_say(scene, "marked", tag=tag.label), _say(scene, "unmarked", tag=tag.label))
    elif tag.is_numeric:
        numbers = column.numbers[rows][column.known[rows]]
        middle = number_text(float(np.median(numbers)) if len(numbers) else 0)
        yield from (_say(scene, way, tag=tag.label, number=middle) for way in ("under", "over"))
    elif rows is not None:
        ingredients = food_tags(scene.snapshot).ingredients
        shared = [
            v for v, held in list(column.rows_by_value.items())[:200] if np.isin(held, rows).any()
        ]
        names = [value_text(scene.snapshot, value, tag) for value in shared]
        for name in [name for name in names if len(name) <= LONGEST_VALUE][:MOST_VALUES_OF_A_TAG]:
            if tag.type == "allergens":
                yield _say(scene, "without", value=name)
            else:
                yield _say(
                    scene, "made_with" if tag in ingredients else "with", tag=tag.label, value=name
                )


def _keep(scene: Scene) -> Iterator[str]:
    """A step for each tag first, so that none is crowded out."""
    by_tag = [list(_narrowings(scene, tag)) for tag in _tags(scene)]
    for place in range(MOST_VALUES_OF_A_TAG):
        yield from (steps[place] for steps in by_tag if place < len(steps))


def _sort(scene: Scene) -> Iterator[str]:
    for tag in _numeric(scene):
        yield from (_say(scene, way, tag=tag.label) for way in ("rising", "falling"))
    yield _say(scene, "alphabet")


def _pick(scene: Scene) -> Iterator[str]:
    yield from (_say(scene, place) for place in ("first", "last", "first_three"))
    for tag in _numeric(scene):
        yield from (_say(scene, way, tag=tag.label) for way in ("least", "most"))


def _read(scene: Scene) -> Iterator[str]:
    yield from (_say(scene, "name"), _say(scene, "count"))
    for tag in _tags(scene):
        yield _say(scene, "follow" if tag.type == "pointer" else "value", tag=tag.label)


def _calculate(scene: Scene) -> Iterator[str]:
    yield _say(scene, "count")
    for tag in _numeric(scene):
        yield from (_say(scene, total, tag=tag.label) for total in ("sum", "average"))


def _decide(scene: Scene) -> Iterator[str]:
    subject = scene.subject
    if scene.place.path and isinstance(scene.place.path[-1], Compare):
        yield from (_say(scene, "if_so"), _say(scene, "if_not"))
    if isinstance(subject, Value) and type(subject.value) in (int, float):
        number = number_text(subject.value)
        yield from (_say(scene, way, number=number) for way in ("check_above", "check_below"))
    elif isinstance(subject, Value) and isinstance(subject.value, str):
        yield _say(scene, "check_is", value=subject.value)
    if scene.rows is not None:
        yield from (_say(scene, "if_any"), _say(scene, "if_none"))


def _combine(scene: Scene) -> Iterator[str]:
    names = scene.snapshot.pack.data("steps.list_names")
    yield from [
        _say(scene, "remember", name=n) for n in names if n.replace(" ", "_") not in scene.variables
    ][:1]
    for name in scene.variables[-2:]:
        ways = ("union", "intersection", "difference", "recall")
        yield from (_say(scene, way, name=name.replace("_", " ")) for way in ways)
    yield from (_say(scene, "add", things=things) for things in _kinds(scene)[:3])


MENUS: dict[str, Callable[[Scene], Iterator[str]]] = {
    "keep": _keep,
    "sort": _sort,
    "pick": _pick,
    "read": _read,
    "calculate": _calculate,
    "decide": _decide,
    "combine": _combine,
    "start": starts,
}


def menus(scene: Scene) -> list[str]:
    if scene.subject is None:
        return []
    return list(MENUS) if scene.rows is not None else ["decide", "start"]


def menu(scene: Scene, name: str) -> list[str]:
    """Only steps that work here."""
    steps = list(dict.fromkeys(MENUS[name](scene)))[: 2 * MOST_IN_MENU]
    return [step for step in steps if understood(scene, step)][:MOST_IN_MENU]


def nearest(scene: Scene, said: str) -> list[str]:
    """The possible steps that are closest in meaning to one that was not understood."""
    names = menus(scene) or ["start"]
    steps = list(dict.fromkeys(step for name in names for step in menu(scene, name)))
    encoder = scene.snapshot.encoder
    nearness = encoder.encode_known(steps) @ encoder.encode(said)
    return [steps[place] for place in np.argsort(-nearness, kind="stable")[:MOST_SUGGESTED]]
