"""Asks the questions, one at a time. Each is dropped as soon as the owner moves on."""

from collections.abc import Callable
from dataclasses import replace

from dialogue.definitions import Tag, TagValue
from dialogue.engine import Step
from dialogue.questions import Choice
from dialogue.settings import Settings
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT
from dialogue.turn import Turn
from dialogue.wording import paragraphs, value_text
from language.text import shortened
from teaching.lessons import rivals
from teaching.lessons.curiosity import gaps, generalising, paraphrases
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Prompt, Proposal, Stage, ask, choice
from teaching.lessons.preview import with_phrasings
from teaching.lessons.proposals import propose
from teaching.lessons.trial import Values, filled, tried

AFTER_A_LESSON = ("values", "opposite", "paraphrases", "gap")
MOST_GAPS_REMEMBERED = 100
MOST_VALUE_BUTTONS = 6


class Curiosity(Settings):
    inquisitive: bool = True
    """Whether the bot asks owners its own questions after a lesson."""


def _sample(turn: Turn, skill: Skill, values: Values) -> str:
    question = filled(turn.snapshot, skill, skill.inputs[0], values)
    answer = shortened(tried(turn, skill, values).text, 300)
    return turn.say("curiosity.sample", question=question, answer=answer)


def _offer(turn: Turn, lesson: Lesson, skill: Skill, idea: str, values: Values) -> Step:
    twin = next(iter(rivals.twins(turn, skill)), None)
    warning = turn.say("curiosity.takes_over", question=twin.inputs[0]) if twin else ""
    skills, forgotten = rivals.make_room(turn, skill)
    if twin and skill.key in turn.snapshot.all(Skill):
        # One skill must be left for the question, and follow-ups know the older by its key.
        skills, forgotten = (rivals.replacing(turn, twin, skill),), (skill.key,)
    question = SLOT.sub(lambda found: f"<{found[1].replace('_', ' ')}>", skill.inputs[0])
    proposal = Proposal(
        summary=turn.say("curiosity.summary", name=shortened(question)),
        done=turn.say("curiosity.generalised", question=question),
        skills=skills,
        forgotten=forgotten,
    )
    text = paragraphs(idea, _sample(turn, skill, values), warning, turn.say("curiosity.learn_it"))
    return propose(turn, lesson, proposal, text, Stage.GENERALISE, (choice(turn, "enough"),))


def _values(turn: Turn, lesson: Lesson, skill: Skill) -> Step | None:
    constants = generalising.constants_of(turn.snapshot, skill)
    if not constants:
        return None
    general = generalising.generalised(turn.snapshot, skill, constants)
    own = {constant.slot.name: constant.value for constant in constants}
    kinds = [turn.say("curiosity.any", kind=name.replace("_", " ")) for name in own]
    named = [filled(turn.snapshot, general, f"<{name}>", own) for name in own]
    idea = turn.say("curiosity.values", kinds=turn.pack.join(kinds), named=turn.pack.join(named))
    step = _offer(
        turn, lesson, general, idea, generalising.telling_values(turn, general, constants)
    )
    # The lesson's own values stay in the context, as the sample for a follow-up.
    return replace(step, context=tried(turn, general, own).context)


def _opposite(turn: Turn, lesson: Lesson, skill: Skill) -> Step | None:
    found = generalising.opposite_of(turn, skill)
    if found is None or rivals.twins(turn, found[2]):
        return None
    word, other, opposite = found
    idea = turn.say("curiosity.opposite", word=word, other=other)
    return _offer(turn, lesson, opposite, idea, generalising.telling_values(turn, opposite))


def _paraphrases(turn: Turn, lesson: Lesson, skill: Skill) -> Step | None:
    heard = paraphrases.guests_paraphrases(turn, skill)
    offered = rivals.distinct([*heard, *paraphrases.own_paraphrases(turn, skill)])
    if not offered:
        return None
    lines = [
        turn.say(
            "curiosity.from_guest" if text in heard else "curiosity.own", place=place, text=text
        )
        for place, text in enumerate(offered, start=1)
    ]
    phrase = "curiosity.paraphrases" if offered[1:] else "curiosity.paraphrase"
    text = turn.say(phrase, question=lesson.topic or skill.inputs[0], lines="\n".join(lines))
    only = [
        Choice([place], turn.say("curiosity.only", place=place))
        for place in range(1, len(offered) + 1)
        if offered[1:]
    ]
    proposal, choices = with_phrasings(turn, skill, offered), (*only, choice(turn, "enough"))
    return propose(turn, lesson.but(offered=offered), proposal, text, Stage.PARAPHRASES, choices)


def _value_choices(turn: Turn, tag: Tag) -> list[Choice]:
    if tag.type == "allergens":
        return [replace(choice(turn, "no_allergens"), value={"is": []})]
    values = list(turn.snapshot.items.column(tag.key).rows_by_value)
    if tag.type == "boolean":
        values = [True, False]
    elif tag.type != "text" or len(values) > MOST_VALUE_BUTTONS:
        return []
    return [
        Choice({"is": value}, value_text(turn.snapshot, value).capitalize()) for value in values
    ]


def ask_gap(turn: Turn, lesson: Lesson, skill: Skill | None = None) -> Step | None:
    """About one that it has not asked this owner before."""
    memory = turn.memory(LESSONS)
    asked = memory.get("gaps", [])
    key, tag = next(gaps.gaps(turn.snapshot, skill, asked), ("", None))
    if tag is None:
        return None
    phrase = f"curiosity.gap_{tag.type if tag.type in ('allergens', 'boolean') else 'value'}"
    text = turn.say(phrase, name=turn.snapshot.items[key].name, tag=tag.label)
    choices = (*_value_choices(turn, tag), choice(turn, "skip"), choice(turn, "enough"))
    step = ask(turn, lesson.but(offered=(key, tag.key)), Prompt(Stage.GAP, text, choices=choices))
    asked = [*asked, gaps.gap_name(key, tag.key)][-MOST_GAPS_REMEMBERED:]
    return replace(step, memory=memory | {"gaps": asked, "gap_day": _today(turn)})


def _today(turn: Turn) -> str:
    return turn.local_now.date().isoformat()


def _daily_gap(turn: Turn, lesson: Lesson, skill: Skill) -> Step | None:
    is_due = turn.memory(LESSONS).get("gap_day") != _today(turn)
    return ask_gap(turn, lesson, skill) if is_due else None


def propose_value(turn: Turn, lesson: Lesson, value: TagValue) -> Step | None:
    key, tag = lesson.offered[0], turn.snapshot.tag(lesson.offered[1])
    if key not in turn.snapshot.items or tag is None:
        return None
    item = turn.snapshot.items[key]
    names = {"name": item.name, "tag": tag.label, "value": value_text(turn.snapshot, value, tag)}
    proposal = Proposal(
        summary=turn.say("curiosity.gap_summary", **names),
        done=turn.say("curiosity.gap_filled"),
        items=(item.model_copy(update={"values": {**item.values, tag.key: value}}),),
    )
    return propose(turn, lesson, proposal, turn.say("curiosity.gap_preview", **names))


_WONDERS: dict[str, Callable[[Turn, Lesson, Skill], Step | None]] = {
    "values": _values,
    "opposite": _opposite,
    "paraphrases": _paraphrases,
    "gap": _daily_gap,
}


def wonder(turn: Turn, lesson: Lesson) -> Step | None:
    """The next question about the lesson's skill, if there is one."""
    if lesson.wonders == ("gaps",):
        return ask_gap(turn, lesson)
    skill = turn.snapshot.all(Skill).get(lesson.skill)
    if skill is None or not turn.snapshot.settings_of(Curiosity).inquisitive:
        return None
    for place, name in enumerate(lesson.wonders, start=1):
        if step := _WONDERS[name](turn, lesson.but(wonders=lesson.wonders[place:]), skill):
            return step
    return None
