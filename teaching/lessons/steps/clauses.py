"""Reads one instruction as cognitive actions. Each reader gives the next scene, or None."""

from collections.abc import Callable
from dataclasses import replace

from dialogue.cognition.action import Action
from dialogue.cognition.deciding import Recall, Remember
from dialogue.cognition.finding import (
    Difference,
    Filter,
    FindAll,
    FindItem,
    Follow,
    Intersection,
    Union,
)
from dialogue.cognition.measuring import Average, Clock, Count, GetValue, Sum
from dialogue.cognition.memory import RESULT
from dialogue.cognition.ordering import (
    First,
    GetElement,
    Least,
    Most,
    SortAscending,
    SortDescending,
)
from dialogue.definitions import BUILT_IN_TAGS, Tag
from dialogue.slots import SLOT
from language.patterns import Heard
from language.text import Text, slug
from teaching.lessons.descriptions import DIRECTIONS, OPPOSITE_TESTS, Description, describe
from teaching.lessons.lesson import FOUND, VALUE
from teaching.lessons.steps.script import Scene
from teaching.lessons.terms import Term, meaningful, measured_by, terms_in

EARLIER = "earlier"


class Unread(Exception):
    """An instruction of a known kind, with words in it that mean nothing in this data."""

    def __init__(self, phrase: str, words: str = "") -> None:
        self.phrase, self.words = phrase, words


def hears(scene: Scene, name: str, text: Text) -> Heard | None:
    return scene.snapshot.pack.match(f"steps.{name}", text)


def terms_of(scene: Scene, words: str) -> list[Term]:
    return terms_in(scene.snapshot, Text(words), scene.variables)


def _names_everything(scene: Scene, words: str, found: Description) -> bool:
    """A table without categories is all of one kind, whatever "all the books" calls it."""
    heard = hears(scene, "all_of_a_kind", Text(words))
    is_one_kind = not scene.snapshot.items.column("category").rows_by_value
    return bool(is_one_kind and heard and list(found.unread) == heard["rest"].split()[:1])


def described(scene: Scene, words: str) -> Description:
    """A constraint that cannot be read is never dropped."""
    found = describe(scene.snapshot, terms_of(scene, words), scene.rows)
    if found.unread and scene.rows is None and _names_everything(scene, words, found):
        found = replace(found, unread=[], is_all=True)
    if found.unread:
        raise Unread("unknown_words", " ".join(found.unread))
    if found.tags:
        raise Unread("what_about_tag", found.tags[0].label)
    if found.direction and found.ranked_by is None:
        raise Unread("by_what")
    return found


def sorting(tag: Tag, direction: str) -> Action:
    return SortAscending(tag=tag.key) if direction == "least" else SortDescending(tag=tag.key)


def _picking(found: Description) -> list[Action]:
    tag, position, count = found.ranked_by, found.position, found.count
    if tag and tag.is_numeric and position in (None, 1) and count in (None, 1):
        return [Least(tag=tag.key) if found.direction == "least" else Most(tag=tag.key)]
    steps = [sorting(tag, found.direction)] if tag else []
    if count and count > 1 and position not in (None, 1):
        raise Unread("only_from_the_top")
    if count and count > 1:
        return [*steps, First(count=count)]
    return [*steps, GetElement(position=position or 1)] if tag or position or count else []


def _starting(scene: Scene, found: Description, narrows: bool) -> list[Action]:
    items, rows = scene.snapshot.items, scene.rows
    names = tuple(items[key].name for key in found.items)
    if names:
        if len(names) == 1 and not (narrows and rows is not None):
            return [FindItem(name=names[0])]
        return [*([] if narrows and rows is not None else [FindAll()]), _any_of("name", names)]
    if not found.categories:
        is_everything = found.is_all and not (narrows or found.filters)
        return [FindAll()] if rows is None or is_everything else []
    among = _any_of("category", tuple(found.categories))
    if rows is not None and len(rows):
        inside = items.column("category").has(found.categories[0])[rows]
        if inside.all() and len(found.categories) == 1 and (narrows or not found.is_all):
            return []
        if narrows:
            return [among]
    return [FindAll(), among] if found.categories[1:] else [FindAll(category=found.categories[0])]


def _any_of(tag: str, values: tuple[str, ...]) -> Filter:
    return Filter(tag=tag, value=values if values[1:] else values[0])


def selecting(scene: Scene, words: str, narrows: bool = False) -> Scene:
    """The scene with the described items in hand. "Them" leaves it as it is."""
    if variable := _variable(scene, words):
        return scene.doing(Recall(name=variable))
    found = described(scene, words)
    if scene.rows is None and found == Description():
        raise Unread("nothing_in_hand")
    return scene.doing(*_starting(scene, found, narrows), *found.filters, *_picking(found))


def _variable(scene: Scene, words: str) -> str:
    terms = meaningful(terms_of(scene, words))
    return terms[0].variable if len(terms) == 1 else ""


def _tags(scene: Scene, words: str) -> list[Tag]:
    """The tags in "its name and price"; nothing if there are other words."""
    terms = [term for term in meaningful(terms_of(scene, words)) if term.role not in ("and", "all")]
    return [term.tag for term in terms if term.tag] if all(term.tag for term in terms) else []


def _in_hand(scene: Scene, words: str = "") -> Scene:
    if not words and scene.rows is None:
        raise Unread("nothing_in_hand")
    return selecting(scene, words) if words else scene


def _clock(scene: Scene, text: Text) -> Scene | None:
    for part in ("weekday", "date", "hour", "time"):
        is_a_tag = scene.rows is not None and any(t.tag for t in terms_of(scene, text.raw))
        if hears(scene, f"clock_{part}", text) and (
            not is_a_tag or scene.snapshot.pack.find("steps.of_the_clock", text)
        ):
            return scene.doing(Clock.model_validate({"part": part}))
    return None


def _remember(scene: Scene, text: Text) -> Scene | None:
    if not (heard := hears(scene, "remember", text)):
        return None
    name = slug(heard["name"], 40)
    if scene.subject is None:
        raise Unread("nothing_in_hand")
    if name in (RESULT, FOUND, VALUE, "bot") or not SLOT.fullmatch(f"<{name}>"):
        raise Unread("bad_name", heard["name"])
    return scene.doing(Remember(name=name))


def _recall(scene: Scene, text: Text) -> Scene | None:
    heard = hears(scene, "recall", text)
    variable = _variable(scene, heard["name"]) if heard else ""
    return scene.doing(Recall(name=variable)) if variable else None


def _sort(scene: Scene, text: Text) -> Scene | None:
    if not (heard := hears(scene, "sort", text)):
        return None
    terms = [t for t in meaningful(terms_of(scene, heard["how"])) if t.is_data or t.role != "sort"]
    ways = [t for t in terms if t.role in (*DIRECTIONS, "rising", "falling", "alphabet")]
    tags = [t for t in terms if t.tag and t.tag.type != "boolean" and not t.category]
    tags = [t for t in tags if t not in ways] or tags or [t for t in terms if t.tag][-1:]
    ways = [t for t in ways if t not in tags]
    measures = [t for t in terms if t.word and t.word.measure and t not in tags]
    ends = [t for t in terms if t.ordinal in (1, -1) or t.role in ("top", "bottom", "reverse")]
    rest = [t for t in terms if t not in (*ways, *tags[-1:], *measures, *ends) and t.role != "and"]
    scene = _in_hand(scene, " ".join(term.typed for term in rest))

    if any(term.role == "alphabet" for term in ways) and not tags:
        tag: Tag | None = BUILT_IN_TAGS["name"]
    else:
        measure = measures[0].word.measure if measures and measures[0].word else ""
        tag = tags[-1].tag if tags else measured_by(scene.snapshot, measure, scene.rows)
    if tag is None:
        raise Unread("by_what")
    falls = next((t.role in ("most", "falling") for t in ways if t.role != "alphabet"), False)
    is_flipped = bool(ends) and (ends[0].ordinal == -1 or ends[0].role in ("bottom", "reverse"))
    return scene.doing(sorting(tag, "most" if falls != is_flipped else "least"))


def _reverse(scene: Scene, text: Text) -> Scene | None:
    sorts = [step for step in scene.place.path if isinstance(step, SortAscending | SortDescending)]
    if not (sorts and hears(scene, "reverse", text)):
        return None
    other_way = SortDescending if isinstance(sorts[-1], SortAscending) else SortAscending
    return scene.doing(other_way(tag=sorts[-1].tag))


def _count(scene: Scene, text: Text) -> Scene | None:
    heard = hears(scene, "count", text)
    return _in_hand(scene, heard["what"]).doing(Count()) if heard else None


def _total(scene: Scene, text: Text) -> Scene | None:
    for name, action in (("average", Average), ("sum", Sum)):
        if heard := hears(scene, name, text):
            scene = _in_hand(scene, heard["what"])
            read = getattr(scene.subject, "tag", None)
            named = _tags(scene, heard["tag"])
            if not named and meaningful(terms_of(scene, heard["tag"])):
                raise Unread("unknown_words", heard["tag"])
            if tag := next(iter(named), read or measured_by(scene.snapshot, "", scene.rows)):
                return scene.doing(action(tag=tag.key))
            raise Unread("by_what")
    return None


def read_value(scene: Scene, text: Text) -> Scene | None:
    for pattern in scene.snapshot.pack.patterns("steps.value"):
        heard = pattern.match(text)
        if heard and (tags := _tags(scene, heard["tag"])):
            if scene.rows is None and not heard["what"]:
                return None
            scene = _in_hand(scene, heard["what"])
            if len(tags) == 1 and tags[0].type == "pointer":
                return scene.doing(Follow(tag=tags[0].key))
            if tags[0].type != "boolean" or scene.snapshot.pack.find("steps.its", text):
                return scene.doing(*(GetValue(tag=tag.key) for tag in tags))
    if (heard := hears(scene, "measure", text)) and scene.rows is not None:
        measures = [t.word.measure for t in terms_of(scene, heard["how"]) if t.word]
        if tag := measured_by(scene.snapshot, max(measures, default="") or "?", scene.rows):
            return scene.doing(GetValue(tag=tag.key))
    return None


def _combine(scene: Scene, text: Text) -> Scene | None:
    for name, action in (
        ("difference", Difference),
        ("intersection", Intersection),
        ("union", Union),
    ):
        if not (heard := hears(scene, name, text)) or scene.rows is None:
            continue
        if variable := _variable(scene, heard["what"]):
            return scene.doing(action(other=variable))
        if action is Union:
            found = replace(described(scene, heard["what"]), is_all=True)
            start = _starting(scene, found, narrows=False) or [FindAll()]
            return _combining(scene, [*start, *found.filters, *_picking(found)], Union)
    return None


def _combining(scene: Scene, others: list[Action], action: type[Union | Difference]) -> Scene:
    """Sets the items in hand aside, finds the others, and combines the two."""
    aside = Remember.model_validate({"name": EARLIER, "from": FOUND})
    return scene.doing(aside, *others, action.model_validate({"from": EARLIER, "other": FOUND}))


def _drop(scene: Scene, text: Text) -> Scene | None:
    if not (heard := hears(scene, "drop", text)):
        return None
    found = described(_in_hand(scene), heard["what"])
    unwanted = [*_starting(scene, found, narrows=True), *found.filters, *_picking(found)]
    if not unwanted:
        return None
    only = unwanted[0]
    if unwanted[1:] or not isinstance(only, Filter) or only.test not in OPPOSITE_TESTS:
        return _combining(scene, unwanted, Difference)
    is_flag = isinstance(only.value, bool)
    change = {"value": not only.value} if is_flag else {"test": OPPOSITE_TESTS[only.test]}
    return scene.doing(only.model_copy(update=change))


def _select(scene: Scene, text: Text) -> Scene | None:
    if heard := hears(scene, "position", text):
        terms = meaningful(terms_of(scene, heard["number"]))
        if len(terms) == 1 and terms[0].number:
            return _in_hand(scene).doing(GetElement(position=int(terms[0].number)))
    if hears(scene, "any_one", text):
        return _in_hand(scene).doing(GetElement())
    for name, narrows in (("keep", True), ("consider", False)):
        if heard := hears(scene, name, text):
            selected = selecting(scene, heard["what"], narrows)
            return selected if selected.script != scene.script else None
    return None


READERS: tuple[Callable[[Scene, Text], Scene | None], ...] = (
    _clock,
    _remember,
    _recall,
    _reverse,
    _sort,
    _count,
    _total,
    read_value,
    _combine,
    _drop,
    _select,
)
