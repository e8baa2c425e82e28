"""The questions of a lesson that the owner answers in free words."""

from dialogue.engine import Step
from dialogue.questions import Choice, QuestionKind
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.text import shortened
from teaching.lessons import library
from teaching.lessons.lesson import Lesson, Prompt, Stage, ask, choice
from teaching.lessons.steps import suggestions
from teaching.lessons.steps.asking import scene_of

MOST_PARENTS = 6


def ask_text(
    turn: Turn, lesson: Lesson, stage: Stage, text: str, note: str = "", *names: str
) -> Step:
    choices = tuple(choice(turn, name) for name in names)
    return ask(turn, lesson, Prompt(stage, text, QuestionKind.TEXT, choices), note)


def ask_opening(turn: Turn, lesson: Lesson) -> Step:
    first = next(suggestions.starts(scene_of(turn, lesson))) if turn.snapshot.items else ""
    text = turn.say("lessons.opening" if first else "lessons.opening_without_data", step=first)
    names = ["answer", *["steps"] * bool(first), *["follow_up"] * bool(turn.snapshot.all(Skill))]
    return ask_text(turn, lesson, Stage.OPENING, text, "", *names)


def ask_parent(
    turn: Turn, lesson: Lesson, note: str = "", skills: list[Skill] | None = None
) -> Step:
    recent = [*filter(None, [library.last_skill(turn)]), *library.newest_first(turn)]
    labels = {skill.key: shortened(skill.inputs[0]) for skill in skills or recent[:MOST_PARENTS]}
    choices = tuple(Choice(key, label) for key, label in labels.items())
    prompt = Prompt(Stage.PARENT, turn.say("lessons.ask_parent"), QuestionKind.TEXT, choices)
    return ask(turn, lesson, prompt, note)


def ask_answer(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    phrase = "lessons.ask_answer_about" if lesson.topic else "lessons.ask_answer"
    text = turn.say(phrase, asked=shortened(lesson.topic or lesson.questions[0], 200))
    return ask_text(turn, lesson, Stage.ANSWER, text, note, *["steps"] * bool(turn.snapshot.items))


def ask_attachment(turn: Turn, lesson: Lesson) -> Step:
    return ask_text(turn, lesson, Stage.ANSWER, turn.say("lessons.ask_attachment"))


def ask_phrasing(turn: Turn, skill: Skill) -> Step:
    text = turn.say("lessons.ask_phrasing", question=skill.inputs[0])
    return ask_text(turn, Lesson(skill=skill.key), Stage.PHRASING, text)


def ask_question(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    parent = turn.snapshot.all(Skill).get(lesson.after)
    phrase = "ask_follow_up" if parent else "ask_last" if lesson.script else "ask_question"
    text = turn.say(f"lessons.{phrase}", question=parent.inputs[0] if parent else "")
    if lesson.answer and phrase == "ask_question":
        text = turn.say("lessons.ask_for_answer", answer=shortened(lesson.answer, 200))
    return ask_text(turn, lesson, Stage.QUESTION, text, note)
