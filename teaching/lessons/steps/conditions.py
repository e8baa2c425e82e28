"""Reads what a branch goes by: "there are any", "it is more than 3", "it is Sunday"."""

from dialogue.cognition.deciding import Compare
from dialogue.cognition.finding import ORDERINGS
from dialogue.cognition.measuring import Clock, Count, GetValue
from dialogue.cognition.memory import Items, Value
from dialogue.definitions import TagValue
from language.text import Text
from teaching.lessons.descriptions import OPPOSITE_TESTS
from teaching.lessons.lesson import FOUND, Line
from teaching.lessons.steps.clauses import Unread, described, hears, selecting, terms_of
from teaching.lessons.steps.script import Scene
from teaching.lessons.terms import Term, meaningful

_ASIDE = ("currency", "same", "result")


def _compare(test: str, value: TagValue) -> Compare:
    return Compare.model_validate({"test": test, "value": value})


def _operand(scene: Scene, term: Term) -> TagValue | None:
    subject = scene.subject
    if term.variable:
        return f"<{term.variable}>"
    if term.number is not None:
        return term.number
    if isinstance(subject, Items):
        return term.items[0] if term.items and len(subject.rows) == 1 else None
    tag = subject.tag if subject else None
    if term.items and tag and tag.key == "name":
        return scene.snapshot.items[term.items[0]].name
    return next((value for holder, value in term.values if holder == tag), None)


def _weekdays(scene: Scene, terms: list[Term]) -> tuple[str, ...]:
    names = {name.lower(): (name,) for name in scene.snapshot.pack.data("grammar.weekdays")}
    names |= {name: tuple(days) for name, days in scene.snapshot.pack.data("steps.days").items()}
    days = [names.get(Text(t.typed).stems[0]) for t in terms if t.role not in ("or", "and")]
    return tuple(day for found in days for day in found or ()) if all(days) else ()


def _with_last_result(scene: Scene, words: str) -> Scene | None:
    """ "It is more than 3", "the count is not 0", "it is the same as the capital"."""
    own_tag = getattr(scene.subject, "tag", None)
    terms = [
        term
        for term in meaningful(terms_of(scene, words))
        if term.variable or not (term.role in _ASIDE or (own_tag and term.tag == own_tag))
    ]
    test, negated = "is", any(term.role == "not" for term in terms)
    for term in terms:
        test = {"or_less": "at_most", "or_more": "at_least"}.get(term.role, test)
        test = term.role if term.role in ORDERINGS else test
    operands = [t for t in terms if t.role not in (*ORDERINGS, "not", "or_less", "or_more")]
    test = OPPOSITE_TESTS[test] if negated else test
    if days := _weekdays(scene, operands):
        is_read = scene.place.path[-1:] and isinstance(scene.place.path[-1], Clock)
        return scene.doing(*[Clock(part="weekday")] * (not is_read), _compare(test, days))
    value = _operand(scene, operands[0]) if len(operands) == 1 and scene.subject else None
    if value is None:
        return None
    is_amount = isinstance(value, int | float) or test in ORDERINGS
    if isinstance(scene.subject, Items) and is_amount:
        is_measured = any(term.word and term.word.measure for term in terms)
        is_counted = scene.snapshot.pack.find("steps.about_how_many", Text(words))
        if is_measured or (len(scene.subject.rows) == 1 and not is_counted):
            return None
        return scene.doing(Count(), _compare(test, value))
    return scene.doing(_compare(test, value))


def checking(scene: Scene, words: str) -> Scene:
    """The scene whose last result is yes or some items if the words hold."""
    if compared := _with_last_result(scene, words):
        return compared
    found = described(scene, words)
    is_about_one = scene.rows is not None and len(scene.rows) == 1 and not found.categories
    if is_about_one and len(found.filters) == 1 and not found.direction:
        only = found.filters[0]
        return scene.doing(GetValue(tag=only.tag), _compare(only.test, only.value))
    selected = selecting(scene, words, narrows=True)
    if selected.script == scene.script:
        raise Unread("unknown_words", words)
    return selected


def read_check(scene: Scene, text: Text) -> Scene | None:
    if not (heard := hears(scene, "check", text)):
        return None
    if hears(scene, "some", Text(heard["what"])) and scene.rows is not None:
        return scene.doing(Count(), _compare("above", 0))
    return checking(scene, heard["what"])


def _plain_condition(scene: Scene, text: Text) -> Line | None:
    for name, kind, subject in (
        ("some", "if", FOUND),
        ("none", "unless", FOUND),
        ("so", "if", ""),
        ("not_so", "unless", ""),
    ):
        if hears(scene, name, text):
            if scene.subject is None:
                raise Unread("nothing_in_hand")
            is_counted = isinstance(scene.ran.result, Items) or scene.rows is None
            return Line.model_validate({"kind": kind, "subject": "" if is_counted else subject})
    return None


def _is_the_other_way(scene: Scene, checked: Scene) -> bool:
    """Whether a comparison only spells out the "otherwise" of the one before it."""
    before, after = scene.place.path[-1:], checked.place.path[-1]
    if not (before and isinstance(before[0], Compare) and isinstance(after, Compare)):
        return False
    tests = {before[0].test, after.test}
    is_count = isinstance(scene.subject, Value) and after.value == 0 and tests == {"is", "above"}
    is_opposite = OPPOSITE_TESTS.get(before[0].test) == after.test
    return before[0].value == after.value and (is_count or is_opposite)


def branching(scene: Scene, words: str) -> Scene:
    """The scene at the start of the way that is taken if the words hold."""
    text, earlier = Text(words), scene.place.otherwise_of
    if line := _plain_condition(scene, text):
        was_compared = isinstance(scene.place.path[-1], Compare)
        return (
            scene if earlier and (earlier.kind != line.kind or was_compared) else scene.then(line)
        )
    if heard := hears(scene, "none_of", text):
        return selecting(scene, heard["what"], narrows=True).then(Line(kind="unless"))
    checked = checking(scene, words)
    if earlier and earlier.kind == "if" and _is_the_other_way(scene, checked):
        return scene
    return checked.then(Line(kind="if"))
