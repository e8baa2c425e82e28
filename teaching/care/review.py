"""/review goes through what guests asked in vain: teach it, attach it to a skill, or ignore it."""

from collections.abc import Iterator
from dataclasses import replace

from dialogue.definitions import Json
from dialogue.dry_run import DryRun
from dialogue.effects import Effect
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Message, Outcome
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened
from teaching.care import digest
from teaching.care.effects import REVIEW as TOPIC
from teaching.care.effects import CloseQuestions, Group, OpenFlags, OpenGroups
from teaching.desk import EVERYONE, Action, DeskEngine, counted
from teaching.lessons.events import learn_answer, learn_phrasings
from teaching.lessons.news import as_answer
from teaching.lessons.reported import is_question
from teaching.updates.stale import mending_offers, misquoted_prices, stale_text

MOST_WORDINGS = 5
MOST_SKILLS_OFFERED = 4
MOST_RETRIED = 40
MOST_PASSED = 200
_TYPED_ANSWER_SCORE = 0.985
"""Above plain news and below a stated fact."""


def _is_answered_now(turn: Turn, text: str) -> bool:
    reply = DryRun(turn.snapshot, turn.engines, turn.now).say(text)
    return reply.outcome in (Outcome.ANSWERED, Outcome.ASKED) and reply.engine != "smalltalk"


def _still_open(turn: Turn, passed: list[str], answered: list[str]) -> Iterator[Group]:
    """Moves what the bot has learned meanwhile to `answered`."""
    retried = 0
    for group in turn.look_up(OpenGroups()):
        wordings: list[str] = []
        for text in (text for text in group.wordings if text not in passed):
            retried += 1
            is_answered = retried <= MOST_RETRIED and _is_answered_now(turn, text)
            (answered if is_answered else wordings).append(text)
        if wordings:
            yield replace(group, wordings=tuple(wordings))


def review(turn: Turn, data: Json) -> Step:
    """`passed` has the wordings dealt with in this sitting, which the queue may not show yet."""
    passed, answered = data.get("passed", [])[-MOST_PASSED:], list[str]()
    groups = list(_still_open(turn, passed, answered))
    effects = (CloseQuestions(tuple(answered), taught=True),) if answered else ()
    if groups:
        step = _ask_about(turn, groups[0], passed)
        heading = "" if passed else counted(turn, "review.heading", len(groups))
        return replace(step, text=heading, effects=effects)
    flags, stale = len(turn.look_up(OpenFlags())), list(misquoted_prices(turn.snapshot))
    text = paragraphs(
        TOPIC.say(turn, "finished" if passed else "nothing"),
        counted(turn, "review.flags", flags) if flags else "",
        stale_text(turn, stale),
    )
    offers = [] if digest.is_on(turn) else [TOPIC.offer(turn, "digest_on")]
    return Step(text, offers=(*mending_offers(turn, stale), *offers), effects=effects)


def _ask_about(turn: Turn, group: Group, passed: list[str]) -> Step:
    shown = group.wordings[:MOST_WORDINGS]
    heading = (
        counted(turn, "review.asked", group.count) if group.count else TOPIC.say(turn, "alone")
    )
    lines = [heading, *(f"• {shortened(t, 200)}" for t in shown)]
    values = ["teach", "attach", "ignore", "skip", "apart", "stop"]
    if len(group.wordings) == 1:
        values.remove("apart")
    if not turn.snapshot.all(Skill):
        values.remove("attach")
    question = Question(
        "what_to_do",
        paragraphs("\n".join(lines), TOPIC.say(turn, "what_to_do")),
        choices=tuple(TOPIC.choice(turn, value) for value in values),
        reason=Reason(TOPIC.say(turn, "reason")),
        fleeting=True,
    )
    frame = {"wordings": list(group.wordings), "picked": group.chosen, "passed": passed}
    return Step(question=question, frame=frame)


def _go_on(turn: Turn, data: Json, text: str = "", *effects: Effect) -> Step:
    step = review(turn, {"passed": [*data["passed"], *data["wordings"]]})
    return replace(step, text=paragraphs(text, step.text), effects=(*effects, *step.effects))


def _sitting(data: Json) -> Json:
    return {"wordings": data["wordings"], "passed": data["passed"]}


def teach(turn: Turn, data: Json) -> Step:
    then = TOPIC.event("after_lesson", **_sitting(data))
    return Step(
        then=learn_answer(data["wordings"][:MOST_WORDINGS], data.get("answer", ""), then=then)
    )


def decide(turn: Turn, data: Json) -> Step:
    wordings = data["wordings"]
    match data["value"]:
        case "teach":
            return teach(turn, data)
        case "attach":
            return _ask_for_skill(turn, data, wordings[0])
        case "ignore":
            closed = CloseQuestions(tuple(wordings), taught=False)
            return _go_on(turn, data, TOPIC.say(turn, "ignored"), closed)
        case "apart":
            return _ask_about(turn, Group((wordings[0],), 0, data["picked"]), data["passed"])
        case "skip":
            return _go_on(turn, data)
    return Step(TOPIC.say(turn, "stopped"))


def _nearest_skills(turn: Turn, words: str, picked: str) -> list[Skill]:
    skills = turn.snapshot.all(Skill)
    matches = replace(turn, message=Message(words)).matches("skills")
    keys = dict.fromkeys([words, picked, *(match.phrasing.source for match in matches), *skills])
    return [skills[key] for key in keys if key in skills][:MOST_SKILLS_OFFERED]


def _ask_for_skill(turn: Turn, data: Json, words: str) -> Step:
    skills = _nearest_skills(turn, words, data["picked"])
    choices = tuple(Choice(s.key, shortened(s.inputs[0], 60), (s.key,)) for s in skills)
    reason = Reason(TOPIC.say(turn, "which_skill_reason"))
    text = TOPIC.say(turn, "which_skill", question=shortened(data["wordings"][0], 200))
    question = Question(
        "which_skill", text, QuestionKind.TEXT, choices, reason, verbatim=True, fleeting=True
    )
    return Step(question=question, frame=_sitting(data) | {"picked": ""})


def attach(turn: Turn, data: Json) -> Step:
    """Typed words choose the nearest skill. The preview names it, and a no costs nothing."""
    nearest = _nearest_skills(turn, data["value"], "")
    if not nearest:
        return teach(turn, data)
    then = TOPIC.event("after_lesson", **_sitting(data))
    return Step(then=learn_phrasings(nearest[0].key, data["wordings"][:MOST_WORDINGS], then))


def after_lesson(turn: Turn, data: Json) -> Step:
    taught = CloseQuestions(tuple(data["wordings"][:MOST_WORDINGS]), taught=True)
    return _go_on(turn, data, "", taught) if data.get("learned") else _go_on(turn, data)


class ReviewEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "review": Action(review, commands=("review",), heard=True, in_menu=True),
        "what_to_do": Action(decide),
        "typed_answer": Action(teach),
        "which_skill": Action(attach),
        "after_lesson": Action(after_lesson),
        "digest": Action(digest.command, commands=("digest",), heard=True, in_menu=True),
        "digest_on": Action(digest.switch_on, heard=True),
        "digest_off": Action(digest.switch_off, heard=True),
        "digest_due": Action(digest.send, EVERYONE),
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        """An owner who is shown a question may just answer it."""
        yield from super().bid(turn, frame)
        top = turn.state.top
        if not (frame and top and turn.is_asking(self.name) and top.question.key == "what_to_do"):
            return
        is_asking = is_question(turn.pack, turn.text.raw) or turn.hears("steps.a_guests_request")
        if turn.text.words[1:] and not (is_asking or turn.slash[0] or turn.hears("updates.aside")):
            data = frame | {"answer": as_answer(turn)}
            yield Bid(Tier.REQUEST, "typed_answer", _TYPED_ANSWER_SCORE, data=data)
