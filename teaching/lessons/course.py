"""The course of a lesson: it asks for whatever is still missing, then shows the preview."""

from dataclasses import replace

from dialogue.cognition.memory import CannotRun
from dialogue.engine import Step
from dialogue.names import category_names
from dialogue.questions import Answer
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT
from dialogue.turn import COMMANDS, Turn
from language.text import Text, shortened
from teaching.lessons import library, prompts, saving
from teaching.lessons.dictation import (
    after_word,
    leading,
    question_and_answer,
    read_dictation,
    tidy_answer,
)
from teaching.lessons.examples.search import Example, readings_of
from teaching.lessons.lesson import Chain, Lesson, Stage
from teaching.lessons.preview import preview, preview_phrasings
from teaching.lessons.reported import is_question, read_asked, unquoted
from teaching.lessons.steps import suggestions
from teaching.lessons.steps.asking import ask_step, results, scene_of
from teaching.lessons.steps.clauses import Unread
from teaching.lessons.steps.reading import presenting, read_steps, understood
from teaching.lessons.steps.script import Scene, place_in
from teaching.lessons.trial import memory_after

SENDABLE = ("photo", "location", "document")
MOST_ATTACHMENTS = 10


def go_on(turn: Turn, lesson: Lesson, note: str = "") -> Step:
    texts = map(Text, lesson.questions)
    if taken := next((t for t in texts if any(_is_command(turn, t, c) for c in COMMANDS)), None):
        note, lesson = (
            turn.say("lessons.cannot_be_a_command", question=taken.raw),
            lesson.but(questions=()),
        )
    if not lesson.questions:
        return prompts.ask_question(turn, lesson, note)
    if lesson.script:
        # With steps, <brackets> would make a slot that no step reads.
        questions = tuple(SLOT.sub(r"\1", question) for question in lesson.questions)
        return preview(turn, lesson.but(questions=questions), note)
    if not (lesson.answer or lesson.attachments):
        return prompts.ask_answer(turn, lesson, note)
    return preview(turn, lesson.but(chains=_readings(turn, lesson)), note)


def _readings(turn: Turn, lesson: Lesson) -> tuple[Chain | None, ...]:
    question = lesson.questions[0]
    if not lesson.answer or SLOT.search(question):
        return ()
    memory = memory_after(turn, lesson.after)
    chains = readings_of(memory, Example(question, lesson.answer, lesson.hint, bool(lesson.topic)))
    old = turn.snapshot.all(Skill).get(lesson.skill)
    # A new price in "our signature dish is …" must not turn it into "the dearest dish".
    stays_fixed = chains and old and not (old.steps or lesson.hint)
    return (None, *filter(None, chains)) if stays_fixed else chains


def on_hint(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    """One example fits many chains. A few words on how it was picked tell them apart."""
    if answer.chosen:
        return ask_step(turn, lesson, scene_of(turn, lesson))
    hinted = lesson.but(hint=answer.value)
    chains = _readings(turn, hinted)
    if chains and chains[0]:
        return preview(turn, hinted.but(chains=chains))
    text = turn.say("lessons.hint_in_vain", answer=shortened(lesson.answer, 200))
    return preview(turn, lesson.but(chains=(None, *filter(None, chains))), text)


def _is_command(turn: Turn, text: Text, command: str) -> bool:
    return command != "more" and turn.pack.match(f"commands.{command}", text) is not None


def with_attachment(turn: Turn, lesson: Lesson) -> Lesson:
    attachment = turn.message.attachment
    if attachment is None or attachment.kind not in SENDABLE:
        return lesson
    return lesson.but(attachments=(*lesson.attachments, attachment)[-MOST_ATTACHMENTS:])


def with_questions(turn: Turn, lesson: Lesson, said: str, reported: bool = True) -> Lesson:
    asked = read_asked(turn.pack, said, reported)
    return lesson.but(questions=asked.questions, topic=asked.topic)


def with_parent(turn: Turn, lesson: Lesson, words: str) -> Step:
    found = library.skills_called(turn, words)
    if len(found) == 1:
        return go_on(turn, lesson.but(after=found[0].key))
    return prompts.ask_parent(
        turn, lesson, turn.say("lessons.no_such_parent") if words and not found else "", found
    )


def _taking(turn: Turn, lesson: Lesson, before: Scene, scene: Scene) -> Step:
    """Goes on from new steps: to the next, or once the answer is complete to the question."""
    shown = results(turn, before, scene)
    lesson = lesson.but(script=scene.script, answer="", chains=())
    if scene.place.is_complete:
        return go_on(turn, lesson, shown)
    return ask_step(turn, lesson, scene, shown)


def _sounds_like_a_guest(turn: Turn, said: str) -> bool:
    text = Text(said)
    if leading(turn.pack, "steps.opening_verb", text):
        return False
    return is_question(turn.pack, said) or bool(turn.pack.match("steps.a_guests_request", text))


def _as_steps(turn: Turn, lesson: Lesson, said: str) -> Step | None:
    """Where other words are expected, only an unmistakable instruction counts as a step."""
    if not turn.snapshot.items or _sounds_like_a_guest(turn, said):
        return None
    before = scene_of(turn, lesson)
    scene = understood(before, said, needs_verb=True)
    if scene is None or [line.kind for line in scene.script[len(before.script) :]] in ([], ["say"]):
        return None
    return _taking(turn, lesson, before, scene)


def on_opening(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if not answer.chosen:
        if step := _as_steps(turn, lesson, answer.value):
            return step
        has_verb = leading(turn.pack, "steps.opening_verb", Text(answer.value))
        is_a_kind = "?" not in answer.value and category_names(turn.snapshot).look_up(answer.value)
        if turn.snapshot.items and (has_verb or is_a_kind):
            return on_step(turn, lesson, answer)
        return on_question(turn, lesson, answer)
    if answer.value == "steps":
        return ask_step(turn, lesson, scene_of(turn, lesson))
    return prompts.ask_parent(turn, lesson) if answer.value == "follow_up" else go_on(turn, lesson)


def on_parent(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if answer.chosen:
        return go_on(turn, lesson.but(after=answer.value))
    return with_parent(turn, lesson, answer.value)


def on_question(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    said, text = answer.value, Text(answer.value)
    if turn.hears("requests.declines"):
        return saving.decline(turn, lesson)
    is_more = lesson.script or lesson.after
    if is_more and (step := _as_steps(turn, lesson, said)):
        return step
    if lead := leading(turn.pack, "requests.the_question_is", text):
        said = after_word(text, lead.end)
    elif dictation := read_dictation(turn.pack, text):
        return go_on(turn, with_questions(turn, lesson, dictation.asked))
    elif not (lesson.answer or lesson.script) and (both := question_and_answer(turn.pack, text)):
        return go_on(turn, with_questions(turn, lesson.but(answer=both.answer), both.asked, False))
    return go_on(turn, with_questions(turn, lesson, said, reported=bool(lead)))


def on_answer(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    if answer.chosen:
        return ask_step(turn, lesson, scene_of(turn, lesson))
    said, text = answer.value, Text(answer.value)
    verb = leading(turn.pack, "requests.the_answer_is", text)
    if verb and verb.end < len(text.words):
        said = tidy_answer(turn.pack, after_word(text, verb.end))
    elif turn.pack.match("steps.instead_of_an_answer", text) and (
        step := _as_steps(turn, lesson, said)
    ):
        return step
    if not said and with_attachment(turn, lesson) == lesson:
        return prompts.ask_answer(turn, lesson, turn.say("lessons.cannot_send"))
    return go_on(turn, with_attachment(turn, lesson.but(answer=unquoted(said) or lesson.answer)))


def on_phrasing(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    return add_phrasings(turn, with_questions(turn, lesson, answer.value, reported=False))


def add_phrasings(turn: Turn, lesson: Lesson) -> Step:
    skill = turn.snapshot.all(Skill).get(lesson.skill)
    if skill is None or not lesson.questions:
        return saving.decline(turn, lesson)
    return preview_phrasings(turn, lesson, skill)


def _on_step_button(turn: Turn, lesson: Lesson, scene: Scene, name: str) -> Step | None:
    if name in suggestions.MENUS:
        return ask_step(turn, lesson, scene, steps=suggestions.menu(scene, name))
    if name == "menus":
        return ask_step(turn, lesson, scene)
    if name == "present" and scene.subject is not None:
        return _taking(turn, lesson, scene, presenting(scene))
    if name == "wording":
        text = turn.say("lessons.ask_wording")
        return prompts.ask_text(turn, lesson.but(script=scene.script), Stage.WORDING, text)
    return None


def on_step(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    scene, said = scene_of(turn, lesson), answer.value
    if answer.chosen and (step := _on_step_button(turn, lesson, scene, said)):
        return step
    complaint = turn.say("steps.not_understood")
    try:
        if read := read_steps(scene, said):
            return _taking(turn, lesson, scene, read)
    except Unread as unread:
        complaint = turn.say(f"steps.{unread.phrase}", words=shortened(unread.words))
    except CannotRun as error:
        complaint = turn.say("steps.cannot_run", cause=error)
    if lesson.script and not lesson.questions and gives_the_question(turn, said):
        return on_question(turn, finished(lesson, scene), answer)
    step = ask_step(turn, lesson, scene, steps=suggestions.nearest(scene, said))
    return replace(step, text=f"{complaint} {turn.say('steps.suggestions')}")


def gives_the_question(turn: Turn, said: str) -> bool:
    announced = leading(turn.pack, "requests.the_question_is", Text(said))
    return bool(
        announced or read_dictation(turn.pack, Text(said)) or _sounds_like_a_guest(turn, said)
    )


def finished(lesson: Lesson, scene: Scene) -> Lesson:
    """With the result presented, if the owner went straight to the question."""
    is_open = scene.subject is not None and not place_in(scene.script).otherwise_of
    return lesson.but(script=(presenting(scene) if is_open else scene).script)


def on_wording(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    scene = scene_of(turn, lesson)
    if scene.subject is None:
        return ask_step(turn, lesson, scene)
    return _taking(turn, lesson, scene, presenting(scene, unquoted(answer.value)))


def on_preview(turn: Turn, lesson: Lesson, answer: Answer) -> Step:
    value, chains = answer.value, lesson.chains
    if isinstance(value, dict):
        if "hint" in value:
            return on_hint(turn, lesson, Answer("", value["hint"]))
        changed = lesson.but(answer=value["answer"] or lesson.answer)
        return go_on(turn, with_attachment(turn, changed))
    if value == "reword":
        return prompts.ask_answer(turn, lesson.but(answer="", attachments=()))
    if value in ("keep_both", "replace"):
        return preview(turn, lesson.but(keeps_both=value == "keep_both"))
    if value == "hint":
        return prompts.ask_text(turn, lesson, Stage.HINT, turn.say("lessons.ask_hint"), "", "steps")
    if isinstance(value, str):
        place = int(value.removeprefix("chain "))
        return preview(
            turn, lesson.but(chains=(chains[place], *chains[:place], *chains[place + 1 :]))
        )
    return saving.on_confirmation(turn, lesson, answer)
