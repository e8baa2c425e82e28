"""The engine for lessons. It hears owners; a guest who tries to teach is told so."""

from collections.abc import Callable, Iterator

from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Role
from dialogue.questions import Answer
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from teaching.lessons import course, saving, undoing
from teaching.lessons.dictation import read_dictation
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Stage
from teaching.lessons.preview import preview_phrasings


def _dictated(turn: Turn, data: Json) -> Step:
    lesson = course.with_questions(turn, Lesson(answer=data["answer"]), data["asked"])
    return course.go_on(turn, course.with_attachment(turn, lesson))


def _phrasings(turn: Turn, data: Json) -> Step:
    lesson = Lesson.model_validate(data)
    skill = turn.snapshot.all(Skill).get(lesson.skill)
    return preview_phrasings(turn, lesson, skill) if skill else saving.decline(turn, lesson)


REQUESTS: dict[str, Callable[[Turn, Json], Step]] = {
    "answer": lambda turn, data: course.go_on(turn, Lesson.model_validate(data)),
    "phrasings": _phrasings,
    "dictated": _dictated,
    "undo": undoing.undo,
    "redo": undoing.redo,
}
STAGES: dict[Stage, Callable[[Turn, Lesson, Answer], Step]] = {
    Stage.QUESTION: course.on_question,
    Stage.ANSWER: course.on_answer,
    Stage.PREVIEW: course.on_preview,
    Stage.CONFIRM: saving.on_confirmation,
}


class LessonsEngine(Engine):
    name = LESSONS
    family = "teaching"

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if turn.slash[0] in ("undo", "redo"):
            yield Bid(Tier.COMMAND, turn.slash[0])
        elif (dictation := read_dictation(turn.pack, turn.text)) and dictation.has_verb:
            yield Bid(Tier.COMMAND, "dictated", data=vars(dictation))

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if turn.speaker.role is not Role.OWNER:
            return Step(turn.say("lessons.owners_only"), "owners_only")
        if isinstance(cue, Answer):
            lesson = Lesson.model_validate(frame)
            return STAGES[lesson.stage](turn, lesson, cue)
        return REQUESTS[cue.source if isinstance(cue, Bid) else cue.kind](turn, cue.data)
