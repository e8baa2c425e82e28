"""Runs a plan for one turn, and packs what it did into a step.

The frame holds the plan, so "back" restores it. History and outside facts are in the memory.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from dialogue.definitions import Json
from dialogue.effects import Effect, Send, Unsend
from dialogue.engine import Step
from dialogue.messages import Event, Outcome
from dialogue.planner.agenda import Agenda, Intention
from dialogue.planner.executing import MOST_FACTS, Elicit, Stop, begin, execute
from dialogue.planner.notation import write
from dialogue.planner.operators import Plan
from dialogue.planner.run import PLANNER, Run
from dialogue.planner.terms import (
    PlanError,
    Term,
    as_json,
    from_json,
    is_ground,
    parts,
    struct,
    unify,
)
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.turn import Turn

MOST_HISTORY = 40
LONGEST_IN_HISTORY = 200
MOST_TRACED = 60
TIMEOUT = f"{PLANNER}.timeout"
logger = logging.getLogger(__name__)


def _terms(stored: Json, name: str) -> list[Term]:
    return [from_json(term) for term in stored.get(name, ())]


def _new_run(turn: Turn, inputs: Sequence[Term]) -> Run:
    memory = turn.memory(PLANNER)
    run = Run(turn, inputs=list(inputs), outside_facts=_terms(memory, "facts"))
    run.recent_wordings = list(memory.get("wordings", ()))
    return run


def start(
    turn: Turn,
    goal: Term,
    inputs: Sequence[Term],
    frame: Json | None,
    plan: Plan | None = None,
    hops: int = 0,
) -> Step:
    """A plan that asks nothing leaves an open one as it is. One that asks takes its place."""
    held = turn.facts.of_consultation(PLANNER)
    run = _new_run(turn, inputs)
    run.hops = hops
    run.remembered = {fact.key: replace(fact, value=None) for fact in held}
    begin(run, goal)
    step = _step(run, {"plan": plan.key if plan else "", "lasting": bool(plan and plan.lasting)})
    if step.question or not frame:
        return step
    memory = turn.memory(PLANNER) | {"facts": as_json(tuple(run.outside_facts))}
    effects = tuple(effect for effect in step.effects if effect != Unsend(TIMEOUT))
    return replace(step, aside=True, concludes=False, facts=(), memory=memory, effects=effects)


def resume(turn: Turn, frame: Json, inputs: Sequence[Term]) -> Step:
    memory = turn.memory(PLANNER)
    run = _new_run(turn, inputs)
    run.agenda = Agenda.from_json(frame["agenda"])
    run.facts = _without(_terms(frame, "facts"), _terms(memory, "retracted"))
    run.history, run.shown = _terms(memory, "history"), _terms(frame, "shown")
    return _step(run, frame)


def _without(facts: Sequence[Term], patterns: Sequence[Term]) -> list[Term]:
    return [fact for fact in facts if all(unify(each, fact, {}) is None for each in patterns)]


def transient_facts(frame: Json | None, memory: Json) -> list[Term]:
    own = _without(_terms(frame or {}, "facts"), _terms(memory, "retracted"))
    return list(dict.fromkeys([*own, *_terms(memory, "facts")]))


def with_outside_facts(turn: Turn, change: Json, frame: Json | None) -> Step:
    """Stores what another program wrote. A question that `expects outside` hears of it at once."""
    memory, retracted = turn.memory(PLANNER), _terms(change, "retract")
    facts = [*_without(_terms(memory, "facts"), retracted), *_terms(change, "assert")]
    memory = memory | {"facts": as_json(tuple(dict.fromkeys(facts))[-MOST_FACTS:])}
    if frame:
        hit = [fact for fact in _terms(frame, "facts") if not _without([fact], retracted)]
        memory["retracted"] = as_json(tuple(dict.fromkeys([*_terms(memory, "retracted"), *hit])))
    if not (frame and "outside" in frame["expects"] and change.get("assert")):
        return Step(aside=True, memory=memory)
    turn = replace(turn, state=replace(turn.state, memory=turn.state.memory | {PLANNER: memory}))
    return resume(turn, frame, [struct("outside", fact) for fact in _terms(change, "assert")])


def _step(run: Run, origin: Json) -> Step:
    heard = (struct("heard", each) for each in run.inputs)
    run.history += (entry for entry in heard if len(write(entry)) <= LONGEST_IN_HISTORY)
    try:
        stop = execute(run)
        reason = _reason(run, stop)
    except (PlanError, ValueError) as error:
        return _failed(run, str(error))
    elicit = stop.elicit
    run.history = [*run.history, struct("asked", elicit.key)] if elicit else []
    step = Step(
        run.text.strip(),
        stop.speaking[-1].operator if stop.speaking else "",
        reason=reason,
        concludes=elicit is None,
        offers=tuple(run.offers),
        items=tuple(run.items),
        facts=tuple(run.remembered.values()),
        memory={
            "facts": as_json(tuple(run.outside_facts)),
            "history": as_json(tuple(run.history[-MOST_HISTORY:])),
            "wordings": run.recent_wordings,
        },
        effects=(*run.effects, _timeout(run, elicit)),
        trace=_trace(run),
        sensitive=run.sensitive,
    )
    if elicit is None:
        return step
    choices = tuple(Choice(as_json(parts(c)[1]), str(parts(c)[0])) for c in elicit.buttons)
    question = Question(
        elicit.key, elicit.text, QuestionKind.OWN, choices, reason, lasting=origin["lasting"]
    )
    frame = origin | {
        "agenda": run.agenda.as_json(),
        "facts": as_json(tuple(run.facts)),
        "expects": as_json(elicit.expects),
        "shown": as_json(elicit.buttons),
    }
    return replace(step, question=question, frame=frame)


def _timeout(run: Run, elicit: Elicit | None) -> Effect:
    if not (elicit and elicit.seconds):
        return Unsend(TIMEOUT)
    at = run.turn.now + timedelta(seconds=elicit.seconds)
    return Send(Event(PLANNER, "timeout", {"question": elicit.key}), at=at, key=TIMEOUT)


def _trace(run: Run) -> Json:
    goals = [
        {
            "goal": write(intention.head),
            "operator": intention.operator,
            "steps_left": len(intention.steps),
        }
        for intention in run.agenda.intentions[1:]
    ]
    return {"plan": run.trace[-MOST_TRACED:], "agenda": goals}


def _failed(run: Run, cause: str) -> Step:
    """Nothing that the plan did in this turn is kept."""
    where = run.agenda.top.operator if run.agenda.intentions else ""
    logger.warning("A plan stopped in the operator %r: %s", where, cause)
    steps = tuple(Reason(line) for line in run.trace[-10:])
    detail = Reason(f"{where}: {cause}" if where else cause, steps, private=True)
    return Step(
        run.turn.say("planner.failed"),
        where,
        Outcome.UNKNOWN,
        Reason(run.turn.say("planner.failed_reason"), (detail,)),
        concludes=True,
        effects=(Unsend(TIMEOUT),),
        trace=_trace(run) | {"plan_error": cause},
    )


def _purposes(run: Run, intentions: Sequence[Intention]) -> list[str]:
    """Innermost first."""
    worded = (run.words(each.purpose) for each in intentions[::-1] if is_ground(each.purpose))
    return list(dict.fromkeys(filter(None, worded)))


def _reason(run: Run, stop: Stop) -> Reason | None:
    """Reads the goal tree upward: each further "why?" climbs one goal."""
    turn, purposes = run.turn, _purposes(run, stop.speaking)
    if not purposes:
        return Reason(stop.elicit.because) if stop.elicit and stop.elicit.because else None
    how = "planner.asked_to" if stop.elicit else "planner.said_to"
    sentences = [turn.say(how, purpose=purposes[0])]
    sentences += [turn.say("planner.part_of", purpose=purpose) for purpose in purposes[1:]]
    if stop.elicit and stop.elicit.because:
        sentences.insert(0, stop.elicit.because)
    deeper: tuple[Reason, ...] = ()
    for sentence in sentences[:1:-1]:
        deeper = (Reason(sentence, deeper),)
    goals = [write(intention.head) for intention in stop.speaking[1:]]
    return Reason(" ".join(sentences[:2]), deeper, {"goals": goals})
