"""What an owner can ask for outside a lesson: how each request is heard, and how it begins."""

from collections.abc import Callable
from dataclasses import asdict

from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.questions import Answer
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.text import Text
from teaching.lessons import course, library, prompts, undoing
from teaching.lessons.curiosity import replies
from teaching.lessons.dictation import (
    after_word,
    first_lesson,
    leading,
    read_after_command,
    read_dictation,
    read_loose_dictation,
    tidy_answer,
    without_promised_attachment,
)
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Stage
from teaching.lessons.reported import EDGES
from teaching.lessons.steps.asking import scene_of
from teaching.lessons.trial import sample_question

Request = tuple[str, Json]
_PLAIN = ("undo", "redo", "skills", "gaps")
_SLASH_COMMANDS = (*_PLAIN, "teach", "curious", "followup")


def _slash_request(turn: Turn) -> Request:
    name, rest = turn.slash
    if name == "curious":
        switch = turn.pack.data("curiosity.switch")
        return name, {"wanted": switch[rest.lower()]} if rest.lower() in switch else {}
    if name == "skills" and rest:
        return "show", {"words": rest}
    return "follow_up" if name == "followup" else name, {"words": rest}


def attempt_to_teach(turn: Turn) -> Request | None:
    """The requests that are recognised from anyone, so that a guest can be told no."""
    if turn.slash[0]:
        return _slash_request(turn) if turn.slash[0] in _SLASH_COMMANDS else None
    if dictation := read_dictation(turn.pack, turn.text):
        return "dictated", asdict(dictation)
    if heard := turn.hears("requests.follow_up"):
        return "follow_up", {"words": heard["words"]}
    if heard := leading(turn.pack, "requests.teach", turn.text):
        rest = after_word(turn.text, heard.end)
        if turn.pack.match("requests.nothing_more", Text(rest)) or not Text(rest).words:
            return "teach", {}
        if rest[:1] in ":,.!\n" or leading(turn.pack, "requests.teach_what", Text(rest)):
            return "teach", {"words": rest.lstrip(f"{EDGES}.!")}
    return None


def _about_a_skill(turn: Turn) -> Request | None:
    text = turn.text
    if heard := turn.hears("requests.forget"):
        return "forget", {"words": heard["words"]}
    if heard := turn.pack.match("requests.change", text):
        answer = after_word(text, heard.gaps["answer"][0]) if heard["answer"] else ""
        return "change", {"words": heard["words"], "answer": tidy_answer(turn.pack, answer)}
    head, _, rest = text.raw.partition(": ")
    heard = turn.pack.match("requests.maybe_change", Text(head))
    if heard and len(heard["words"].split()) <= 3 and library.skills_named(turn, heard["words"]):
        said = after_word(text, heard.gaps["answer"][0]) if heard["answer"] else rest
        return "change", {"words": heard["words"], "answer": tidy_answer(turn.pack, said)}
    # These wordings have other uses, such as removing a dish, so they count only for a skill.
    for name, kind in (("maybe_forget", "forget"), ("same_as", "rephrase"), ("show", "show")):
        heard = turn.hears(f"requests.{name}")
        if heard and library.skills_called(turn, heard["words"]):
            return kind, {"words": heard["words"], "question": heard["question"]}
    return None


def owners_request(turn: Turn) -> Request | None:
    if request := attempt_to_teach(turn):
        return request
    if dictation := read_loose_dictation(turn.pack, turn.text):
        return "dictated", asdict(dictation)
    for name in _PLAIN:
        if turn.hears(f"requests.{name}"):
            return name, {}
    if turn.hears("requests.regrets") and not turn.state.top:
        return "regret", {}
    for name, wanted in (("be_curious", True), ("stop_asking", False)):
        if turn.hears(f"requests.{name}"):
            return "curious", {"wanted": wanted}
    if turn.command == "more":
        events = (offer.event for offer in turn.state.said.offers if offer.event)
        return next(
            ((e.kind, e.data) for e in events if e.engine == LESSONS and "start" in e.data), None
        )
    if turn.slash[0] == "forget" and turn.slash[1]:  # alone, it erases the sender's own messages
        return "forget", {"words": turn.slash[1]}
    return None if turn.slash[0] else _about_a_skill(turn)


def _dictated(turn: Turn, data: Json) -> Step:
    """A lesson that still waits for its question takes it from here."""
    frame = turn.state.frame_of(LESSONS)
    lesson = Lesson.model_validate(frame.data) if frame else Lesson()
    if lesson.stage is Stage.STEP and not data["answer"]:
        lesson = course.finished(lesson, scene_of(turn, lesson))
    elif lesson.stage not in (Stage.OPENING, Stage.QUESTION):
        lesson = Lesson()
    said, rest = first_lesson(turn.pack, data["answer"])
    answer = without_promised_attachment(turn.pack, said)
    lesson = course.with_questions(turn, lesson.but(answer=answer), data["asked"])
    lesson = course.with_attachment(turn, lesson)
    if data["after"] is not None and not (lesson.after and not data["after"]):
        return course.with_parent(turn, lesson, data["after"])
    if answer != said and lesson.questions and not lesson.attachments:
        return prompts.ask_attachment(turn, lesson)
    return course.go_on(turn, lesson, rest and turn.say("lessons.one_at_a_time", rest=rest))


def _teach(turn: Turn, data: Json) -> Step:
    words = data.get("words", "")
    if heard := leading(turn.pack, "requests.how_to_answer", Text(words)):
        words = after_word(heard.text, heard.end)
    if not Text(words).words:
        return prompts.ask_opening(turn, Lesson())
    dictation = read_after_command(turn.pack, words)
    if dictation.answer and not leading(turn.pack, "steps.opening_verb", Text(words)):
        return _dictated(turn, asdict(dictation))
    return course.on_opening(turn, Lesson(), Answer("", words))


def _follow_up(turn: Turn, data: Json) -> Step:
    if data.get("skill") in turn.snapshot.all(Skill):
        return course.go_on(turn, Lesson(after=data["skill"]))
    if data.get("words"):
        return course.with_parent(turn, Lesson(), data["words"])
    return prompts.ask_parent(turn, Lesson())


def _change(turn: Turn, skill: Skill, data: Json) -> Step:
    return _answer(turn, {"skill": skill.key, "answer": data.get("answer", "")})


def _answer(turn: Turn, data: Json) -> Step:
    """New words for a skill keep its place after another, and its photos."""
    lesson = Lesson.model_validate(data)
    if skill := turn.snapshot.all(Skill).get(lesson.skill):
        lesson = lesson.but(after=next(iter(skill.after), ""))
        if not lesson.questions:
            kept = lesson.attachments or (skill.attachments if lesson.answer else ())
            lesson = lesson.but(
                questions=(sample_question(turn.snapshot, skill),), attachments=kept
            )
    return course.go_on(turn, lesson)


def _rephrase(turn: Turn, skill: Skill, data: Json) -> Step:
    if not data.get("question"):
        return prompts.ask_phrasing(turn, skill)
    return course.on_phrasing(turn, Lesson(skill=skill.key), Answer("", data["question"]))


def _for_a_skill(
    kind: str, act: Callable[[Turn, Skill, Json], Step]
) -> Callable[[Turn, Json], Step]:
    def begin(turn: Turn, data: Json) -> Step:
        if "skill" in data:
            found = list(filter(None, [turn.snapshot.all(Skill).get(data["skill"])]))
        else:
            found = library.skills_called(turn, data["words"])
        if kind == "change" and not found and data.get("words"):
            topic = turn.say("requests.about", topic=data["words"])
            lesson = course.with_questions(turn, Lesson(answer=data["answer"]), topic)
            return course.go_on(turn, lesson, turn.say("requests.no_such_skill"))
        return (
            act(turn, found[0], data)
            if len(found) == 1
            else library.which_one(turn, kind, found, data)
        )

    return begin


BEGIN: dict[str, Callable[[Turn, Json], Step]] = {
    "answer": _answer,
    "phrasings": lambda turn, data: course.add_phrasings(turn, Lesson.model_validate(data)),
    "dictated": _dictated,
    "teach": _teach,
    "follow_up": _follow_up,
    "skills": library.list_skills,
    "show": _for_a_skill("show", library.show),
    "forget": _for_a_skill("forget", library.forget),
    "change": _for_a_skill("change", _change),
    "rephrase": _for_a_skill("rephrase", _rephrase),
    "undo": undoing.undo,
    "redo": undoing.redo,
    "regret": undoing.offer_to_undo,
    "gaps": replies.list_gaps,
    "curious": replies.switch,
}
