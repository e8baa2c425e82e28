"""A lesson in progress. It is the engine's frame, so it outlives a restart and "back" works."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from dialogue.cognition.steps import AnyAction
from dialogue.definitions import Item, Json, Part
from dialogue.engine import Step
from dialogue.messages import Attachment, Event
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.text import shortened


class Stage(StrEnum):
    """What the lesson waits for. Each is the key of its question."""

    OPENING = "lesson_opening"
    PARENT = "lesson_parent"
    QUESTION = "lesson_question"
    ANSWER = "lesson_answer"
    STEP = "lesson_step"
    WORDING = "lesson_wording"
    HINT = "lesson_hint"
    PHRASING = "lesson_phrasing"
    PREVIEW = "lesson_preview"
    CONFIRM = "lesson_confirm"
    GENERALISE = "lesson_generalise"
    PARAPHRASES = "lesson_paraphrases"
    GAP = "lesson_gap"


FOUND = "found"
"""The variable in which a taught skill keeps its latest items, for its wording and follow-ups."""
VALUE = "value"
"""And its latest value."""
CURIOUS_STAGES = (Stage.GENERALISE, Stage.PARAPHRASES, Stage.GAP)
"""These follow a saved lesson, and are dropped when the owner moves on."""


class Line(Part):
    """One thing that the owner said to do, in a lesson that goes step by step."""

    kind: Literal["do", "if", "unless", "say"] = "do"
    action: AnyAction | None = None
    wording: str = ""
    subject: str = ""
    """The variable that a condition tests; by default the last result."""


class Chain(Part):
    """Cognitive actions that produce the owner's example answer."""

    label: str
    steps: tuple[AnyAction, ...]
    wording: str


class Proposal(Part):
    """What a yes would publish."""

    summary: str
    done: str
    """Said once it is published."""
    skills: tuple[Skill, ...] = ()
    items: tuple[Item, ...] = ()
    forgotten: tuple[str, ...] = ()
    basis: str = ""
    """A digest of what it replaces, as that stood when the owner was shown it."""


class Lesson(Part):
    stage: Stage = Stage.OPENING
    questions: tuple[str, ...] = ()
    topic: str = ""
    """Set when the owner named a subject, and the questions were made from it."""
    answer: str = ""
    attachments: tuple[Attachment, ...] = ()
    script: tuple[Line, ...] = ()
    chains: tuple[Chain | None, ...] = ()
    """The readings of an example, the previewed one first. None keeps the text fixed."""
    after: str = ""
    skill: str = ""
    """The key of the skill that is being changed, or that was just learned."""
    keeps_both: bool | None = None
    """Whether a skill with one of its questions keeps the others, if the owner has said."""
    hint: str = ""
    """The owner's words for how an example's answer was picked."""
    proposal: Proposal | None = None
    wonders: tuple[str, ...] = ()
    """What is left to be curious about."""
    offered: tuple[str, ...] = ()
    """The paraphrases on offer, or the item and tag of a gap."""
    then: Event | None = None

    def but(self, **changes: Any) -> "Lesson":
        return self.model_copy(update=changes)

    def as_frame(self) -> Json:
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)


@dataclass(frozen=True)
class Prompt:
    """A lesson's next question."""

    stage: Stage
    text: str
    kind: QuestionKind = QuestionKind.OWN
    choices: tuple[Choice, ...] = ()


def ask(turn: Turn, lesson: Lesson, prompt: Prompt, text: str = "") -> Step:
    is_curious = prompt.stage in CURIOUS_STAGES
    question = Question(
        prompt.stage.value,
        prompt.text,
        prompt.kind,
        prompt.choices,
        Reason(turn.say(f"lessons.why_{prompt.stage.name.lower()}")),
        verbatim=prompt.kind is QuestionKind.TEXT,
        fleeting=is_curious or prompt.stage is Stage.CONFIRM,
        lasting=bool(lesson.script) or prompt.stage is Stage.PREVIEW,
    )
    return Step(text, question=question, frame=lesson.but(stage=prompt.stage).as_frame())


def choice(turn: Turn, name: str) -> Choice:
    """A button whose value is its name. Its phrase's further wordings can be typed instead."""
    label, *aliases = turn.pack.texts(f"lessons.choose_{name}")
    return Choice(name, label, tuple(aliases))


def bullets(lines: list[str] | tuple[str, ...], most: int = 6) -> str:
    shown = [f"• {shortened(line, 200)}" for line in lines[:most]]
    return "\n".join(shown + ["• …"] * (len(lines) > most))
