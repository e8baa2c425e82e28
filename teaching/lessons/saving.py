"""The owner's yes or no to a proposal."""

from dataclasses import replace

from dialogue.engine import Step
from dialogue.messages import Event, Offer, Outcome
from dialogue.questions import Answer
from dialogue.turn import Turn
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Proposal, Stage
from teaching.lessons.preview import preview
from teaching.lessons.proposals import is_outdated, publishing


def offer(turn: Turn, kind: str, **data: object) -> Offer:
    """A button that makes one of the engine's requests."""
    return Offer(turn.say(f"lessons.offer_{kind}"), event=Event(LESSONS, kind, data))


def _report(lesson: Lesson, skill: str = "") -> Event | None:
    """Tells the engine that began the lesson how it ended."""
    outcome = {"learned": bool(skill), "skill": skill}
    return replace(lesson.then, data=lesson.then.data | outcome) if lesson.then else None


def save(turn: Turn, lesson: Lesson, proposal: Proposal) -> Step:
    if lesson.stage is Stage.PREVIEW and is_outdated(turn, proposal):
        return preview(turn, lesson, turn.say("lessons.changed_meanwhile"))
    if turn.refusals or is_outdated(turn, proposal):
        cause = turn.refusals[-1].cause if turn.refusals else turn.say("lessons.someone_else")
        text = turn.say("lessons.not_saved", cause=cause)
        return Step(text, "lesson_refused", then=_report(lesson))
    key = proposal.skills[0].key if proposal.skills and not proposal.items else lesson.skill
    step = Step(
        then=_report(lesson, key), offers=(offer(turn, "undo", until=turn.snapshot.version + 1),)
    )
    return replace(
        step,
        text=proposal.done,
        source=key or "lesson_saved",
        outcome=Outcome.ANSWERED,
        effects=(publishing(turn, proposal),),
    )


def decline(turn: Turn, lesson: Lesson) -> Step:
    return Step(turn.say("lessons.nothing_changed"), "lesson_declined", then=_report(lesson))


def on_confirmation(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if answer.value is True and lesson.proposal:
        return save(turn, lesson, lesson.proposal)
    return decline(turn, lesson)
