"""Teaching from a transcript or the review queue, by the same rules as a lesson in the chat."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import timezone

from bots.dry_runs import dry_run
from bots.engines import ENGINES
from bots.masking import MASK, masked
from bots.models import Turn
from dialogue import turn as dialogue
from dialogue.definitions import Change
from dialogue.messages import Message, Outcome, Reply, Speaker
from dialogue.skills.skill import ANSWER, Skill
from dialogue.snapshot import Snapshot
from dialogue.state import State
from teaching.lessons.rivals import distinct, make_room, new_key

MOST_SUGGESTED = 4


def is_teachable(turn: Turn) -> bool:
    """Knowledge outlives a guest's data, so nothing about their health may enter it."""
    is_typed = turn.text and not turn.text.startswith("/") and not turn.stored_message.get("button")
    return bool(is_typed) and not turn.sensitive and MASK not in masked(turn.text)


def _hearing(snapshot: Snapshot, text: str) -> dialogue.Turn:
    look_up = dry_run(snapshot).look_up
    return dialogue.Turn(
        snapshot, ENGINES, State(), Speaker(), Message(text), timezone.now(), look_up
    )


def fixed_skill(snapshot: Snapshot, turn: Turn) -> Skill | None:
    """The skill whose fixed words were the answer. One that works on the data has an editor."""
    skill = snapshot.all(Skill).get(turn.source)
    was_used = turn.engine == "skills" and turn.outcome == Outcome.ANSWERED
    return skill if skill and was_used and not (skill.steps or skill.slot_names) else None


def nearest_skills(snapshot: Snapshot, text: str, picked: str = "") -> list[Skill]:
    skills, matches = snapshot.all(Skill), _hearing(snapshot, text).matches("skills")
    keys = dict.fromkeys([picked, *(match.phrasing.source for match in matches)])
    return [skills[key] for key in keys if key in skills][:MOST_SUGGESTED]


def answer_now(snapshot: Snapshot, text: str) -> Reply | None:
    """What the bot has learned to say to it meanwhile, if anything."""
    reply = dry_run(snapshot).say(text)
    is_answer = reply.outcome in (Outcome.ANSWERED, Outcome.ASKED) and reply.engine != "smalltalk"
    return reply if is_answer else None


@dataclass(frozen=True)
class Lesson:
    skill: Skill
    changes: list[Change]
    robbed: list[str]
    """Other skills that lose a question to it."""
    forgotten: list[str]
    """Those that lose their last, and are removed."""


def _lesson(snapshot: Snapshot, skill: Skill) -> Lesson:
    put, forgotten = make_room(_hearing(snapshot, ""), skill)
    changes = [*(Change.remove(Skill, key) for key in forgotten), *map(Change.put, put)]
    return Lesson(skill, changes, [other.key for other in put[1:]], list(forgotten))


def new_answer(snapshot: Snapshot, questions: Sequence[str], answer: str) -> Lesson:
    key = new_key(_hearing(snapshot, ""), questions[0])
    return _lesson(
        snapshot, Skill(key=key, inputs=distinct(questions), outputs={ANSWER: (answer,)})
    )


def more_phrasings(snapshot: Snapshot, questions: Sequence[str], skill: Skill) -> Lesson:
    inputs = distinct([*skill.inputs, *questions])
    return _lesson(snapshot, Skill.model_validate(skill.as_json() | {"inputs": inputs}))


def other_answer(skill: Skill, answer: str) -> Lesson:
    outputs = skill.outputs | {ANSWER: (answer,)}
    changed = Skill.model_validate(skill.as_json() | {"outputs": outputs})
    return Lesson(changed, [Change.put(changed)], [], [])
