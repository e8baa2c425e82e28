"""The course of a lesson: it asks for whatever is still missing, then shows the preview."""

from dialogue.engine import Step
from dialogue.questions import Answer, QuestionKind
from dialogue.turn import Turn
from language.text import Text
from teaching.lessons import saving
from teaching.lessons.dictation import tidy_answer
from teaching.lessons.lesson import Lesson, Prompt, Stage, ask, shortened
from teaching.lessons.preview import preview
from teaching.lessons.reported import read_asked, unquoted

SENDABLE = ("photo", "location", "document")
MOST_ATTACHMENTS = 10


def go_on(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    if not lesson.questions:
        prompt = Prompt(Stage.QUESTION, turn.say("lessons.ask_question"), QuestionKind.TEXT)
        return ask(turn, lesson, prompt, note)
    if not (lesson.answer or lesson.attachments):
        return ask_answer(turn, lesson, note)
    return preview(turn, lesson, note)


def ask_answer(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    phrase = "lessons.ask_answer_about" if lesson.topic else "lessons.ask_answer"
    text = turn.say(phrase, asked=shortened(lesson.topic or lesson.questions[0], 200))
    return ask(turn, lesson, Prompt(Stage.ANSWER, text, QuestionKind.TEXT), note)


def with_attachment(turn: Turn, lesson: Lesson) -> Lesson:
    attachment = turn.message.attachment
    if attachment is None or attachment.kind not in SENDABLE:
        return lesson
    return lesson.but(attachments=(*lesson.attachments, attachment)[-MOST_ATTACHMENTS:])


def with_questions(turn: Turn, lesson: Lesson, said: str, reported: bool = True) -> Lesson:
    asked = read_asked(turn.pack, said, reported)
    return lesson.but(questions=asked.questions, topic=asked.topic)


def on_question(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    return go_on(turn, with_questions(turn, lesson, answer.value, reported=False))


def on_answer(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    said, text = answer.value, Text(answer.value)
    verb = turn.pack.find("dictation.say_first", text)
    if verb and verb.start == 0 and verb.end < len(text.words):
        said = tidy_answer(turn.pack, said[text.tokens[verb.end - 1].end :])
    lesson = with_attachment(turn, lesson.but(answer=unquoted(said), chains=()))
    return go_on(turn, lesson)


def on_preview(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if answer.value == "reword":
        return ask_answer(turn, lesson)
    if answer.value == "keep_both":
        return preview(turn, lesson.but(keeps_both=True))
    return saving.on_confirmation(turn, lesson, answer)
