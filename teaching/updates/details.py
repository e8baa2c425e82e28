"""The place's own details: its name, phone, address, time zone, currency and greeting."""

from dialogue.definitions import Change
from dialogue.settings import Setting
from language.text import Text
from teaching.joining.steps import STEPS
from teaching.updates.statement import Statement, Unclear, Update

_DETAILS = ("phone", "address", "name", "time_zone", "currency", "greeting")


def _changes(said: Statement, key: str, words: str) -> list[Change]:
    """Read as the checklist reads them."""
    step = next((step for step in STEPS if step.key == key), None)
    if step is None:
        return [Change.put(Setting(key=key, value=words.strip('"“”')))]
    filled = step.read(said.turn, Text(words))
    if filled is None or not filled.changes:
        raise Unclear(said.say("not_a_detail", words=words, detail=said.say(f"the_{key}").lower()))
    return list(filled.changes)


def read_detail(said: Statement) -> Update | None:
    if said.says("wants_a_new_detail"):
        raise said.asking("what_detail", said.say("detail_words", asked=said.text.raw.rstrip(".?")))
    for key in _DETAILS:
        if heard := said.says(f"{key}_is"):
            before = said.text.tokens[heard.gaps["value"][0] - 1].end
            changes = _changes(said, key, said.text.raw[before:].lstrip(" :,"))
            old = getattr(said.snapshot.settings, key) or said.say("unknown")
            new = getattr(said.snapshot.apply(changes).settings, key)
            line = said.say("changed_detail", detail=said.say(f"the_{key}"), old=old, new=new)
            return Update("setting", (line,), tuple(changes))
    return None
