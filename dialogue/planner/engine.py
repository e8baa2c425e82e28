"""The planner as an engine: it starts plans, resumes them with input, and stores them between."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dialogue.answers import choices_of
from dialogue.definitions import Json
from dialogue.effects import Publish
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.faults import Fault
from dialogue.messages import Event, Offer, Role
from dialogue.phrasings import Phrasing
from dialogue.planner import bookings, primitives, readers, relations  # noqa: F401 (they register)
from dialogue.planner.checking import plan_faults
from dialogue.planner.hearing import Hearing, understand
from dialogue.planner.library import methods
from dialogue.planner.notation import read_goal
from dialogue.planner.opening import may_start, opening_bids
from dialogue.planner.operators import Plan
from dialogue.planner.run import AMENDED, PLANNER
from dialogue.planner.stepping import resume, start, with_outside_facts
from dialogue.planner.terms import as_json, from_json, parts, struct
from dialogue.questions import Answer
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import name_key


class PlannerEngine(Engine):
    name = family = PLANNER

    def phrasings(self, snapshot: Snapshot) -> Iterator[Phrasing]:
        for plan in snapshot.all(Plan).values():
            yield from (Phrasing(self.name, plan.key, text) for text in plan.inputs)

    def starters(self, turn: Turn) -> Iterator[Offer]:
        for plan in turn.snapshot.all(Plan).values():
            if plan.button and may_start(turn, plan):
                yield Offer(plan.button, event=Event(self.name, "plan", {"plan": plan.key}))

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        for plan in snapshot.all(Plan).values():
            if plan.command:
                yield MenuCommand(
                    plan.command, plan.label or plan.command, plan.roles or tuple(Role)
                )

    def verify(self, snapshot: Snapshot) -> Iterable[Fault]:
        return plan_faults(snapshot)

    def bid(self, turn: Turn, frame: Json | None) -> Iterable[Bid]:
        answers = list(_answer_bids(turn, frame)) if frame and turn.is_asking(self.name) else []
        if any(bid.tier <= Tier.ANSWER and bid.data["is_whole"] for bid in answers):
            return answers
        openings = list(opening_bids(turn))
        if frame and answers and any(bid.source == frame["plan"] for bid in openings):
            # Asking again for what is under way, with details, goes on with it.
            answers = [replace(bid, tier=Tier.ANSWER) for bid in answers]
        return [*answers, *openings]

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event) and cue.kind != "plan":
            return _on_event(turn, cue, frame)
        if isinstance(cue, Answer):
            return resume(turn, frame or {}, [from_json(cue.value)])
        inputs = list(parts(from_json(cue.data.get("inputs", []))))
        if "plan" not in cue.data:
            return resume(turn, frame, inputs) if frame else _gone(turn)
        plan = turn.snapshot.all(Plan).get(cue.data["plan"])
        if plan is None or not may_start(turn, plan, inputs):
            return _gone(turn)
        return start(turn, read_goal(plan.goal), inputs, frame, plan)

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Operators for `setting_changed(Name)` add to the reply that publishes a setting."""
        for effect in [each for each in step.effects if isinstance(each, Publish)]:
            for change in effect.changes:
                goal = struct("setting_changed", change.key)
                if change.kind == Setting.kind and methods(turn.snapshot).candidates(goal):
                    after = replace(turn, snapshot=turn.snapshot.apply(effect.changes))
                    step = _joined(turn, step, start(after, goal, [], None))
        return step


def _joined(turn: Turn, step: Step, added: Step) -> Step:
    if not added.text or added.outcome or added.text in step.text:
        return step
    return replace(
        step,
        text=paragraphs(step.text, added.text),
        offers=added.offers + step.offers,
        context=step.context | {AMENDED: turn.number},
    )


def _gone(turn: Turn) -> Step:
    return Step(turn.say("manager.stale_button"), "stale_button", aside=True)


def _answer_bids(turn: Turn, frame: Json) -> Iterator[Bid]:
    assert turn.state.top
    question = turn.state.top.question
    labels = {name_key(choice.label) for choice in choices_of(question, turn.pack)}
    is_label = name_key(turn.bare_text.raw) in labels
    if is_label or not turn.text.raw.strip() or (turn.slash[0] and turn.command != "cancel"):
        return
    if heard := understand(Hearing(turn, question.key), parts(from_json(frame["expects"]))):
        # A plan that has a word for "cancel" says itself what that means.
        takes_over = turn.command == "cancel" and heard.is_whole and _is_worded(heard.propositions)
        data = {"inputs": as_json(heard.propositions), "is_whole": heard.is_whole}
        tier = Tier.COMMAND if takes_over else heard.tier
        yield Bid(tier, question.key, data=data, beside=heard.beside)


def _is_worded(propositions: Iterable[object]) -> bool:
    return any(getattr(each, "name", "text") != "text" for each in propositions)


def _on_event(turn: Turn, event: Event, frame: Json | None) -> Step:
    if event.kind == "goal":
        return start(turn, from_json(event.data["goal"]), [], frame, hops=event.data["hops"])
    if event.kind == "facts":
        return with_outside_facts(turn, event.data, frame)
    top = turn.state.top
    is_unanswered = top and top.engine == PLANNER and top.question.key == event.data["question"]
    return resume(turn, frame, ["timeout"]) if frame and is_unanswered else Step(aside=True)
