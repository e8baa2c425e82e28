"""A new owner's checklist. Each answer is said back and saved at once, and each can be skipped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.definitions import Json
from dialogue.effects import Effect, Publish, Send, StartJob
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Role
from dialogue.moves import MANAGER
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.settings import Setting
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text
from teaching.desk import EVERYONE, Action, DeskEngine
from teaching.joining import team
from teaching.joining.effects import CHECKLIST as TOPIC
from teaching.joining.steps import STEPS, ChecklistStep, Menu

SKIP, FINISH, BACK = "skip", "finish", "back"
LOCALE = ("time_zone", "currency")


def _named(key: str) -> ChecklistStep:
    return next((step for step in STEPS if step.key == key), STEPS[0])


def _ask(turn: Turn, step: ChecklistStep, text: str = "", choices: Sequence[Choice] = ()) -> Step:
    steps = [each for each in STEPS if each is step or each.applies(turn)]
    current = step.current(turn)
    text = text or paragraphs(
        TOPIC.say(turn, "numbered", place=steps.index(step) + 1, of=len(steps), ask=step.ask(turn)),
        TOPIC.say(turn, "current", value=current) if current else "",
    )
    is_last = isinstance(step, Menu)
    ways_out = [TOPIC.choice(turn, value) for value in ((SKIP,) if is_last else (SKIP, FINISH))]
    question = Question(
        step.key,
        text,
        QuestionKind.OWN,
        (*(choices or step.choices(turn)), *ways_out),
        Reason(TOPIC.say(turn, "reason")),
        fleeting=is_last,
    )
    return Step(question=question, frame={"step": step.key}, memory={"awaits_menu": is_last})


def begin(turn: Turn, data: Json) -> Step:
    return replace(_ask(turn, STEPS[0]), text=TOPIC.say(turn, "opening"))


def finish(turn: Turn, data: Json) -> Step:
    link = team.link(turn, data)
    text = paragraphs(TOPIC.say(turn, "finished"), link.text, TOPIC.say(turn, "what_next"))
    return replace(link, text=text, source="finished", memory={})


def after_menu(turn: Turn, data: Json) -> Step:
    return finish(turn, data) if turn.memory(TOPIC.name).get("awaits_menu") else Step(aside=True)


def ask_for_locale(turn: Turn, data: Json) -> Step:
    """The example took its time zone and currency with it. The owner may ignore the questions."""
    passed, held = data.get("passed", []), turn.snapshot.all(Setting)
    missing = next((key for key in LOCALE if key not in held and key not in passed), None)
    if missing is None:
        return finish(turn, data) if turn.memory(TOPIC.name).get("awaits_menu") else Step()
    step = _named(missing)
    return _in_passing(_ask(turn, step, step.ask(turn)), [*passed, missing])


def _in_passing(asked: Step, passed: list[str]) -> Step:
    question = asked.question and replace(asked.question, fleeting=True)
    return replace(asked, question=question, frame=asked.frame | {"passed": passed}, memory=None)


def _after(turn: Turn, done: ChecklistStep, data: Json) -> Step:
    if "passed" in data:
        following_step = ask_for_locale(turn, data)
        is_silent = not (following_step.text or following_step.question)
        return Step(TOPIC.say(turn, "more_to_set")) if is_silent else following_step
    later = (step for step in STEPS[STEPS.index(done) + 1 :] if step.applies(turn))
    return _ask(turn, following) if (following := next(later, None)) else finish(turn, {})


def answer(turn: Turn, data: Json) -> Step:
    step = _answer(turn, data)
    is_asked_again = "passed" in data and step.frame == {"step": data["step"]}
    return _in_passing(step, data["passed"]) if is_asked_again else step


def _answer(turn: Turn, data: Json) -> Step:
    step, value = _named(data["step"]), data["value"]
    if value == FINISH:
        return finish(turn, data)
    if value == BACK:
        earlier = [each for each in STEPS[: STEPS.index(step)] if each.applies(turn)]
        return _ask(turn, earlier[-1] if earlier else step)
    if value == SKIP:
        return _after(turn, step, data)
    filled = step.read(turn, Text(value))
    if filled is None or turn.refusals:
        cause = turn.say("desk.not_saved", cause=turn.refusals[0].cause) if turn.refusals else ""
        return replace(_ask(turn, step), text=cause or turn.say("manager.not_an_answer"))
    if filled.choices:
        return _ask(turn, step, filled.text, filled.choices)
    if data.get("is_guess"):
        text = TOPIC.say(turn, "is_that_it", words=filled.text.lstrip("✓ "))
        question = replace(TOPIC.confirm(turn, "guess", text), fleeting=False)
        return Step(question=question, frame={"step": step.key, "guess": value})
    following = _after(replace(turn, snapshot=turn.snapshot.apply(filled.changes)), step, data)
    summary = TOPIC.say(turn, "summary", step=step.key.replace("_", " "))
    saved = Publish(tuple(filled.changes), turn.snapshot.version, summary)
    text = paragraphs(filled.text, following.text)
    return replace(following, text=text, effects=(saved, *following.effects))


def confirm_guess(turn: Turn, data: Json) -> Step:
    """Words that may have been no answer, such as "ask my wife", are saved only after a yes."""
    if data["value"]:
        return answer(turn, {"step": data["step"], "value": data["guess"]})
    return _ask(turn, _named(data["step"]))


def _goes_on(effect: Effect) -> bool:
    is_ours = isinstance(effect, Send) and effect.event.engine == TOPIC.name
    return is_ours or isinstance(effect, StartJob)


class ChecklistEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "setup": Action(begin, commands=("setup", "checklist"), heard=True, in_menu=True),
        # It follows an invitation in the same turn, while the speaker still counts as a guest.
        "welcome": Action(begin, EVERYONE),
        "after_menu": Action(after_menu),
        "guess": Action(confirm_guess),
        "locale": Action(ask_for_locale),
        **{step.key: Action(answer) for step in STEPS},
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        yield from super().bid(turn, frame)
        if not frame or not turn.is_asking(self.name):
            return
        step = _named(frame["step"])
        if "guess" in frame and (turn.hears("answers.says_yes") or turn.hears("answers.says_no")):
            return
        if turn.command == BACK or turn.hears("checklist.asks_back"):
            yield Bid(Tier.COMMAND, step.key, data=frame | {"value": BACK})
        elif turn.slash[0] not in ("", SKIP):
            return
        elif turn.hears("checklist.asks_finish"):
            yield Bid(Tier.COMMAND, step.key, data=frame | {"value": FINISH})
        elif turn.hears("checklist.asks_skip") or turn.hears("answers.says_no"):
            yield Bid(Tier.ANSWER, step.key, data=frame | {"value": SKIP})
        elif step.read(turn, turn.text):
            is_sure = step.is_unmistakable(turn)
            data = frame | {"value": turn.message.text, "is_guess": not is_sure}
            yield Bid(Tier.ANSWER if is_sure else Tier.FREE_TEXT, step.key, 0.98, data=data)
        elif turn.hears("checklist.declines"):
            yield Bid(Tier.FREE_TEXT, step.key, data=frame | {"value": SKIP})

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Once the talk about the menu has ended, however it went, the checklist does too."""
        if winner == self.name or not turn.memory(self.name).get("awaits_menu"):
            return step
        is_open = any(f.engine not in (winner, self.name) for f in turn.state.frames)
        is_busy = step.question or any(map(_goes_on, step.effects))
        if is_open or is_busy or winner == MANAGER or turn.speaker.role is not Role.OWNER:
            return step
        ending = Send(TOPIC.event("after_menu"), key="after_menu")
        return replace(step, effects=(*step.effects, ending))
