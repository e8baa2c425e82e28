"""Makes a skill of a lesson, and shows the owner what a guest would get."""

from dataclasses import replace

from pydantic import ValidationError

from dialogue.engine import Step
from dialogue.questions import Choice
from dialogue.skills.skill import ANSWER, Skill
from dialogue.turn import Turn
from dialogue.wording import capitalised, paragraphs
from language.text import Text, shortened
from teaching.lessons import rivals
from teaching.lessons.lesson import Lesson, Proposal, Stage, bullets, choice
from teaching.lessons.proposals import propose
from teaching.lessons.steps.script import compiled
from teaching.lessons.terms import terms_in
from teaching.lessons.trial import sample_question, tried

MOST_SHOWN = 1500


def _subject(turn: Turn, lesson: Lesson) -> str:
    """A key outlives generalising, so one for steps leaves out the France in the question."""
    question = lesson.questions[0]
    if not (lesson.script or any(lesson.chains[:1])):
        return question
    terms = terms_in(turn.snapshot, Text(question))
    return " ".join(t.typed for t in terms if t.category or not (t.items or t.values)) or question


def _skill_of(turn: Turn, lesson: Lesson) -> Skill:
    fields = {
        "key": rivals.new_key(turn, lesson.topic or _subject(turn, lesson)),
        "inputs": rivals.distinct(lesson.questions),
        "after": [lesson.after] if lesson.after in turn.snapshot.all(Skill) else [],
        "attachments": lesson.attachments,
        "outputs": {ANSWER: lesson.answer} if lesson.answer else {},
    }
    if lesson.script:
        steps, outputs = compiled(lesson.script)
        fields |= {"steps": steps, "outputs": outputs}
    elif lesson.chains and (chain := lesson.chains[0]):
        fields |= {"steps": chain.steps, "outputs": {ANSWER: chain.wording}}
    return Skill.model_validate(fields)


def _replaced(turn: Turn, lesson: Lesson, skill: Skill) -> Skill | None:
    named = turn.snapshot.all(Skill).get(lesson.skill)
    if named and named.slot_names:
        named = None  # one answer must not replace a skill that answers for every country
    is_topical = lesson.topic and not skill.after
    about = rivals.on_topic(turn, lesson.topic, lesson.questions[0]) if is_topical else None
    return named or next(iter(rivals.twins(turn, skill)), about)


def _is_constant(skill: Skill, wording: str) -> bool:
    return "<" not in wording and not any(step.do == "branch" for step in skill.steps)


def _shown(turn: Turn, lesson: Lesson, skill: Skill) -> str:
    sample = tried(turn, skill)
    parent = turn.snapshot.all(Skill).get(lesson.after)
    lines = [turn.say("lessons.after", question=parent.inputs[0])] if parent else []
    if lesson.topic:
        lines.append(turn.say("lessons.asked_about", topic=lesson.topic))
    else:
        lines.append(turn.say("lessons.asked"))
    lines.append(bullets(lesson.questions, 4))
    kinds = dict.fromkeys(attachment.kind for attachment in skill.attachments)
    sent = [turn.pack.data("lessons.attachments").get(kind, kind) for kind in kinds]
    said = sample.text if len(sample.text) <= MOST_SHOWN else f"{sample.text[:MOST_SHOWN]}…"
    answer = [turn.say("lessons.will_say", answer=said)] if said else []
    answer += [turn.say("lessons.will_send", things=turn.pack.join(sent))] if sent else []
    if lesson.chains and (chain := lesson.chains[0]):
        answer.insert(0, turn.say("lessons.chain_found", chain=chain.label))
    wordings = [text for texts in skill.outputs.values() for text in texts]
    if lesson.script and len(wordings) == 1 and _is_constant(skill, wordings[0]):
        answer.append(turn.say("lessons.never_changes"))
    elif skill.steps and sample.reason:
        answer.append(turn.say("lessons.follows_data", how=sample.reason.text))
    return paragraphs("\n".join(lines), *answer)


def _keeps_both(turn: Turn, lesson: Lesson, old: Skill, skill: Skill) -> bool:
    if lesson.keeps_both is not None:
        return lesson.keeps_both
    return old.key != lesson.skill and rivals.is_beside_the_point(turn, old, skill)


def _choices(turn: Turn, lesson: Lesson, old: Skill | None, keeps_both: bool) -> tuple[Choice, ...]:
    others = [
        Choice(f"chain {place}", capitalised(shortened(chain.label)))
        if chain
        else replace(choice(turn, "fixed"), value=f"chain {place}")
        for place, chain in enumerate(lesson.chains)
        if place
    ]
    others += [choice(turn, "hint")] if any(lesson.chains) else []
    mine = set(map(rivals.wording_key, lesson.questions))
    if old and not mine.issuperset(map(rivals.wording_key, old.inputs)):
        others.append(choice(turn, "replace" if keeps_both else "keep_both"))
    return (*others, *([] if lesson.script else [choice(turn, "reword")]))


def preview(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    try:
        skill = _skill_of(turn, lesson)
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        return Step(turn.say("lessons.not_saved", cause=cause), "lesson_refused")
    warnings, rival = [], _replaced(turn, lesson, skill)
    keeps_both = rival is not None and _keeps_both(turn, lesson, rival, skill)
    if old := None if keeps_both else rival:
        skill = rivals.replacing(turn, old, skill)
        warnings.append(rivals.replacement_warning(turn, old))
    warnings += rivals.takeover_warnings(turn, skill, lesson.questions, lesson.topic)
    skills, forgotten = rivals.make_room(turn, skill)
    name = shortened(lesson.topic or lesson.questions[0])
    proposal = Proposal(
        summary=turn.say("lessons.summary_changed" if old else "lessons.summary_new", name=name),
        done=turn.say("lessons.learned", question=sample_question(turn.snapshot, skill)),
        skills=skills,
        forgotten=forgotten,
    )
    text = paragraphs(_shown(turn, lesson, skill), *warnings, turn.say("lessons.learn_it"))
    choices = _choices(turn, lesson, rival, keeps_both)
    step = propose(turn, lesson, proposal, text, Stage.PREVIEW, choices)
    return replace(step, text=note, attachments=skill.attachments)


def with_phrasings(turn: Turn, skill: Skill, questions: tuple[str, ...]) -> Proposal:
    grown = skill.model_copy(update={"inputs": rivals.distinct([*skill.inputs, *questions])})
    skills, forgotten = rivals.make_room(turn, grown)
    return Proposal(
        summary=turn.say("lessons.summary_phrasings", name=shortened(skill.inputs[0])),
        done=turn.say("lessons.phrasings_learned"),
        skills=skills,
        forgotten=forgotten,
    )


def preview_phrasings(turn: Turn, lesson: Lesson, skill: Skill) -> Step:
    proposal = with_phrasings(turn, skill, lesson.questions)
    text = paragraphs(
        turn.say("lessons.same_answer", questions=bullets(lesson.questions), like=skill.inputs[0]),
        turn.say("lessons.will_say", answer=shortened(tried(turn, skill).text, MOST_SHOWN)),
        *rivals.takeover_warnings(turn, proposal.skills[0], lesson.questions),
        turn.say("lessons.learn_it"),
    )
    return propose(turn, lesson, proposal, text)
