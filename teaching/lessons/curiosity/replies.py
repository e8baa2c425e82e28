"""The owner's replies to the bot's own questions, and the switch that stops them."""

from dataclasses import replace

from dialogue.definitions import Change, Json
from dialogue.effects import Publish
from dialogue.engine import Step
from dialogue.questions import Answer
from dialogue.settings import Setting
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.quantities import numbers_in, ordinals_in
from language.text import Text
from teaching.lessons import saving
from teaching.lessons.curiosity import gaps, wondering
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Stage
from teaching.lessons.preview import with_phrasings
from teaching.lessons.proposals import based


def _places(turn: Turn, count: int) -> list[int] | None:
    """Which of the paraphrases: "1 and 3", "all but the second", "none"."""
    everything = list(range(1, count + 1))
    if turn.hears("curiosity.all_of_them"):
        return everything
    if turn.hears("manager.none_of_these"):
        return []
    heard = turn.hears("curiosity.all_but") or turn.hears("curiosity.only_these")
    text = Text(heard["places"].replace(",", " ") if heard else "")
    numbers = ordinals_in(text, turn.pack) or numbers_in(text, turn.pack)
    places = [count if number.value == -1 else int(number.value) for number in numbers]
    others = set(text.words) - set(turn.pack.data("curiosity.between_places"))
    if not places or len(others) > len(places) or not set(places) <= set(everything):
        return None
    return [p for p in everything if p not in places] if turn.hears("curiosity.all_but") else places


def read_reply(turn: Turn, lesson: Lesson) -> Json | None:
    """What the manager cannot read by itself, as an answer's value."""
    if lesson.stage is Stage.PARAPHRASES:
        places = _places(turn, len(lesson.offered))
        return None if places is None else {"value": places}
    tag = turn.snapshot.tag(lesson.offered[1]) if lesson.stage is Stage.GAP else None
    value = gaps.read_value(turn, tag) if tag else None
    return None if value is None else {"value": {"is": value}}


def on_reply(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    value, skill = answer.value, turn.snapshot.all(Skill).get(lesson.skill)
    if value == "enough":
        offers = (saving.offer(turn, "curious", wanted=False),)
        return Step(turn.say("curiosity.enough"), "curiosity", offers=offers)
    if isinstance(value, dict):
        given = tuple(value["is"]) if isinstance(value["is"], list) else value["is"]
        return wondering.propose_value(turn, lesson, given) or saving.decline(turn, lesson)
    if value and isinstance(value, list) and skill:
        chosen = tuple(lesson.offered[place - 1] for place in value)
        return saving.save(turn, lesson, based(turn, with_phrasings(turn, skill, chosen)))
    return saving.on_confirmation(turn, lesson, answer)


def list_gaps(turn: Turn, data: Json) -> Step:
    """Asked for, it goes through them all, even those that were skipped before."""
    afresh = replace(turn, state=replace(turn.state, memory=turn.state.memory | {LESSONS: {}}))
    return wondering.ask_gap(afresh, Lesson(wonders=("gaps",))) or Step(
        turn.say("curiosity.no_gaps"), "gaps"
    )


def switch(turn: Turn, data: Json) -> Step:
    wanted = data.get("wanted", not turn.snapshot.settings_of(wondering.Curiosity).inquisitive)
    if turn.refusals:
        return Step(turn.say("lessons.not_saved", cause=turn.refusals[-1].cause), "curiosity")
    name = "on" if wanted else "off"
    change = Change.put(Setting(key="inquisitive", value=wanted))
    effect = Publish((change,), turn.snapshot.version, turn.say(f"curiosity.summary_{name}"))
    return Step(turn.say(f"curiosity.switched_{name}"), "curiosity", effects=(effect,))
