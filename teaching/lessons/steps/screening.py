"""Reads the steps that keep what a guest can have: by contents, name, allergy or stock."""

from dialogue.cognition.screening import Available, Called, Safe, With, Without
from dialogue.contents import made_with
from language.text import Text
from teaching.lessons.steps.clauses import Unread, hears, terms_of
from teaching.lessons.steps.script import Scene
from teaching.lessons.terms import meaningful


def _foods(scene: Scene, words: str) -> tuple[str, ...]:
    terms = [t for t in meaningful(terms_of(scene, words)) if t.role not in ("and", "or")]
    for term in terms:
        if not (term.values or made_with(scene.snapshot, term.typed).any()):
            raise Unread("unknown_words", term.typed)
    return tuple(term.typed for term in terms)


def read_screening(scene: Scene, text: Text) -> Scene | None:
    if scene.rows is None:
        return None
    for name, plain in (("safe", Safe), ("available", Available)):
        if hears(scene, name, text):
            return scene.doing(plain())
    for name, by_contents in (("made_without", Without), ("made_with", With)):
        if (heard := hears(scene, name, text)) and (foods := _foods(scene, heard["foods"])):
            return scene.doing(by_contents(foods=foods))
    heard = hears(scene, "called", text)
    return scene.doing(Called(words=heard["words"])) if heard else None
