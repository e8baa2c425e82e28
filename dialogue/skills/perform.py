"""Runs a skill whose slots are filled, and words what it found."""

from collections.abc import Mapping

from dialogue.asked_time import time_asked
from dialogue.cognition.guest import for_the_guest
from dialogue.cognition.memory import RESULT, CannotRun, Held, Items, Value, WorkingMemory, is_empty
from dialogue.cognition.run import Run, run
from dialogue.commands import person_offer
from dialogue.definitions import Scalar
from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.hours import schedule_text
from dialogue.messages import Outcome
from dialogue.reasons import Reason
from dialogue.skills.output import UnknownValue, word
from dialogue.skills.skill import ANSWER, EMPTY, Skill
from dialogue.slots import takes_items
from dialogue.turn import Turn
from dialogue.wording import capitalised, paragraphs


def memory_for(turn: Turn, skill: Skill, values: Mapping[str, Scalar]) -> WorkingMemory:
    snapshot = turn.snapshot
    variables: dict[str, Held] = {
        slot.name: Items(snapshot.items.rows([str(values[slot.name])]))
        if takes_items(snapshot, slot.type)
        else Value(values[slot.name], snapshot.tag(slot.type.tag or slot.name))
        for slot in skill.typed_slots(snapshot)
        if slot.name in values
    }
    memory = WorkingMemory(snapshot, turn.local_now, turn.state.context, variables)
    return for_the_guest(memory, turn, time_asked(turn))


def _timed_answer(turn: Turn, skill: Skill, memory: WorkingMemory) -> str:
    """Asked about a whole day, an answer that holds for only a part of it says when."""
    at, until = memory.asked_time
    holding = [timed for timed in skill.timed_answers if timed.holds(at, until)]
    if holding and (until is None or not holding[0].hours):
        return holding[0].answer
    usual = skill.outputs.get(ANSWER, ())[:1]
    lines = [
        turn.say("hours.line", days=capitalised(schedule_text(one, turn.pack)), hours=one.answer)
        for one in holding or (() if usual or skill.steps else skill.timed_answers)
    ]
    otherwise = [turn.say("hours.otherwise", answer=answer) for answer in usual if lines]
    return "\n".join([*lines, *otherwise])


def _wording(turn: Turn, skill: Skill, ran: Run) -> str:
    name = ran.memory.output
    if not name:
        name = EMPTY if ran.result is not None and is_empty(ran.result) else ANSWER
    if name == ANSWER and (timed := _timed_answer(turn, skill, ran.memory)):
        return timed
    if wordings := skill.outputs.get(name):
        return turn.random.choice(wordings)
    if name == EMPTY and isinstance(ran.result, Items):
        return turn.say("skills.nothing_found")
    return f"<{RESULT}>" if ran.result is not None else ""


def _cannot_answer(turn: Turn, skill: Skill, phrase: str, reason: Reason) -> Step:
    return Step(
        turn.say(phrase),
        skill.key,
        Outcome.UNKNOWN,
        reason,
        offers=(person_offer(turn),),
        effects=(QueueForReview("unknown", turn.message.text, skill.key),),
    )


def perform(turn: Turn, skill: Skill, values: Mapping[str, Scalar], matched: Reason) -> Step:
    """`matched` says why this skill was chosen, which is all the reason that a fixed answer has."""
    memory = memory_for(turn, skill, values)
    given = dict(memory.variables)
    try:
        ran = run(skill.steps, memory)
    except CannotRun as error:
        cause = Reason(str(error), private=True)
        reason = Reason(turn.say("skills.cannot_run_reason"), (cause,))
        return _cannot_answer(turn, skill, "skills.cannot_run", reason)
    reason = ran.reason() if any(done.clause for _, done in ran.done) else matched
    try:
        worded = word(_wording(turn, skill, ran), memory, tuple(given))
    except UnknownValue:
        return _cannot_answer(turn, skill, "skills.value_unknown", reason)
    kept = {name: held for name, held in memory.variables.items() if name != RESULT}
    return Step(
        paragraphs(worded.text, ran.caveats()),
        skill.key,
        reason=reason,
        items=worded.items,
        pages=worded.pages,
        attachments=skill.attachments,
        context={name: memory.store(held) for name, held in kept.items()} | memory.remembered,
        trace={"skill": skill.key, "slots": dict(values), "matched": matched.data},
    )
