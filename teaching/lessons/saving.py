"""The owner's yes or no to a proposal, and what follows it."""

from dataclasses import replace

from dialogue.engine import Step
from dialogue.messages import Event, Offer
from dialogue.questions import Answer
from dialogue.turn import Turn
from teaching.lessons.curiosity.wondering import AFTER_A_LESSON, wonder
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import CURIOUS_STAGES, Lesson, Proposal, Stage
from teaching.lessons.preview import preview
from teaching.lessons.proposals import as_if, is_outdated, publishing


def offer(turn: Turn, kind: str, **data: object) -> Offer:
    """A button that makes one of the engine's requests."""
    return Offer(turn.say(f"lessons.offer_{kind}"), event=Event(LESSONS, kind, data))


def _report(lesson: Lesson, skill: str = "") -> Event | None:
    """Tells the engine that began the lesson how it ended."""
    outcome = {"learned": bool(skill), "skill": skill}
    return replace(lesson.then, data=lesson.then.data | outcome) if lesson.then else None


def _afterwards(lesson: Lesson, proposal: Proposal) -> Lesson:
    """All that the questions after a lesson need of it."""
    is_the_lesson = lesson.stage is Stage.PREVIEW
    has_moved = proposal.skills and (is_the_lesson or lesson.skill in proposal.forgotten)
    return Lesson(
        skill=proposal.skills[0].key if has_moved else lesson.skill,
        topic=lesson.topic,
        wonders=AFTER_A_LESSON if is_the_lesson and not lesson.then else lesson.wonders,
    )


def save(turn: Turn, lesson: Lesson, proposal: Proposal) -> Step:
    if lesson.stage is Stage.PREVIEW and is_outdated(turn, proposal):
        return preview(turn, lesson, turn.say("lessons.changed_meanwhile"))
    if turn.refusals or is_outdated(turn, proposal):
        cause = turn.refusals[-1].cause if turn.refusals else turn.say("lessons.someone_else")
        text = turn.say("lessons.not_saved", cause=cause)
        return Step(text, "lesson_refused", then=_report(lesson))
    rest = _afterwards(lesson, proposal)
    offers = [offer(turn, "follow_up", skill=rest.skill)] if rest.skill else []
    offers.append(offer(turn, "undo", until=turn.snapshot.version + 1))
    step = wonder(as_if(turn, proposal), rest) or Step(offers=tuple(offers))
    return replace(
        step,
        text=proposal.done,
        source=rest.skill or "lesson_saved",
        effects=(publishing(turn, proposal),),
        memory=(step.memory or turn.memory(LESSONS)) | {"skill": rest.skill},
        then=_report(lesson, rest.skill),
    )


def decline(turn: Turn, lesson: Lesson) -> Step:
    if lesson.stage in CURIOUS_STAGES or lesson.wonders:
        step = wonder(turn, lesson.but(proposal=None, offered=())) or Step(source="curiosity")
        return replace(step, text=turn.say("curiosity.declined"))
    return Step(turn.say("lessons.nothing_changed"), "lesson_declined", then=_report(lesson))


def on_confirmation(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if answer.value is True and lesson.proposal:
        return save(turn, lesson, lesson.proposal)
    return decline(turn, lesson)
