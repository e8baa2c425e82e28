"""The engine for lessons. It hears owners; a guest who tries to teach is told so."""

from collections.abc import Callable, Iterator, Sequence

from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.messages import Offer, Outcome, Role
from dialogue.questions import Answer
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from language.text import name_key
from teaching.lessons import course, news, requests, saving
from teaching.lessons.curiosity import replies
from teaching.lessons.dictation import after_word, leading, tidy_answer
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import CURIOUS_STAGES, Lesson, Stage
from teaching.lessons.reported import is_question
from teaching.lessons.steps.asking import scene_of
from teaching.lessons.steps.reading import understood

REPLY = "lesson_reply"
YIELDING_SCORE = 0.9
"""Below the manager's, which may read the message as an answer to the open question."""
_PROPOSING = (Stage.PREVIEW, Stage.CONFIRM)
_WRITING = (Stage.QUESTION, Stage.ANSWER, Stage.WORDING, Stage.PHRASING, Stage.PARENT, Stage.HINT)
_STAGES: dict[Stage, Callable[[Turn, Lesson, Answer], Step]] = {
    Stage.OPENING: course.on_opening,
    Stage.PARENT: course.on_parent,
    Stage.QUESTION: course.on_question,
    Stage.ANSWER: course.on_answer,
    Stage.STEP: course.on_step,
    Stage.WORDING: course.on_wording,
    Stage.HINT: course.on_hint,
    Stage.PHRASING: course.on_phrasing,
    Stage.PREVIEW: course.on_preview,
    Stage.CONFIRM: saving.on_confirmation,
    **dict.fromkeys(CURIOUS_STAGES, replies.on_reply),
}


class LessonsEngine(Engine):
    name = LESSONS
    family = "teaching"

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        for name in ("teach", "skills", "undo"):
            yield MenuCommand(name, snapshot.pack.say(f"requests.menu_{name}"), (Role.OWNER,))

    def starters(self, turn: Turn) -> Iterator[Offer]:
        if turn.speaker.role is Role.OWNER:
            yield saving.offer(turn, "teach")

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if turn.speaker.role is not Role.OWNER:
            yield from _refusal(turn)
            return
        lesson = Lesson.model_validate(frame) if frame and turn.is_asking(LESSONS) else None
        reply = _reply_bid(turn, lesson) if lesson and not turn.slash[0] else None
        if reply:
            yield reply
        if not (reply and reply.score == 1) and (request := _request_bid(turn, lesson)):
            yield request

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        frame = turn.state.frame_of(LESSONS)
        is_in_a_lesson = frame is not None and frame.question.key not in CURIOUS_STAGES
        if turn.speaker.role is Role.OWNER and not is_in_a_lesson:
            yield from news.bids(turn, rivals)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if turn.speaker.role is not Role.OWNER:
            return Step(turn.say("lessons.owners_only"), "owners_only")
        if isinstance(cue, Bid) and cue.source == REPLY:
            cue = Answer(REPLY, cue.data["value"])
        if isinstance(cue, Answer):
            lesson = Lesson.model_validate(frame)
            return _STAGES[lesson.stage](turn, lesson, cue)
        kind = cue.source if isinstance(cue, Bid) else cue.kind
        if kind == "unsaved":
            return Step(turn.say("lessons.unsaved"), "undo", aside=True)
        return requests.BEGIN[kind](turn, cue.data)

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        if turn.speaker.role is not Role.OWNER or turn.slash[0] or not turn.text.words:
            return step
        if not all(frame.question.fleeting for frame in turn.state.frames):
            return step
        if step.outcome in (Outcome.UNKNOWN, Outcome.CLARIFY):
            return news.with_a_lesson_on_offer(turn, step)
        is_from_data = winner == "catalogue" and not step.question and not step.sensitive
        return news.with_a_caution(turn, step) if is_from_data else step


def _refusal(turn: Turn) -> Iterator[Bid]:
    """A guest's real message may only sound like a lesson, so this yields unless it is plain."""
    if attempt := requests.attempt_to_teach(turn):
        data = attempt[1]
        is_whole = data.get("has_verb") and data["answer"] and not data["answer"].endswith("?")
        is_plain = turn.slash[0] or (is_whole and not turn.state.top)
        yield Bid(Tier.COMMAND if is_plain else Tier.FREE_TEXT, "owners_only", YIELDING_SCORE)


def _request_bid(turn: Turn, lesson: Lesson | None) -> Bid | None:
    request = requests.owners_request(turn)
    if request is None:
        return None if lesson and lesson.stage in _WRITING else news.announcement(turn)
    kind, data = request
    if lesson and lesson.stage not in CURIOUS_STAGES:
        if turn.command:
            return None
        if kind == "undo":
            return Bid(Tier.COMMAND, "unsaved")
        is_whole_lesson = kind == "dictated" and data["has_verb"]
        if lesson.stage in _WRITING and not (turn.slash[0] or is_whole_lesson):
            return None
    elif turn.command == "cancel" and not lesson and turn.state.top:
        return None
    return Bid(Tier.COMMAND, kind, data=data)


def _reply_bid(turn: Turn, lesson: Lesson) -> Bid | None:
    """For the answers that the manager cannot read by itself."""
    if lesson.stage in CURIOUS_STAGES:
        if turn.command == "cancel" and not turn.hears("requests.maybe_forget"):
            return Bid(Tier.COMMAND, REPLY, data={"value": "enough"})
        data = replies.read_reply(turn, lesson)
        return Bid(Tier.ANSWER, REPLY, data=data) if data else None
    if lesson.proposal and lesson.stage in _PROPOSING and turn.hears("requests.agrees"):
        return Bid(Tier.ANSWER, REPLY, data={"value": True})
    if lesson.stage is Stage.PREVIEW:
        return _correction(turn, lesson)
    return _step_bid(turn, lesson) if lesson.stage is Stage.STEP else None


def _correction(turn: Turn, lesson: Lesson) -> Bid | None:
    """At the preview: "no, say …", "I mean the cheapest", or a photo to go with the answer."""
    verb = None if lesson.script else leading(turn.pack, "requests.say_instead", turn.text)
    answer = tidy_answer(turn.pack, after_word(turn.text, verb.end)) if verb else ""
    attachment = turn.message.attachment
    if not answer and lesson.chains and (meant := turn.hears("requests.means")):
        return Bid(Tier.ANSWER, REPLY, data={"value": {"hint": meant["hint"]}})
    if (answer and not turn.command) or (attachment and attachment.kind in ("photo", "location")):
        return Bid(Tier.ANSWER, REPLY, data={"value": {"answer": answer}})
    return None


def _step_bid(turn: Turn, lesson: Lesson) -> Bid | None:
    said, top = turn.message.text, turn.state.top
    labels = {name_key(choice.label) for choice in top.question.choices} if top else set()
    if not turn.text.words or name_key(said) in labels:
        return None
    scene = scene_of(turn, lesson)
    if understood(scene, said):
        return Bid(Tier.ANSWER if turn.command else Tier.COMMAND, REPLY, data={"value": said})
    # A question that names nothing in the steps is a side question, if another engine has it.
    is_the_lessons = not lesson.questions and scene.is_named_in(turn.text)
    is_aside = is_question(turn.pack, said) and not is_the_lessons
    return Bid(
        Tier.FREE_TEXT if is_aside else Tier.ANSWER, REPLY, YIELDING_SCORE, data={"value": said}
    )
